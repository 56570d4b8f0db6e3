/** Binds the text box to a Writing: tells it what the browser did, and shows what it makes of each action. */
import { byId, Signal } from "../dom.js";
import { difference, textBefore } from "./edits.js";
import { revealCaret } from "./mirror.js";
import { Writing } from "./writing.js";

/** @typedef {import("./edits.js").Action} Action */

/** The browser's own editing is far quicker for a word in a long text, and far slower for many lines. */
const MOST_TO_TYPE = 1000;
/** Any other input was not written by hand. */
const BY_HAND = /^(insert(Text|LineBreak|Paragraph|ReplacementText)|delete(Content|Word))/;
/** @type {Record<string, (data: string) => Action>} */
const KEYS = {
  insertText: (text) => ({ kind: "type", text }),
  insertLineBreak: () => ({ kind: "type", text: "\n" }),
  deleteContentBackward: () => ({ kind: "backspace" }),
};

export class Editor {
  box = byId("box", HTMLTextAreaElement);
  /** The text or the caret changed. @type {Signal} */
  changed = new Signal();
  /** An action was done, and this was the text before the caret until then. @type {Signal<[Action, string]>} */
  acted = new Signal();
  /** The text was spoken, copied or cleared. @type {Signal} */
  used = new Signal();
  /** What was asked for during a wait, to be done in order after it. @type {(() => void)[] | null} */
  #queue = null;
  #isPainting = false;
  #isComposing = false;

  /** @param {import("./rules.js").Rules} rules @param {() => string} language what is typed is learned in this */
  constructor(rules, language) {
    this.rules = rules;
    this.language = language;
    this.writing = new Writing(rules);
    const { box } = this;
    box.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    box.addEventListener("input", ({ inputType, data }) => {
      // A phone keyboard's clipboard button pastes as if typing, but several words at once.
      const isTyped = BY_HAND.test(inputType) && !/\S\s+\S/.test(data ?? "");
      this.#follow(this.#isComposing ? "composing" : isTyped ? "typed" : "pasted");
    });
    box.addEventListener("compositionstart", () => {
      this.readSelection();
      this.#isComposing = true;
    });
    box.addEventListener("compositionend", () => {
      this.#isComposing = false;
      this.#follow("composed");
    });
    for (const type of ["copy", "cut"]) box.addEventListener(type, () => this.use());
    for (const type of ["pointerdown", "blur"]) box.addEventListener(type, () => this.stopWaiting());
    document.addEventListener("visibilitychange", () => this.stopWaiting());
    new ResizeObserver(() => revealCaret(box)).observe(box);
    // Browsers differ on where a text box in a shadow root reports its caret.
    for (const source of [document, box])
      source.addEventListener("selectionchange", () => this.readSelection());
  }

  get before() {
    return textBefore(this.writing.now);
  }

  get selection() {
    return this.box.value.slice(this.box.selectionStart, this.box.selectionEnd);
  }

  focus() {
    const { start, end } = this.writing.now;
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(start, end); // Behind a dialog, Chromium ignores where the caret is put.
    revealCaret(this.box);
  }

  /** Start on another text, with no history. @param {import("./writing.js").Kept} [kept] */
  open(kept) {
    this.writing = new Writing(this.rules, kept);
    this.box.value = this.writing.now.text;
    this.#paint();
  }

  /** @param {Action} action */
  do(action) {
    this.#change(() => {
      const { before } = this;
      this.writing.do(action);
      return [action, before];
    });
  }

  /** Put in a word that was offered when the text before the caret was `seen`. @param {string} word */
  take(word, seen = this.before) {
    this.do({ kind: "take", word, seen });
  }

  undo() {
    this.#change(() => this.writing.undo());
  }

  redo() {
    this.#change(() => this.writing.redo());
  }

  clear() {
    this.#change(() => this.writing.clear());
    this.used.emit();
  }

  use() {
    this.writing.use();
    this.used.emit();
  }

  /** Do `step` now, or after the wait if there is one. @param {() => void} step */
  inTurn(step) {
    if (this.#queue) this.#queue.push(step);
    else step();
  }

  /** Hold back the keys that follow until `word` is known and taken, so that none goes in ahead of it.
   * @param {Promise<string | undefined>} word */
  async takeWhenKnown(word) {
    /** @type {(() => void)[]} */
    const queue = [];
    this.#queue = queue;
    const known = await word;
    if (this.#queue !== queue) return;
    if (known) queue.unshift(() => this.take(known));
    this.#resume();
  }

  /** The user has turned to something that cannot be held back, so do without the words still awaited. */
  stopWaiting() {
    while (this.#queue) this.#resume();
  }

  #resume() {
    const queue = this.#queue ?? [];
    this.#queue = null;
    for (const step of queue) this.inTurn(step);
  }

  /** @param {() => [Action, string] | void} alter */
  #change(alter) {
    this.inTurn(() => {
      // Only this makes an input method let go of its letters, which it would otherwise write over ours.
      if (this.#isComposing) this.box.blur();
      this.box.focus({ preventScroll: true });
      this.readSelection();
      this.writing.language = this.language();
      const done = alter();
      this.#paint();
      if (done) this.acted.emit(done);
    });
  }

  /** @param {InputEvent} event */
  #beforeInput(event) {
    if (this.#isPainting) return;
    const { inputType, data } = event;
    const key = this.#queue && KEYS[inputType];
    if (key || inputType.startsWith("history")) event.preventDefault();
    if (key) this.do(key(data ?? ""));
    else if (inputType === "historyUndo") this.undo();
    else if (inputType === "historyRedo") this.redo();
    else if (!this.#isComposing) this.readSelection();
  }

  /** @param {Parameters<Writing["follow"]>[1]} how */
  #follow(how) {
    if (this.#isPainting) return;
    const { box, writing } = this;
    const before = textBefore(writing.now);
    writing.language = this.language();
    const action = writing.follow({ text: box.value, start: box.selectionStart, end: box.selectionEnd }, how);
    if (box.value === writing.now.text) this.changed.emit();
    else this.#paint();
    if (action && how !== "pasted") this.acted.emit([action, before]);
  }

  readSelection() {
    const { value, selectionStart: start, selectionEnd: end } = this.box;
    const { now } = this.writing;
    // Something that fires no input event, such as a form filler, may have changed the text.
    if (value !== now.text) this.#follow(this.#isComposing ? "composing" : "pasted");
    else if (!this.#isPainting && (start !== now.start || end !== now.end)) {
      this.writing.do({ kind: "select", start, end });
      this.changed.emit();
    }
  }

  #paint() {
    const { box } = this;
    const { text: wanted, start, end } = this.writing.now;
    this.#isPainting = true;
    if (box.value !== wanted) {
      const { from, to, text } = difference(box.value, wanted);
      box.setSelectionRange(from, to);
      if (text.length <= MOST_TO_TYPE && box.matches(":focus"))
        document.execCommand(text ? "insertText" : "delete", false, text);
      if (box.value !== wanted) box.value = wanted;
      this.#isComposing = false;
    }
    box.setSelectionRange(start, end);
    this.#isPainting = false;
    revealCaret(box);
    this.changed.emit();
  }
}
