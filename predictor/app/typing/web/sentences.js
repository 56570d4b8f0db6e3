/** Notices when the user finishes a word or a sentence. Pasted and restored text finishes nothing. */
import { Signal } from "./dom.js";
import { tail } from "./edits.js";

const AFTER_WORDS = /[\s\p{P}]+$/u;

export class Sentences {
  /** @type {Signal<string>} */
  word = new Signal();
  /** A sentence got its full stop: the moment to speak it. @type {Signal<string>} */
  stopped = new Signal();
  /** The user has moved on, so the stop was not part of an address: the moment to learn it. @type {Signal<string>} */
  finished = new Signal();
  /** Where the last word written by hand ends, or 0 once its sentence is finished. */
  writtenTo = 0;
  #spoken = false;
  #editor;

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    editor.typed.listen(({ text, afterTake }) => this.#typed(text, afterTake));
    editor.taken.listen(({ word }) => {
      this.#wrote(editor.before.trimEnd().length);
      this.word.emit(word);
    });
    editor.changed.listen(() => {
      this.writtenTo = Math.min(this.writtenTo, editor.box.value.length);
    });
    editor.discarding.listen(() => {
      this.#finishIfStopped();
      this.writtenTo = Math.min(this.writtenTo, editor.box.selectionStart);
    });
    editor.box.addEventListener("blur", () => document.hasFocus() && this.#finishIfStopped());
  }

  /** The user is done with the sentence being written, full stop or not. */
  finish() {
    const { box, edits } = this.#editor;
    const written = box.value.slice(0, this.writtenTo) + this.#trailing;
    if (this.writtenTo) this.finished.emit(edits.sentence(written));
    this.writtenTo = 0;
  }

  /** The user is throwing the text away, perhaps in the middle of a word, which is then left out. */
  abandon() {
    const { box, edits } = this.#editor;
    if (!this.#trailing) this.writtenTo -= edits.prefix(box.value.slice(0, this.writtenTo)).length;
    if (edits.startsSentence(box.value.slice(0, this.writtenTo))) this.writtenTo = 0;
    this.finish();
  }

  /** What clings to the last word written: its punctuation, and the space or line break after that. */
  get #trailing() {
    return this.#editor.box.value.slice(this.writtenTo).match(/^ *\p{P}*\s*|^/u)?.[0] ?? "";
  }

  #finishIfStopped() {
    const { box, edits } = this.#editor;
    if (edits.startsSentence(`${box.value.slice(0, this.writtenTo)}${this.#trailing} `)) this.finish();
  }

  /** @param {number} end */
  #wrote(end) {
    this.writtenTo = end;
    this.#spoken = false;
  }

  /** @param {string} text @param {boolean} afterTake */
  #typed(text, afterTake) {
    const { before, edits } = this.#editor;
    const added = text.replace(AFTER_WORDS, "");
    if (added) this.#wrote(before.length - text.length + added.length);
    if (edits.prefix(before)) return;
    const word = edits.prefix(before.slice(0, before.length - text.length) + added);
    if (word && !afterTake) this.word.emit(word);
    // The last letters written may have been a correction further back in this sentence.
    const lastWordEnd = before.length - (tail(before, 100).match(AFTER_WORDS)?.[0].length ?? 0);
    if (!this.writtenTo || lastWordEnd - this.writtenTo > edits.sentence(before).length) return;
    this.writtenTo = lastWordEnd;
    const mayBeDecimal = /\d\.$/.test(before);
    if (!this.#spoken && !mayBeDecimal && edits.startsSentence(`${before} `)) {
      this.#spoken = true;
      this.stopped.emit(edits.sentence(before));
    }
    if (/\s$/.test(before) && edits.startsSentence(before)) this.finish();
  }
}
