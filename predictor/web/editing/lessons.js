/** The one account of what was typed: which parts of a text were, and so what it has to teach. */
import { REACH } from "./rules.js";

/** A stretch that the user typed. The rest was pasted, or written while learning was off.
 * @typedef {[from: number, to: number, language: string]} Range */
/** A sentence to learn. @typedef {[language: string, sentence: string]} Lesson */
/** `usedTo` is how far the text had come when it was last spoken or copied.
 * @typedef {{ text: string, typed: Range[], usedTo: number }} Source */

/** Stands for what was not typed. It is no word, so Python learns no phrase across it. */
const BLANK = "_";

/**
 * The typed ranges after a change, which was typed in `language`, or else not typed.
 * @param {Range[]} typed @param {import("./edits.js").Change} change @param {string} language
 */
export function follow(typed, { from, to, text }, language) {
  const shift = text.length - (to - from);
  const pieces = /** @type {Range[]} */ ([
    ...typed.map(([start, end, own]) => [start, Math.min(end, from), own]),
    [from, from + text.length, language],
    ...typed.map(([start, end, own]) => [Math.max(start, to) + shift, end + shift, own]),
  ]);
  /** @type {Range[]} */
  const joined = [];
  for (const piece of pieces.filter(([start, end, own]) => start < end && own)) {
    const last = joined.at(-1);
    if (last?.[1] === piece[0] && last[2] === piece[2]) last[1] = piece[1];
    else joined.push(piece);
  }
  return joined;
}

/**
 * What the finished sentences that lie wholly between `from` and `to` teach.
 * @param {import("./rules.js").Rules} rules @param {Source} source @returns {Lesson[]}
 */
export function lessons(rules, source, from = 0, to = source.text.length) {
  const languages = new Set(source.typed.map((range) => range[2]));
  return [...languages].flatMap((language) => lessonsIn(language, rules.of(language), source, from, to));
}

/**
 * Sentences end by the rules of the language that they were typed in, so choosing another changes no lesson.
 * @param {string} language @param {import("./rules.js").Rules} rules @param {Source} source
 * @param {number} from @param {number} to
 */
function lessonsIn(language, rules, { text, typed, usedTo }, from, to) {
  /** @type {Lesson[]} */
  const found = [];
  for (const [start, reach] of rules.sentences(text, Math.max(0, from - REACH))) {
    // The last sentence counts once it has its stop, and until then as far as it has been used.
    const isOpen = reach === text.length && !rules.startsSentence(`${text.slice(start)} `);
    const end = isOpen ? usedTo : reach;
    if (end > to) break;
    if (start < from || end <= start) continue;
    const own = typed.filter((range) => range[0] < end && start < range[1] && range[2] === language);
    const sentence = own.length ? blanked(text.slice(start, end), start, own).trim() : "";
    if (/\p{L}/u.test(sentence)) found.push([language, sentence]);
  }
  return found;
}

/**
 * The sentence, with a blank for each word that is not wholly in the ranges.
 * @param {string} sentence @param {number} offset where it starts in the text @param {Range[]} ranges
 */
function blanked(sentence, offset, ranges) {
  /** @param {number} start @param {string} part */
  const isTyped = (start, part) => ranges.some(([from, to]) => from <= start && start + part.length <= to);
  if (isTyped(offset, sentence)) return sentence;
  return sentence.replace(/[\p{L}\p{N}](?:\S*[\p{L}\p{N}\p{M}])?/gu, (word, index) =>
    isTyped(offset + index, word) ? word : BLANK,
  );
}

/** Keeps what has been learned from a text in step with the text. */
export class Teacher {
  /** @type {Lesson[]} */
  #taughtByGone = [];
  #rules;

  /** @param {import("./rules.js").Rules} rules @param {Lesson[]} taught what the text has taught so far */
  constructor(rules, taught) {
    this.#rules = rules;
    this.taught = taught;
  }

  /**
   * What to unlearn, because its sentence has changed, and what to learn.
   * @param {Source & { gone: Lesson[] }} source @param {boolean} isLearning
   * @returns {["learn" | "unlearn", Lesson][]}
   */
  catchUp(source, isLearning) {
    const was = [...this.taught, ...this.#taughtByGone];
    /** @type {(wanted: Lesson[], known: Lesson[]) => Lesson[]} */
    const allowed = (wanted, known) => (isLearning ? wanted : without(wanted, without(wanted, known)));
    this.taught = allowed(lessons(this.#rules, source), was);
    this.#taughtByGone = allowed(source.gone, without(was, this.taught));
    const is = [...this.taught, ...this.#taughtByGone];
    return /** @type {["learn" | "unlearn", Lesson][]} */ ([
      ...without(was, is).map((lesson) => ["unlearn", lesson]),
      ...without(is, was).map((lesson) => ["learn", lesson]),
    ]);
  }

  forget() {
    [this.taught, this.#taughtByGone] = [[], []];
  }
}

/** The lessons of `some` that `others` lacks, each as often as it is lacking.
 * @param {Lesson[]} some @param {Lesson[]} others */
function without(some, others) {
  /** @type {Map<string, number>} */
  const spare = new Map();
  for (const key of others.map(String)) spare.set(key, (spare.get(key) ?? 0) + 1);
  return some.filter((lesson) => {
    const count = spare.get(String(lesson)) ?? 0;
    spare.set(String(lesson), count - 1);
    return count <= 0;
  });
}
