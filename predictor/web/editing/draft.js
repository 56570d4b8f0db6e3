/** Keeps the text when its tab closes, and keeps what has been learned from it in step with it. */

import { notify } from "../notice.js";
import { newName, Stored, storedNames, writtenElsewhere } from "../storage.js";
import { Teacher } from "./lessons.js";
import { BLANK_PAGE } from "./writing.js";

/** @typedef {import("./lessons.js").Lesson} Lesson */
/** `taught` is what has been learned from the text. @typedef {import("./writing.js").Kept & { taught: Lesson[], savedAt: number }} Draft */

const DRAFT = "draft.";
/** A short text is stored after every key, and a long one less often. */
const CHARACTERS_A_MILLISECOND = 500;

/** @param {string} name @returns {Stored<Draft>} */
const draftNamed = (name) => new Stored(name, "text");
/** Which draft is this tab's. The first release kept the text itself here. @type {Stored<Partial<Draft> & { name?: string }>} */
const ofThisTab = new Stored("draft", "text", "sessionStorage");

/** Hold a draft until the tab closes, unless another tab does. @param {string} name @returns {Promise<boolean>} */
function claim(name) {
  return new Promise((resolve) => {
    const held = navigator.locks?.request(`predictor.${name}`, { ifAvailable: true }, (lock) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    });
    // Plain HTTP and blocked storage have no locks. Tabs then share a draft until one of them writes.
    Promise.resolve(held).then(
      () => resolve(true),
      () => resolve(true),
    );
  });
}

/** This tab's own draft after a reload, and otherwise the latest that a closed tab left. */
export async function claimDraft() {
  const { name: own, ...former } = ofThisTab.read() ?? {};
  if (own && (await claim(own))) return draftNamed(own);
  const left = former.text ? [] : storedNames(DRAFT).map(draftNamed);
  const savedAt = new Map(left.map((draft) => [draft, draft.read()?.savedAt ?? 0]));
  left.sort((a, b) => Number(savedAt.get(b)) - Number(savedAt.get(a)));
  for (const draft of left) if (savedAt.get(draft) && (await claim(draft.name))) return draft;
  const fresh = draftNamed(newName(DRAFT));
  await claim(fresh.name);
  const { text, caret = 0, pressed = 0, saved = 0 } = former;
  if (text) fresh.write({ ...BLANK_PAGE, text, caret, pressed, saved, taught: [], savedAt: Date.now() });
  return fresh;
}

async function mentionOthers() {
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  const others = storedNames(DRAFT).filter((name) => !held.some((lock) => lock.name === `predictor.${name}`));
  if (held.length && others.length)
    notify("Another text is kept from a closed tab. Open this page in a new tab to get it back.");
}

/** @param {Stored<Draft>} claimed @param {import("./editor.js").Editor} editor
 * @param {import("../words/personal.js").PersonalWords} personal */
export function keepDraft(claimed, editor, personal) {
  let draft = claimed;
  const { taught = [], savedAt: _, ...kept } = { ...BLANK_PAGE, ...draft.read() };
  const teacher = new Teacher(editor.rules, taught);
  editor.open(kept);
  let written = editor.writing.now;
  let timer = 0;

  const save = () => {
    written = editor.writing.now;
    ofThisTab.write({ name: draft.name });
    if (written.text) draft.write({ ...editor.writing.kept, taught: teacher.taught, savedAt: Date.now() });
    else draft.erase();
  };
  const learn = () => {
    const corrections = teacher.catchUp(editor.writing.now, editor.language() !== "");
    for (const [kind, [language, sentence]] of corrections) personal.change(kind, sentence, language);
    if (corrections.length || editor.writing.now !== written) save();
  };
  const soon = () => {
    timer = 0;
    const { now, isBetweenWords } = editor.writing;
    // A deleted sentence is not stored, so it cannot wait for the end of the word.
    if (isBetweenWords || now.gone !== written.gone) learn();
    else if (now !== written) save();
  };

  editor.changed.listen(() => {
    if (!timer) timer = setTimeout(soon, editor.writing.now.text.length / CHARACTERS_A_MILLISECOND);
  });
  editor.acted.listen(
    () => editor.writing.isBetweenWords && editor.rules.startsSentence(editor.before) && learn(),
  );
  editor.used.listen(learn);
  editor.box.addEventListener("blur", learn);
  document.addEventListener("visibilitychange", learn);
  addEventListener("pagehide", learn);

  writtenElsewhere.listen((name) => {
    if (name !== draft.name) return;
    draft = draftNamed(newName(DRAFT));
    save();
  });
  personal.erased.listen(() => {
    editor.open();
    written = editor.writing.now;
    teacher.forget();
    draft.erase();
    ofThisTab.erase();
  });
  ofThisTab.write({ name: draft.name });
  mentionOthers();
  learn();
}
