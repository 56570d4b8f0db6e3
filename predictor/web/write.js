/** The Write page: a whole window to write in, by keyboard, touch, dwell or switch. */
import { bindDwell } from "./access/dwell.js";
import { Keys } from "./access/keys.js";
import { bindLayout } from "./access/layout.js";
import { Scanner } from "./access/scanning.js";
import { Speech } from "./access/speech.js";
import { bindSwitches } from "./access/switches.js";
import { bindDialogs, toggled, topDialog } from "./dialogs.js";
import { byId, root, target } from "./dom.js";
import { bindActions } from "./editing/actions.js";
import { Drafts } from "./editing/drafts.js";
import { bindDraftsDialog } from "./editing/drafts-dialog.js";
import { Editor } from "./editing/editor.js";
import { Rules, tail } from "./editing/rules.js";
import { bindShortcuts } from "./editing/shortcuts.js";
import { dropMention, mention } from "./notice.js";
import { listLanguages, Settings, storedSettings } from "./settings.js";
import { Check } from "./spelling/check.js";
import { expanded } from "./suggestions/expansions.js";
import { Ghost } from "./suggestions/ghost.js";
import { Link } from "./suggestions/link.js";
import { bindPointer } from "./suggestions/pointer.js";
import { Predictions } from "./suggestions/predictions.js";
import { numbered, showStrip } from "./suggestions/strip.js";
import { bindAbbreviations } from "./words/abbreviations.js";
import { askToPersist } from "./words/persistence.js";
import { PersonalWords } from "./words/personal.js";
import { bindPhrases } from "./words/phrases.js";
import { bindWordsDialog } from "./words/words-dialog.js";

/** @param {Setup} setup @param {import("./main.js").Host} host @returns {Promise<import("./main.js").Page>} */
export async function buildWrite(setup, host) {
  const { html, languages, limits } = setup;
  const first = await Drafts.claimFirst("draft");
  root.innerHTML = html;
  listLanguages(languages);
  document.documentElement.dataset.wrote = "true"; // Whoever opens Type after this means to.
  bindDialogs();
  const settings = new Settings();
  if (!Object.hasOwn(languages, storedSettings.read()?.language ?? settings.values.language))
    mention("Your language is no longer offered. Your words in it are kept, and My words can export them.");
  const chosen = () => settings.values.language;
  const editor = new Editor(new Rules(setup, chosen), () => (settings.values.learning ? chosen() : ""));
  editor.acted.listen(dropMention);
  toggled.listen(() => topDialog() || editor.focus());
  const link = new Link(host.transport, () => {
    const { language, count, allowOffensive, hidePassed, ghost } = settings.values;
    const options = { language, count, allowOffensive, hidePassed, ghost, letters: settings.showsKeys };
    return [{ before: tail(editor.before, limits.before), source: "blend", ...options }, editor.before];
  });
  settings.changed.listen(() => link.ask());
  link.busy.listen((busy) => (byId("offer").ariaBusy = String(busy)));
  link.described.listen(({ blend }) => (byId("blend").textContent = blend));

  const personal = new PersonalWords(link, settings, setup);
  const drafts = new Drafts("draft", first, editor, (kind, [language, sentence]) =>
    personal.change(kind, sentence, language),
  );
  personal.erased.listen(() => drafts.forget());
  bindDraftsDialog(drafts, personal);
  bindWordsDialog(personal, link, settings, limits, () => editor.rules.prefix(editor.before.trimEnd()));
  if (!host.keepsStore) askToPersist(personal);
  bindAbbreviations(personal, editor.rules, () => editor.selection || editor.before);

  const check = new Check(editor, personal, settings, limits);
  const predictions = new Predictions(editor, link, (offer, before) =>
    check.corrections(
      expanded(offer, before, editor.rules, personal.abbreviations, settings.values.count),
      before,
    ),
  );
  check.changed.listen(() => predictions.show());
  showStrip(predictions, numbered);
  bindRemoval(personal);
  const ghost = new Ghost(editor, predictions);
  bindShortcuts(editor, predictions, ghost);
  bindPointer(editor, predictions);

  const speech = new Speech(settings, editor, new Rules(setup, chosen, "spokenEnd"), languages);
  bindActions(editor, speech);
  bindPhrases(personal, editor, speech);

  const keys = new Keys(editor, ghost);
  predictions.answered.listen(([{ letters }]) => keys.tint(letters));
  link.paused.listen((reason) => reason && keys.tint({}));
  bindDwell(settings, predictions);
  const scanner = new Scanner(settings, predictions);
  scanner.lit.listen((element) => speech.preview(element));
  bindSwitches(settings, scanner);
  bindLayout(settings, keys, languages);
  link.ask();
  return { editor };
}

/** A right click or Delete on a suggestion stops it being offered. @param {PersonalWords} personal */
function bindRemoval(personal) {
  /** @param {Event} event */
  const wordOf = (event) => target(event, "button:not(.expansion)")?.children[0].textContent;
  /** @param {string} word */
  const forget = async (word) => {
    if (await personal.change("forget", word)) mention(`“${word}” is removed. My words can bring it back.`);
  };
  byId("strip").addEventListener("contextmenu", (event) => {
    const word = wordOf(event);
    if (!word) return;
    event.preventDefault();
    mention(`Stop suggesting “${word}”?`, { "Keep it": () => {}, "Remove it": () => forget(word) });
  });
  byId("strip").addEventListener("keydown", (event) => {
    const word = wordOf(event);
    if (word && event.key === "Delete") forget(word);
  });
}
