/** Puts the Type page together. */
import { bindActions, showExamples } from "./actions.js";
import { showColumns } from "./columns.js";
import { watchConnection } from "./connection.js";
import { byId, root } from "./dom.js";
import { claimDraft, keepDraft } from "./draft.js";
import { bindDwell } from "./dwell.js";
import { Editor } from "./editor.js";
import { Ghost } from "./ghost.js";
import { Keys } from "./keys.js";
import { Link } from "./link.js";
import { notify } from "./notice.js";
import { PersonalWords } from "./personal.js";
import { bindPhrases } from "./phrases.js";
import { bindPointer } from "./pointer.js";
import { Predictions } from "./predictions.js";
import { Rules, tail } from "./rules.js";
import { Scanner } from "./scanning.js";
import { Settings } from "./settings.js";
import { bindShortcuts } from "./shortcuts.js";
import { Speech } from "./speech.js";
import { showStrip } from "./strip.js";
import { bindSwitches } from "./switches.js";
import { bindToolbar, chosenSource } from "./toolbar.js";
import { bindWordsDialog } from "./words-dialog.js";

/** @type {Promise<Editor> | undefined} */
let built;

/** Show the page in `parent`, building it the first time. @param {ShadowRoot} parent @param {Setup} setup */
export async function mount(parent, setup) {
  if (root.parentNode === parent) return;
  parent.append(root);
  built ??= build(setup);
  const editor = await built;
  for (const dialog of root.querySelectorAll("dialog")) dialog.close();
  // Someone who is already using a control, in the sidebar say, keeps it.
  if (document.activeElement?.matches("body, a")) editor.focus();
}

/** @param {Setup} setup */
async function build({ html, rules, languages, limits }) {
  const draft = await claimDraft();
  root.innerHTML = html;
  byId("language").append(...Object.entries(languages).map(([code, name]) => new Option(name, code)));
  const settings = new Settings();
  const editor = new Editor(new Rules(rules), () =>
    settings.values.learning ? settings.values.language : "",
  );
  const link = new Link(() => {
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
  link.described.listen(({ examples }) => showExamples(editor, examples));
  link.busy.listen((busy) => byId("columns").setAttribute("aria-busy", String(busy)));
  link.paused.listen((reason) => byId("columns").toggleAttribute("inert", reason !== ""));
  watchConnection(link, editor);
  link.receive();
  return editor;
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
