/** The text box: every change goes through the browser's own editing, so that undo works. */
import { byId, Signal } from "./dom.js";

const graphemes = new Intl.Segmenter();

/** A whole emoji or an accented letter counts as one. @param {string} text */
const lastCharacter = (text) => graphemes.segment(text).containing(text.length - 1)?.segment ?? "";

export class Editor {
  box = byId("box", HTMLTextAreaElement);
  /** The text or the caret changed. @type {Signal} */
  changed = new Signal();
  /** A key wrote something; `afterTake` if it replaced a taken word's space.
   * @type {Signal<{ text: string, afterTake: boolean }>} */
  typed = new Signal();
  /** @type {Signal<{ word: string, gained: number }>} */
  taken = new Signal();
  /** Selected text is about to be overwritten or deleted. @type {Signal} */
  discarding = new Signal();
  /** The text before the caret while it ends in a space that we added. @type {string | null} */
  #spaced = null;
  #replacing = false;

  /** @param {import("./edits.js").Edits} edits */
  constructor(edits) {
    this.edits = edits;
    this.box.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    this.box.addEventListener("input", (event) => this.#input(event));
    this.box.addEventListener("compositionend", ({ data }) => {
      if (!this.#replacing) this.typed.emit({ text: data, afterTake: false });
    });
    // Browsers differ on where a text box in a shadow root reports its caret.
    for (const source of [document, this.box]) {
      source.addEventListener("selectionchange", () => this.#replacing || this.changed.emit());
    }
  }

  get before() {
    return this.box.value.slice(0, this.box.selectionStart);
  }

  get after() {
    return this.box.value.slice(this.box.selectionEnd);
  }

  get selection() {
    return this.box.value.slice(this.box.selectionStart, this.box.selectionEnd);
  }

  focus() {
    this.box.focus({ preventScroll: true });
  }

  /** Write `text` as a key would. @param {string} text */
  type(text) {
    const afterTake = this.#takesSpace(text);
    this.#replace(this.box.selectionStart - Number(afterTake), this.box.selectionEnd, text);
    this.typed.emit({ text, afterTake });
  }

  /** Put in a word that was offered when the text before the caret was `seen`. @param {string} word */
  take(word, seen = this.before) {
    const { before } = this;
    const { start, end, text } = this.edits.take(word, before, this.after, seen);
    this.#insertWords(start, end + this.selection.length, text);
    this.taken.emit({ word, gained: this.before.length - before.length });
  }

  /** Add whole words after what is there, replacing none of it. @param {string} words */
  append(words) {
    const text = `${/\S$/.test(this.before) ? " " : ""}${words.trim()} `;
    this.#insertWords(this.box.selectionStart, this.box.selectionEnd, text);
  }

  backspace() {
    this.#deleteBack(lastCharacter(this.before).length);
  }

  deleteWord() {
    const kept = this.before.trimEnd();
    const word = this.edits.prefix(kept) || lastCharacter(kept);
    this.#deleteBack(this.before.length - kept.length + word.length);
  }

  /** @param {-1 | 1} direction */
  move(direction) {
    const next = graphemes.segment(this.after).containing(0)?.segment ?? "";
    const caret =
      direction < 0
        ? this.before.length - lastCharacter(this.before).length
        : this.box.selectionEnd + next.length;
    this.focus();
    this.box.setSelectionRange(caret, caret);
    this.changed.emit();
  }

  /** @param {string} text */
  setText(text) {
    this.#replace(0, this.box.value.length, text);
  }

  undo() {
    this.focus();
    document.execCommand("undo");
  }

  /** @param {number} length */
  #deleteBack(length) {
    this.#replace(this.box.selectionStart - (this.selection ? 0 : length), this.box.selectionEnd, "");
  }

  /** @param {string} text */
  #takesSpace(text) {
    return this.#spaced === this.before && !this.selection && this.edits.joins(text);
  }

  /** @param {number} start @param {number} end @param {string} text */
  #insertWords(start, end, text) {
    this.#replace(start, end, text);
    if (text.endsWith(" ")) this.#spaced = this.before;
  }

  /** One step of undo. @param {number} start @param {number} end @param {string} text */
  #replace(start, end, text) {
    if (start === end && !text) return;
    this.focus();
    this.#replacing = true;
    this.#select(start, end);
    document.execCommand(text ? "insertText" : "delete", false, text);
    this.#select(start + text.length, start + text.length);
    this.#replacing = false;
    this.#spaced = null;
    this.changed.emit();
  }

  /** Moving the selection away first ends the run of typing that undo treats as one.
   * @param {number} start @param {number} end */
  #select(start, end) {
    this.box.setSelectionRange(0, 0);
    this.box.setSelectionRange(start, end);
  }

  /** @param {InputEvent} event */
  #beforeInput(event) {
    if (this.#replacing) return;
    if (this.selection) this.discarding.emit();
    if (event.inputType === "insertText" && event.data && this.#takesSpace(event.data)) {
      event.preventDefault();
      this.type(event.data);
    }
  }

  /** @param {InputEvent} event */
  #input({ inputType, data }) {
    if (this.#replacing) return;
    this.#spaced = null;
    this.changed.emit();
    if (inputType === "insertText" || inputType === "insertLineBreak") {
      this.typed.emit({ text: data ?? "\n", afterTake: false });
    }
  }
}
