/** Applies Python's rules about words, marks and sentences, so that editing never waits for a reply. */

/** No word or quotation that matters is longer, so no edit costs more in a long text. */
export const REACH = 1000;

/** The last `length` UTF-16 units of `text`, with any half of an emoji replaced. @param {string} text */
export function tail(text, length = REACH) {
  return text.slice(-length).toWellFormed();
}

/** @type {Map<string, RegExp>} */
const compiled = new Map();

export class Rules {
  #setup;
  #language;
  #end;

  /** @param {Pick<Setup, "rules" | "languages">} setup @param {() => string} language the one being written
   * @param {keyof Patterns} end the rule that parts sentences */
  constructor(setup, language, end = "sentenceEnd") {
    this.#setup = setup;
    this.#language = language;
    this.#end = end;
  }

  /** The rules of one language, whichever is being written. @param {string} language */
  of(language) {
    return new Rules(this.#setup, () => language, this.#end);
  }

  /** @param {keyof Patterns} rule @param {string} text */
  is(rule, text) {
    return this.#pattern(rule).test(text);
  }

  /** What the rule matches, or "". @param {keyof Patterns} rule @param {string} text */
  find(rule, text) {
    return text.match(this.#pattern(rule))?.[0] ?? "";
  }

  /** The letters of the word being typed. @param {string} before */
  prefix(before) {
    const letters = this.find("wordBefore", tail(before));
    return /['’]$/.test(letters) && this.is("inSingleQuotes", tail(before).slice(0, -1)) ? "" : letters;
  }

  /** Whether `next` follows a word with no space between. @param {string} before @param {string} next */
  clings(before, next) {
    if (this.is("closing", next) || this.is("joining", next)) return true;
    if (this.is("doubleQuote", next)) return this.is("inDoubleQuotes", tail(before));
    return /^['’‘]/.test(next) && this.is("inSingleQuotes", tail(before));
  }

  /**
   * Where each sentence starts and ends, from `from` on. One that reaches the text's end is unfinished.
   * @param {string} text
   * @returns {Generator<[start: number, end: number]>}
   */
  *sentences(text, from = 0) {
    let start = from;
    const ends = Object.assign(new RegExp(this.#pattern(this.#end), "gu"), { lastIndex: from });
    for (const { 0: space, index } of text.matchAll(ends)) {
      yield [start, index];
      start = index + space.length;
    }
    yield [start, text.length];
  }

  /** The sentence that `before` ends in or has just finished. @param {string} before */
  sentence(before) {
    return this.#lastSentence(before.trimEnd()).trim();
  }

  /** The whole sentence that the caret is in, or has just finished. @param {string} text @param {number} caret */
  sentenceAround(text, caret) {
    const near = text.slice(Math.max(0, caret - REACH), caret + REACH);
    const found = [...this.sentences(near)].filter(([start, end]) => start < end);
    return near.slice(...(found.findLast(([start]) => start <= Math.min(caret, REACH)) ?? [0, 0])).trim();
  }

  /** Whether the next word would start a sentence. @param {string} before */
  startsSentence(before) {
    const sentence = this.#lastSentence(before);
    return /^[\p{P}\s]*$/u.test(sentence) && this.is("opening", sentence);
  }

  /** @param {string} before */
  #lastSentence(before) {
    return tail(before).split(this.#pattern(this.#end)).at(-1) ?? "";
  }

  /** @param {keyof Patterns} rule */
  #pattern(rule) {
    const source = this.#setup.languages[this.#language()]?.rules[rule] ?? this.#setup.rules[rule];
    const pattern = compiled.get(source) ?? new RegExp(source, "u");
    compiled.set(source, pattern);
    return pattern;
  }
}
