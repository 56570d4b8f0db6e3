/** Applies Python's rules about words, spacing and sentences, so that editing never waits for the server. */

/** No word or sentence that matters is longer, so no edit costs more in a long text. */
const REACH = 1000;

/** @typedef {{ start: number, end: number, text: string }} Edit */

/** The last `length` UTF-16 units of `text`, with any half of an emoji replaced. @param {string} text @param {number} length */
export function tail(text, length) {
  return text.slice(-length).toWellFormed();
}

/** Letters without case, accents or apostrophes. @param {string} word */
function bare(word) {
  return word
    .normalize("NFD")
    .replace(/[\p{M}\p{P}]/gu, "")
    .toLowerCase();
}

export class Edits {
  #wordBefore;
  #wordAfter;
  #closing;
  #joining;
  #sentenceEnd;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#wordBefore = new RegExp(rules.wordBefore, "u");
    this.#wordAfter = new RegExp(rules.wordAfter, "u");
    this.#closing = new RegExp(`^${rules.closing}`, "u");
    this.#joining = new RegExp(`^${rules.joining}`, "u");
    this.#sentenceEnd = new RegExp(rules.sentenceEnd, "u");
  }

  /** The letters of the word being typed. @param {string} before */
  prefix(before) {
    return tail(before, REACH).match(this.#wordBefore)?.[0] ?? "";
  }

  /** Whether `text` starts with a mark that clings to the word before it. @param {string} text */
  clings(text) {
    return this.#closing.test(text);
  }

  /** Whether `text`, typed right after a word is taken, replaces that word's space. @param {string} text */
  joins(text) {
    return this.clings(text) || this.#joining.test(text);
  }

  /** The sentence that `before` ends in or has just finished. @param {string} before */
  sentence(before) {
    return tail(before.trimEnd(), REACH).split(this.#sentenceEnd).findLast(Boolean)?.trim() ?? "";
  }

  /** Whether the next word would start a sentence. @param {string} before */
  startsSentence(before) {
    return !tail(before, REACH).split(this.#sentenceEnd).at(-1)?.trim();
  }

  /**
   * What taking `word` does to the text around the caret.
   * @param {string} word
   * @param {string} before
   * @param {string} after
   * @param {string} seen the text before the caret that `word` was offered for, which may be out of date
   * @returns {Edit}
   */
  take(word, before, after, seen) {
    // A column may offer punctuation, which goes straight after the last word.
    if (this.clings(word))
      return { start: before.replace(/ $/, "").length, end: before.length, text: `${word} ` };
    const start = this.#start(word, before, seen);
    const inWord = start < before.length && this.prefix(before) !== "";
    const rest = inWord ? (after.match(this.#wordAfter)?.[0] ?? "") : "";
    const following = after.slice(rest.length);
    const touches = start === before.length && (this.prefix(before) || this.clings(before.slice(-1)));
    return {
      start,
      end: before.length + rest.length + (following.startsWith(" ") ? 1 : 0),
      text: (touches ? " " : "") + word + (this.clings(following) ? "" : " "),
    };
  }

  /** Where the replaced letters start. Keys typed since the offer are neither lost nor doubled.
   * @param {string} word @param {string} before @param {string} seen */
  #start(word, before, seen) {
    const current = before.length - this.prefix(before).length;
    if (before === seen) return current;
    const offered = seen.length - this.prefix(seen).length;
    const sameHead = before.startsWith(seen.slice(0, offered));
    if (sameHead && offered === current && offered < seen.length) return current;
    const since = before.slice(offered).replace(/ +$/, "");
    if (sameHead && since && since === this.prefix(since) && bare(word).startsWith(bare(since)))
      return offered;
    return bare(word).startsWith(bare(before.slice(current))) ? current : before.length;
  }
}
