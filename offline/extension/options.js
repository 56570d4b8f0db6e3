/** The options page: Write's own settings and lists, laid out on one page, and the sites. */
import { toggled } from "../../predictor/web/dialogs.js";
import { byId, make, root } from "../../predictor/web/dom.js";
import { Rules } from "../../predictor/web/editing/rules.js";
import { MODIFIER } from "../../predictor/web/editing/shortcuts.js";
import { Entries } from "../../predictor/web/entries.js";
import { listLanguages, Settings } from "../../predictor/web/settings.js";
import { writtenElsewhere } from "../../predictor/web/storage.js";
import { bindAbbreviations } from "../../predictor/web/words/abbreviations.js";
import { bindWordsDialog } from "../../predictor/web/words/words-dialog.js";
import { joinEngine } from "./engine.js";
import { Sites } from "./sites.js";

const { setup, html } = BUILD;
const write = make("div", { innerHTML: html.write });
root.innerHTML = html.options;
for (const place of root.querySelectorAll("template"))
  place.replaceWith(/** @type {Element} */ (write.querySelector(String(place.dataset.part))));
document.querySelector("main")?.append(root);
byId("modifier").textContent = MODIFIER;
listLanguages(setup.languages);

const settings = new Settings();
const { revive, link, personal } = joinEngine(settings, () => "");
root.addEventListener("click", revive);
bindWordsDialog(personal, link, settings, setup.limits);
bindAbbreviations(personal, new Rules(setup, () => settings.values.language));
for (const dialog of root.querySelectorAll("dialog")) {
  dialog.open = true;
  dialog.role = "group";
  toggled.emit(dialog);
}

const sites = new Sites();
const entries = new Entries("site-list", {
  all: () => sites.off.map((site) => ({ key: site, label: site })),
  remove: (entry) => (sites.turn(entry.key, true) ? entry : null),
  restore: ({ key }) => sites.turn(key, false),
});
entries.open();
writtenElsewhere.listen(() => entries.paint());
personal.erased.listen(() => setTimeout(() => entries.forget()));
