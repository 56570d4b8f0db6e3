/** What Python has said of each passage of the text. A passage is a sentence, or a piece of a long one. */

/** @typedef {{ start: number, text: string }} Passage */

const MOST_REMEMBERED = 20_000;

export class Doubts {
  /** Words not to doubt, in lower case. @type {Map<string, "skipped" | "added">} */
  passed = new Map();
  /** @type {Map<string, Doubt[]>} */
  #known = new Map();
  #pieces;
  #rules;
  #ask;
  #most;

  /** @param {import("../editing/rules.js").Rules} rules @param {Setup["limits"]} limits
   * @param {(passages: string[]) => Promise<Doubt[][]>} ask */
  constructor(rules, { passage, passages }, ask) {
    this.#rules = rules;
    this.#ask = ask;
    this.#most = passages;
    this.#pieces = new RegExp(`\\S.{0,${passage - 1}}(?!\\S)|\\S{1,${passage}}`, "gs");
  }

  /** The language or the user's words have changed. */
  forget() {
    this.#known = new Map();
    this.passed.clear();
  }

  /** Those that touch a stretch of the text. @param {string} text @param {number} from @returns {Passage[]} */
  passages(text, from, to = text.length) {
    const found = [];
    for (const [start, end] of this.#rules.sentences(text)) {
      if (start > to) break;
      if (end < from) continue;
      for (const { 0: piece, index } of text.slice(start, end).matchAll(this.#pieces))
        found.push({ start: start + index, text: piece.trimEnd() });
    }
    return found.filter(({ start, text }) => start <= to && from <= start + text.length);
  }

  /** Its doubtful words by their places in the whole text, if it has been checked. @param {Passage} passage */
  of({ start, text }) {
    return this.#known
      .get(text)
      ?.filter(({ word }) => !this.passed.has(word.toLowerCase()))
      .map((doubt) => ({ ...doubt, start: start + doubt.start, end: start + doubt.end }));
  }

  /** Have the first few that are new checked, and say whether there were any. @param {Passage[]} passages */
  async learn(passages) {
    if (this.#known.size > MOST_REMEMBERED) this.#known = new Map();
    const known = this.#known;
    const texts = [...new Set(passages.map(({ text }) => text))].filter((text) => !known.has(text));
    const asked = texts.slice(0, this.#most);
    const answers = asked.length ? await this.#ask(asked.map((text) => text.toWellFormed())) : [];
    asked.forEach((text, index) => {
      /** @param {number} points */
      const units = (points) => [...text].slice(0, points).join("").length;
      const doubts = answers[index] ?? [];
      known.set(
        text,
        doubts.map((doubt) => ({ ...doubt, start: units(doubt.start), end: units(doubt.end) })),
      );
    });
    return asked.length > 0;
  }
}
