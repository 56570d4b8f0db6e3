/** A text being written, with its undo history. It knows of no page. */
import { difference, edit, fieldOf } from "./edits.js";
import { follow, lessons } from "./lessons.js";

/** @typedef {import("./edits.js").Action} Action */
/** @typedef {import("./edits.js").Change} Change */
/** @typedef {import("./lessons.js").Lesson} Lesson */
/** What outlives the page. `pressed` and `saved` count keystrokes.
 * @typedef {import("./lessons.js").Source & Record<"caret" | "pressed" | "saved", number>} Kept */
/**
 * All that undo gives back. `gone` is what was taught by sentences since deleted whole, which stay learned.
 * @typedef {import("./edits.js").Field & Omit<Kept, "caret"> & { gone: Lesson[] }} State
 */
/**
 * `run` is the kind of action that would continue the last step of undo. `erased` is where a run of
 * deletions began, and how far into that text it has reached.
 * @typedef {{ now: State, past: State[], future: State[], run: string,
 *   erased: { state: State, to: number } | null }} History
 */

/** @type {Kept} */
export const BLANK_PAGE = { text: "", caret: 0, typed: [], usedTo: 0, pressed: 0, saved: 0 };
/** Each step of undo holds a whole text, so a long text keeps fewer. */
const [MOST_STEPS, MOST_CHARACTERS] = [2000, 40_000_000];

export class Writing {
  /** The language that is being typed, or "" if nothing is to be learned. */
  language = "";
  /** @type {History} */
  #history;
  /** As it was before an input method began its word, each form of which replaces the last. @type {History | null} */
  #uncomposed = null;
  #rules;

  /** @param {import("./rules.js").Rules} rules */
  constructor(rules, { caret, ...kept } = BLANK_PAGE) {
    this.#rules = rules;
    const now = { ...kept, ...fieldOf(rules, kept.text, caret), gone: [] };
    this.#history = { now, past: [], future: [], run: "", erased: null };
  }

  get now() {
    return this.#history.now;
  }

  /** @returns {Kept} */
  get kept() {
    const { text, end, typed, usedTo, pressed, saved } = this.now;
    return { text, caret: end, typed, usedTo, pressed, saved };
  }

  /** Whether the last edit left no word half written or half deleted. */
  get isBetweenWords() {
    const { text, start, change } = this.now;
    return !change || (!this.#history.erased && !text[start - 1]?.trim());
  }

  /** @param {Action} action */
  do(action, byHand = action.kind !== "phrase" && !("isPhrase" in action)) {
    const { now, past, run, erased } = this.#history;
    if (action.kind !== "select") this.#uncomposed = null;
    const field = edit(this.#rules, now, action);
    const { change } = field;
    if (!change) {
      const moved = field.start !== now.start || field.end !== now.end;
      if (moved) this.#history = { ...this.#history, now: { ...now, ...field }, run: "", erased: null };
      return;
    }
    const deleted = action.kind === "take" ? null : removal(now, change, erased);
    const state = { ...now, ...field, ...keystrokes(now, action, field.text) };
    state.typed = follow(now.typed, change, byHand ? this.language : "");
    const shift = field.text.length - now.text.length;
    state.usedTo = change.to < now.usedTo ? now.usedTo + shift : Math.min(now.usedTo, change.from);
    if (deleted) {
      // Backspacing over a sentence is correcting it, unless it has been used.
      const reach = now.start < now.end ? deleted.to : Math.min(deleted.to, deleted.state.usedTo);
      const whole = lessons(this.#rules, deleted.state, change.from, reach);
      if (whole.length) state.gone = [...deleted.state.gone, ...whole];
    }
    const kind = runOf(action, change, byHand);
    // A step of undo is a word and the space after it.
    const opensWord = /\s/.test(now.text.charAt(now.start - 1)) && (change.text || change.from < now.start);
    const continues = kind && kind === run && now.start === now.end && !opensWord;
    const most = Math.ceil(Math.min(MOST_STEPS, MOST_CHARACTERS / now.text.length));
    this.#history = {
      now: state,
      past: continues ? past : [...past, now].slice(-most),
      future: [],
      run: kind,
      erased: change.text || now.start < now.end ? null : deleted,
    };
  }

  /**
   * Follow what the browser did by itself, and give the action that it amounts to.
   * @param {{ text: string, start: number, end: number }} box
   * @param {"typed" | "composing" | "composed" | "pasted"} how
   * @returns {Action | null}
   */
  follow({ text, start, end }, how) {
    const uncomposed = this.#uncomposed ?? this.#history;
    const composes = how === "composing" || how === "composed";
    if (composes) this.#history = uncomposed;
    const { now } = this;
    const change = changeMade(now, text, start, composes);
    const isKeys = how !== "pasted" && change.text && change.from === now.start && change.to === now.end;
    /** @type {Action} */
    const action = isKeys ? { kind: "type", text: change.text } : { kind: "replace", ...change };
    // While an input method has the text, no space may be moved under it.
    if (how === "composing") this.#history = { ...this.#history, now: { ...now, gap: null } };
    if (change.from < change.to || change.text) this.do(action, how !== "pasted");
    if (!isKeys || how === "composing") this.do({ kind: "select", start, end });
    this.#uncomposed = how === "composing" ? uncomposed : null;
    return text === now.text || how === "composing" ? null : action;
  }

  /** Speaking or copying a text shows that its last sentence is complete. */
  use(usedTo = this.now.text.length) {
    this.#history = { ...this.#history, now: { ...this.now, usedTo }, erased: null };
    this.#uncomposed = null;
  }

  /** Throw the text away, perhaps in the middle of a word, which then teaches nothing. */
  clear() {
    const { text, usedTo } = this.now;
    this.use(Math.max(usedTo, text.length - this.#rules.prefix(text).length));
    this.do({ kind: "replace", from: 0, to: text.length, text: "" });
    this.#history.run = "";
  }

  undo() {
    const { now, past, future } = this.#history;
    this.#goTo(past.at(-1), past.slice(0, -1), [...future, now]);
  }

  redo() {
    const { now, past, future } = this.#history;
    this.#goTo(future.at(-1), [...past, now], future.slice(0, -1));
  }

  /** Nothing comes back selected, where the next key would destroy it.
   * @param {State | undefined} state @param {State[]} past @param {State[]} future */
  #goTo(state, past, future) {
    if (!state) return;
    this.#history = { now: { ...state, start: state.end }, past, future, run: "", erased: null };
    this.#uncomposed = null;
  }
}

/** Letters typed in a row are undone together, and so are letters deleted in a row.
 * @param {Action} action @param {Change} change @param {boolean} byHand */
function runOf({ kind }, { from, to, text }, byHand) {
  if (!byHand || kind === "take" || kind === "deleteWord") return "";
  if (text) return "typing";
  return to - from <= 2 ? "deleting" : "";
}

/** What a change deletes or overwrites, together with the deletions that it continues.
 * @param {State} now @param {Change} change @param {History["erased"]} erased */
function removal(now, { from, to, text }, erased) {
  if (from === to || (text && now.start === now.end)) return null;
  return erased && from <= now.start && now.start <= to
    ? { state: erased.state, to: erased.to + to - now.start }
    : { state: now, to };
}

/** @param {State} now @param {Action} action @param {string} text */
function keystrokes({ pressed, saved, text: old }, action, text) {
  if (action.kind === "type") return { pressed: pressed + [...action.text].length };
  if (action.kind !== "take") return {};
  return { pressed: pressed + 1, saved: saved + Math.max(text.length - old.length - 1, 0) };
}

/**
 * What turned the field's text into `text`. Where equal letters leave a doubt, the caret settles it.
 * @param {State} field @param {string} text @param {number} caret @param {boolean} composes
 * @returns {Change}
 */
function changeMade({ text: old, start, end }, text, caret, composes) {
  const [from, to] = [Math.min(start, caret), old.length - (text.length - caret)];
  const fits = from <= to && text.startsWith(old.slice(0, from)) && text.endsWith(old.slice(to));
  // An input method takes up an old word by selecting it and writing it again, which types nothing.
  const retakes = composes && /^\S+$/.test(old.slice(start, end));
  const isPlain = from === caret || (from === start && to === end && !retakes);
  return fits && isPlain ? { from, to, text: text.slice(from, caret) } : difference(old, text);
}
