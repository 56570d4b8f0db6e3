/**
 * Keeps a Writing in step with the page's field. The page owns the text, and can change it at any time, so a
 * change counts as written by hand only if it is just what a real key, or a word taken, was about to do.
 */
import { Signal } from "../../../predictor/web/dom.js";
import { edit, textBefore } from "../../../predictor/web/editing/edits.js";
import { Teacher } from "../../../predictor/web/editing/lessons.js";
import { BLANK_PAGE, Writing } from "../../../predictor/web/editing/writing.js";
import { applyChange } from "./fields.js";

/** @typedef {import("../../../predictor/web/editing/edits.js").Action} Action */
/** @typedef {import("../../../predictor/web/editing/rules.js").Rules} Rules */
/** @typedef {import("./fields.js").PageField} PageField */

/** What is known of one text box, or one paragraph. @param {Rules} rules */
const newPassage = (rules, { text, end } = { text: "", end: 0 }) => ({
  writing: new Writing(rules, { ...BLANK_PAGE, text, caret: end }),
  teacher: new Teacher(rules, []),
  /** Where the letters stood that words were put over. @type {Set<string>} */
  replaced: new Set(),
});

export class FieldEditor {
  /** @type {Signal} */
  changed = new Signal();
  /** @type {Signal<ReturnType<Teacher["catchUp"]>[number]>} */
  taught = new Signal();
  /** @type {PageField | null} */
  field = null;
  /** How the caret came to be where it is. @type {"typed" | "moved" | "unasked"} */
  arrival = "unasked";
  /** While an input method or an edit of ours is under way, the field is not read. */
  isBusy = false;
  /** What the user last did, until the text changes. `isOurs` if the extension is doing it for them.
   * @type {{ isTyping?: boolean, action?: Action, isOurs?: boolean, isUndo?: boolean } | null} */
  #cause = null;
  /** @type {WeakMap<Element, ReturnType<typeof newPassage>>} */
  #passages = new WeakMap();
  #passage;
  /** The writing as it was when `changed` was last emitted. @type {object | null} */
  #announced = null;
  #find;
  #language;

  /** @param {() => PageField | null} find @param {Rules} rules
   * @param {() => string} language what is typed is learned in this, or not at all if it is "" */
  constructor(find, rules, language) {
    this.#find = find;
    this.rules = rules;
    this.#language = language;
    this.#passage = newPassage(rules);
  }

  get #now() {
    return this.#passage.writing.now;
  }

  get before() {
    return textBefore(this.#now);
  }

  /** Catch up with the page. */
  read() {
    if (this.isBusy) return;
    const field = this.#find();
    if (field?.holder !== this.field?.holder) this.#turnTo(field);
    this.field = field;
    if (field && field.text !== this.#now.text) this.#followText(field);
    else if (field && !this.#cause?.isOurs) this.#followCaret(field);
    const now = field && this.#now;
    if (now === this.#announced) return;
    this.#announced = now;
    this.changed.emit();
  }

  /** The user has pressed a key or a button. @param {boolean} isTyping whether that is to write or to erase */
  expect(isTyping) {
    this.read();
    // An editor that refused our edit must not be left with the letters selected.
    if (this.#cause?.isOurs) this.field?.select(this.#now.start, this.#now.end);
    this.#cause = { isTyping };
  }

  /** Text that goes now was not sent. */
  expectUndo() {
    this.#cause = { isUndo: true };
  }

  /** An input method is writing this, and is left to do so. @param {string} text */
  expectComposed(text) {
    this.#cause = { isTyping: true, action: { kind: "type", text } };
  }

  /** A real key is about to write this. Say whether it moves a space, and so has to be `do`ne in its place.
   * @param {string} text */
  expectKey(text) {
    this.expect(true);
    this.expectComposed(text);
    const { text: old, start, end, gap } = this.#now;
    const usual = () => old.slice(0, start) + text + old.slice(end);
    return Boolean(gap) && edit(this.rules, this.#now, { kind: "type", text }).text !== usual();
  }

  /** @param {Action} action */
  do(action) {
    const { field } = this;
    const { text, change } = edit(this.rules, this.#now, action);
    if (!field || !change || text.trimEnd().length > field.room) return;
    this.#cause = { isTyping: true, action, isOurs: true };
    if (text === field.text) this.#followText(field);
    else {
      this.#passage.replaced.add(`${change.from} ${change.to}`);
      this.isBusy = true;
      applyChange(field, change);
      this.isBusy = false;
    }
    this.read();
  }

  /** Another site's keys cannot be held back, so the word goes in only if none came first.
   * @param {Promise<string | undefined>} word */
  async takeWhenKnown(word) {
    const asked = this.#now;
    const known = await word;
    this.read();
    if (known && this.#now === asked) this.do({ kind: "take", word: known, seen: this.before });
  }

  /** The text is being sent or left, so its last sentence is complete. */
  finish() {
    this.#passage.writing.use();
    this.#learn();
  }

  /** @param {PageField | null} field */
  #turnTo(field) {
    this.finish();
    this.#passage = (field && this.#passages.get(field.holder)) ?? newPassage(this.rules, field ?? undefined);
    if (field) this.#passages.set(field.holder, this.#passage);
    this.arrival = "unasked";
    this.#cause &&= {};
  }

  /** @param {PageField} field */
  #followCaret({ start, end }) {
    if (start === this.#now.start && end === this.#now.end) return;
    this.#passage.writing.do({ kind: "select", start, end });
    this.arrival = this.#cause ? "moved" : "unasked";
  }

  /** @param {PageField} field */
  #followText(field) {
    const { writing, replaced } = this.#passage;
    const { isTyping, action, isUndo } = this.#cause ?? {};
    this.arrival = isTyping ? "typed" : this.#cause ? "moved" : "unasked";
    this.#cause = null;
    writing.language = this.#language();
    if (action && edit(this.rules, this.#now, action).text === field.text) {
      writing.do(action);
      if (this.#now.start !== field.start) field.select(this.#now.start, this.#now.end);
      if (writing.isBetweenWords && this.rules.startsSentence(this.before)) this.#learn();
    } else if (isTyping) writing.follow(field, "pasted");
    else {
      if (field.text || isUndo) this.#learn();
      else this.finish();
      writing.follow(field, "pasted");
      this.#learn(!isUndo);
      // Undo brings the letters back selected, where the next key would destroy them.
      if (replaced.has(`${field.start} ${field.end}`)) {
        field.select(field.end, field.end);
        writing.do({ kind: "select", start: field.end, end: field.end });
      }
    }
  }

  /** @param {boolean} keepsRemoved sentences that the page has only taken away were sent, and stay learned */
  #learn(keepsRemoved = false) {
    const corrections = this.#passage.teacher.catchUp(this.#now, this.#language() !== "");
    if (keepsRemoved && corrections.every(([kind]) => kind === "unlearn")) return;
    for (const correction of corrections) this.taught.emit(correction);
  }
}
