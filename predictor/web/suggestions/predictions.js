/** Decides what is on show: Python's answer, or what it foresaw while the real one is on its way. */
import { Signal } from "../dom.js";

/** If the first word is an abbreviation's expansion, `expanded` is the text that ends in that abbreviation.
 * `use` stands in for taking a word.
 * @typedef {{ before: string, strip: Suggestion[], note: string, fresh: boolean, expanded?: string,
 *   use?: (word: string) => void }} Offer */
/** Changes an offer for the text before the caret, as an abbreviation or Check does. @typedef {(offer: Offer, before: string) => Offer} Expand */

/** How long Tab waits for a word that fits the letters. */
const LONGEST_WAIT_MS = 2000;

export class Predictions {
  /** The strip, and the text before the caret that it is for. @type {Signal<Offer>} */
  offered = new Signal();
  /** @type {Signal<[Answer, string]>} */
  answered = new Signal();
  /** @type {Offer} */
  offer = { before: "", strip: [], note: "Loading suggestions…", fresh: false };
  /** @type {[Answer, string] | null} */
  #latest = null;
  /** @type {[Answer, string] | null} */
  #shown = null;
  #pause = "";
  /** @type {Set<string>} */
  #holds = new Set();
  /** Gives Tab the word that it is waiting for. @type {((word?: string) => void) | null} */
  #give = null;
  /** The offer as Python made it. */
  #plain = this.offer;
  #editor;
  #expand;

  /**
   * @param {Pick<import("../editing/editor.js").Editor, "before" | "rules" | "changed" | "do" | "takeWhenKnown">} editor
   * @param {Pick<import("./link.js").Link, "ask" | "answered" | "paused">} link
   * @param {Expand} expand
   */
  constructor(editor, link, expand = (offer) => offer) {
    this.#expand = expand;
    this.#editor = editor;
    let asked = editor.before;
    editor.changed.listen(() => {
      if (editor.before === asked) return;
      asked = editor.before;
      this.show();
      link.ask();
    });
    link.answered.listen((latest) => {
      this.#latest = latest;
      this.show();
    });
    link.paused.listen((reason) => {
      if (reason === this.#pause) return;
      this.#pause = reason;
      this.#latest = null;
      this.show();
    });
  }

  /** Whether there is no answer to go by. */
  get isPaused() {
    return !this.#latest;
  }

  /** Keep the words still while `who` is choosing among them. @param {string} who @param {boolean} held */
  hold(who, held) {
    if (held) this.#holds.add(who);
    else if (this.#holds.delete(who)) this.show();
  }

  /** Take a word as it is seen on the strip. @param {number} index */
  take(index) {
    const { strip, before, expanded, use } = this.offer;
    if (!strip[index]) return;
    if (use) use(strip[index][0]);
    else if (index === 0 && expanded)
      this.#editor.do({ kind: "take", word: strip[0][0], seen: expanded, isPhrase: true });
    else this.#editor.do({ kind: "take", word: strip[index][0], seen: before });
  }

  /** Take the first word for the letters as they stand, which someone typing fast has not waited to see. */
  takeFirst() {
    const { strip, before: seen, fresh, expanded } = this.offer;
    const { before, rules } = this.#editor;
    const head = seen.slice(0, seen.length - rules.prefix(seen).length);
    const fits = before.startsWith(seen) && strip[0]?.[0].startsWith(before.slice(head.length));
    if (fits || expanded === before || (fresh && seen === before)) return this.take(0);
    if (!this.#latest) return; // Python is not answering yet.
    this.#editor.takeWhenKnown(
      new Promise((give) => {
        this.#give = give;
        setTimeout(give, LONGEST_WAIT_MS);
      }),
    );
    this.show();
  }

  /** Work out afresh what is on offer. */
  show() {
    const best = this.#best(this.#editor.before);
    if (best.fresh) this.#give?.(best.strip[0]?.[0]);
    if (this.#holds.size) return;
    this.#plain = best;
    this.offer = this.#expand(best, this.#editor.before);
    this.offered.emit(this.offer);
    if (this.#latest && this.#latest !== this.#shown) this.answered.emit(this.#latest);
    this.#shown = this.#latest;
  }

  /** @param {string} before @returns {Offer} */
  #best(before) {
    if (this.#pause) return { before, strip: [], note: this.#pause, fresh: true };
    if (!this.#latest) return { ...this.#plain, fresh: false };
    const [{ strip, note, ahead }, asked] = this.#latest;
    if (asked === before) return { before, strip, note, fresh: true };
    const foreseen = ahead.find(([drop, add]) => asked.slice(0, asked.length - drop.length) + add === before);
    if (foreseen) return { before, strip: foreseen[2], note: "", fresh: true };
    // An answer that is already out of date is still nearer than the one before it.
    return this.#latest === this.#shown
      ? { ...this.#plain, fresh: false }
      : { before: asked, strip, note, fresh: false };
  }
}
