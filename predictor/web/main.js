/** Puts the keyboard together. A host gives it a place on the page, and a transport. */

import { bindDwell } from "./access/dwell.js";
import { Keys } from "./access/keys.js";
import { Scanner } from "./access/scanning.js";
import { Speech } from "./access/speech.js";
import { bindSwitches } from "./access/switches.js";
import { byId, root } from "./dom.js";
import { bindActions, showExamples } from "./editing/actions.js";
import { claimDraft, keepDraft } from "./editing/draft.js";
import { Editor } from "./editing/editor.js";
import { Rules, tail } from "./editing/rules.js";
import { bindShortcuts } from "./editing/shortcuts.js";
import { notify } from "./notice.js";
import { Settings } from "./settings.js";
import { showColumns } from "./suggestions/columns.js";
import { Ghost } from "./suggestions/ghost.js";
import { Link } from "./suggestions/link.js";
import { bindPointer } from "./suggestions/pointer.js";
import { Predictions } from "./suggestions/predictions.js";
import { showStrip } from "./suggestions/strip.js";
import { bindToolbar, chosenSource } from "./suggestions/toolbar.js";
import { PersonalWords } from "./words/personal.js";
import { bindPhrases } from "./words/phrases.js";
import { bindWordsDialog } from "./words/words-dialog.js";

/** @typedef {import("./suggestions/link.js").Transport} Transport */

/** @type {ReturnType<typeof build> | undefined} */
let built;
/** @type {Setup["examples"]} */
let examples = {};

export const focus = async () => (await built)?.editor.focus();

/** Show the keyboard in `parent`, building it the first time.
 * @param {ParentNode} parent @param {Setup} setup @param {Transport} transport */
export async function show(parent, setup, transport) {
  const isThere = root.parentNode === parent;
  if (!isThere) parent.append(root);
  examples = setup.examples;
  built ??= build(setup, transport);
  const { editor, settings } = await built;
  showExamples(editor, examples[settings.values.language] ?? []);
  if (isThere) return;
  for (const dialog of root.querySelectorAll("dialog")) dialog.close();
  // Someone who is already using a control elsewhere on the page keeps it.
  if (document.activeElement?.matches("body, a")) editor.focus();
}

/** @param {Setup} setup @param {Transport} transport */
async function build({ html, rules, languages, limits }, transport) {
  const draft = await claimDraft();
  root.innerHTML = html;
  byId("language").append(...Object.entries(languages).map(([code, name]) => new Option(name, code)));
  const settings = new Settings();
  const editor = new Editor(new Rules(rules), () =>
    settings.values.learning ? settings.values.language : "",
  );
  const link = new Link(transport, () => {
    const { language, count, allowOffensive, hidePassed, ghost } = settings.values;
    const before = tail(editor.before, limits.before);
    const options = { language, count, allowOffensive, hidePassed, ghost, letters: settings.showsKeys };
    return [{ before, source: chosenSource(), ...options }, editor.before];
  });
  const personal = new PersonalWords(link, settings, limits);
  keepDraft(draft, editor, personal);
  bindWordsDialog(personal, link);

  const predictions = new Predictions(editor, link);
  const ghost = showPredictions(editor, predictions, personal);
  const speech = new Speech(settings, editor);
  bindActions(editor, speech);
  bindPhrases(personal, editor, speech);

  const keys = new Keys(editor, ghost);
  settings.watch(({ layout }) => keys.show(settings.showsKeys ? layout : ""));
  predictions.answered.listen(([{ letters }]) => keys.tint(letters));
  personal.alphabet.listen((alphabet) => keys.setAlphabet(alphabet));
  bindDwell(settings, predictions);
  bindSwitches(settings, new Scanner(settings, predictions));

  bindToolbar(settings, link);
  settings.watch(({ language }) => showExamples(editor, examples[language] ?? []));
  link.busy.listen((busy) => byId("columns").setAttribute("aria-busy", String(busy)));
  link.paused.listen((reason) => byId("columns").toggleAttribute("inert", reason !== ""));
  link.ask();
  return { editor, settings };
}

/** @param {Editor} editor @param {Predictions} predictions @param {PersonalWords} personal */
function showPredictions(editor, predictions, personal) {
  showStrip(predictions, async (word) => {
    if (await personal.change("forget", word)) notify(`“${word}” is removed. My words can bring it back.`);
  });
  showColumns(predictions, editor);
  const ghost = new Ghost(editor, predictions);
  bindShortcuts(editor, predictions, ghost);
  bindPointer(editor, predictions);
  return ghost;
}
