/** A list of things to use or remove. A removed one keeps its place, and can be put back until the tab closes. */
import { byId, make } from "./dom.js";
import { Stored } from "./storage.js";

/** @typedef {{ key: string, label: string, note?: string, isCurrent?: boolean }} Entry */

/** @template {Entry} T */
export class Entries {
  /** The keys in the order first shown, so that nothing slides under a pointer. @type {string[]} */
  #order = [];
  #painted = "";
  #list;
  #removed;
  /** @type {T[]} */
  #gone;
  #own;

  /**
   * @param {string} id the list's element
   * @param {object} own
   * @param {() => T[]} own.all
   * @param {((entry: T) => void)} [own.use]
   * @param {(entry: T) => T | null | Promise<T | null>} own.remove gives what to keep for putting it back
   * @param {(entry: T) => boolean} own.restore says whether that worked
   * @param {string} [own.verb]
   */
  constructor(id, own) {
    this.#list = byId(id);
    this.#own = own;
    /** @type {Stored<{ gone: T[] }>} */
    this.#removed = new Stored(`removed.${id}`, "removed items", "sessionStorage");
    this.#gone = this.#removed.read()?.gone ?? [];
  }

  /** What can be put back. */
  get gone() {
    return this.#gone;
  }

  set gone(gone) {
    if (gone.length || this.#gone.length) this.#removed.write({ gone });
    this.#gone = gone;
  }

  /** Paint it afresh, with what was removed at the end. */
  open() {
    this.#order = [];
    this.paint();
  }

  forget() {
    this.#gone = [];
    this.open();
  }

  paint() {
    const there = this.#own.all();
    const known = new Map([...there, ...this.#gone, ...there].map((entry) => [entry.key, entry]));
    this.#order = [...new Set([...this.#order, ...known.keys()])].filter((key) => known.has(key));
    const entries = this.#order.map((key) => /** @type {T} */ (known.get(key)));
    // Only when it differs, since scanning and dwell point at these buttons.
    const painted = JSON.stringify(
      entries.map((each) => [each.key, each.label, each.isCurrent, there.includes(each)]),
    );
    if (painted === this.#painted) return;
    this.#painted = painted;
    this.#list.replaceChildren(...entries.map((entry) => this.#row(entry, !there.includes(entry))));
  }

  /** @param {T} entry @param {boolean} isGone */
  #row(entry, isGone) {
    const { use, remove, restore, verb = "Remove" } = this.#own;
    const { label, note = "", isCurrent } = entry;
    /** @param {T | null} [removed] */
    const settle = (removed) => {
      this.gone = [...this.#gone.filter(({ key }) => key !== entry.key), ...(removed ? [removed] : [])];
      this.paint();
    };
    const parts = [make("bdi", {}, label), " ", make("small", {}, note)];
    const main = make(use || isGone ? "button" : "p", { className: "entry" }, ...parts);
    const cross = make(
      "button",
      { ariaLabel: `${verb} ${label}`, className: "cross", disabled: isGone },
      "×",
    );
    if (isGone) {
      main.prepend(make("b", {}, "Put back"), " ");
      main.onclick = () => restore(entry) && settle();
    } else {
      main.ariaCurrent = isCurrent ? "true" : null;
      main.onclick = () => use?.(entry);
      cross.onclick = async () => {
        cross.disabled = true;
        settle(await remove(entry));
        cross.disabled = false;
      };
    }
    return make("li", { className: `scan-row${isGone ? " gone" : ""}` }, main, cross);
  }
}
