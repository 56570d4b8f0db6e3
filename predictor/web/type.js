/** The Type page: a box, a strip from the chosen model, and the counts behind it. It learns nothing. */
import { leadToWrite } from "./access/way-to-write.js";
import { byId, make, percent, root } from "./dom.js";
import { Drafts } from "./editing/drafts.js";
import { Editor } from "./editing/editor.js";
import { Rules, tail } from "./editing/rules.js";
import { bindShortcuts } from "./editing/shortcuts.js";
import { storedSettings } from "./settings.js";
import { showColumns } from "./suggestions/columns.js";
import { Link } from "./suggestions/link.js";
import { bindPointer } from "./suggestions/pointer.js";
import { Predictions } from "./suggestions/predictions.js";
import { showStrip } from "./suggestions/strip.js";
import { onErasedElsewhere } from "./words/word-store.js";

const COUNT = 5;
/** A word with rivals is never shown as certain, however its chance was rounded. */
const ALMOST_SURE = 0.999;
/** @type {Record<string, string | undefined>} */
const NEXT_DOWN = { trigram: "bigram", bigram: "unigram" };

/** @param {Setup} setup @param {import("./main.js").Host} host @returns {Promise<import("./main.js").Page>} */
export async function buildType(setup, host) {
  const { html, limits } = setup;
  let { source: linked = "", language = "en" } = setup;
  const first = await Drafts.claimFirst("demo");
  root.innerHTML = html;
  leadToWrite(() => host.open("write"), !document.documentElement.dataset.wrote);
  let source = linked;
  const editor = new Editor(new Rules(setup, () => language), () => "");
  const link = new Link(host.transport, () => {
    const options = { language, count: COUNT, ghost: false, columns: true, ownWords: false };
    const allowOffensive = storedSettings.read()?.allowOffensive === true;
    return [
      { before: tail(editor.before, limits.before), source, allowOffensive, ...options },
      editor.before,
    ];
  });
  const drafts = new Drafts("demo", first, editor);
  onErasedElsewhere(() => drafts.forget());
  const predictions = new Predictions(editor, link);
  showStrip(predictions, (_, [word, chance], count) => [
    percent(Math.min(chance, count > 1 ? ALMOST_SURE : 1)),
    `${word}: the chance of this word, given the words before it and the letters typed so far`,
  ]);
  showColumns(predictions, editor, link, () => source);
  bindShortcuts(editor, predictions);
  bindPointer(editor, predictions);

  /** @param {string} chosen */
  const use = (chosen) => {
    source = chosen;
    for (const button of byId("sources").querySelectorAll("button"))
      button.ariaPressed = String(button.value === source);
    link.ask();
  };
  for (const button of [...byId("sources").querySelectorAll("button"), byId("lower", HTMLButtonElement)]) {
    button.onclick = () => {
      use(button.value);
      host.remember(source);
    };
  }
  predictions.offered.listen(() => {
    const lower = predictions.isPaused ? undefined : NEXT_DOWN[source];
    Object.assign(byId("lower"), { hidden: !lower, value: lower, textContent: `Try the ${lower}` });
  });

  byId("clear").onclick = () => editor.clear();
  byId("undo").onclick = () => editor.undo();
  const showFoot = () => byId("examples").toggleAttribute("hidden", editor.box.value !== "");
  editor.changed.listen(showFoot);
  showFoot();
  use(source);

  return {
    editor,
    update({ examples = [], source: now = "", language: counted = "en" }) {
      showExamples(editor, examples);
      for (const id of ["box", "strip", "examples"]) byId(id).lang = counted;
      if (counted !== language) {
        language = counted;
        link.ask();
      }
      if (now !== linked) use(now); // By Back or Forward.
      linked = now;
    },
  };
}

/** @param {Editor} editor @param {string[]} openings */
function showExamples(editor, openings) {
  const list = byId("examples");
  if (list.textContent === openings.map((opening) => `${opening}…`).join("")) return;
  list.replaceChildren(
    ...openings.map((text) =>
      make("button", { onclick: () => editor.do({ kind: "phrase", text }) }, `${text}…`),
    ),
  );
}
