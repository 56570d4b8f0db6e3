/** One versioned JSON value in the browser's store. What cannot be stored is kept in memory, with a message. */
import { Signal } from "./dom.js";
import { notify } from "./notice.js";

export const VERSION = 1;

/** @template {object} T */
export class Stored {
  /** Another tab wrote the value. @type {Signal} */
  changedElsewhere = new Signal();
  /** @type {T | null} */
  #unsaved = null;
  #unreadable = false;

  /**
   * @param {"localStorage" | "sessionStorage"} area
   * @param {string} name
   * @param {string} contents what to call the value in a message
   * @param {(value: Partial<T>) => T} complete fills in what is missing
   */
  constructor(area, name, contents, complete) {
    this.area = area;
    this.key = `predictor.${name}`;
    this.contents = contents;
    this.complete = complete;
    addEventListener("storage", ({ key }) => {
      if (key === this.key || key === null) this.changedElsewhere.emit();
    });
  }

  /** The value as it stands, exactly as stored. */
  text() {
    if (this.#unsaved) return JSON.stringify({ ...this.#unsaved, version: VERSION });
    try {
      return window[this.area].getItem(this.key);
    } catch {
      return null; // A blocked store is reported by the first write.
    }
  }

  /** @returns {T} */
  read() {
    const text = this.text();
    try {
      const value = JSON.parse(text ?? "null");
      if (text === null || value.version === VERSION) return this.complete(value ?? {});
    } catch {
      // Damaged, and so treated like a value from a newer version.
    }
    if (!this.#unreadable)
      notify(`Your stored ${this.contents} could not be read, and will be left as found.`);
    this.#unreadable = true;
    return this.complete({});
  }

  /** Change the value as it is stored now, which another tab may have added to. @param {(value: T) => void} change */
  update(change) {
    const value = this.read();
    change(value);
    const warned = this.#unsaved !== null;
    this.#unsaved = value;
    if (this.#unreadable) return;
    try {
      window[this.area].setItem(this.key, this.text() ?? "");
      this.#unsaved = null;
    } catch {
      if (warned) return;
      notify(`This browser's storage is full or blocked: your ${this.contents} will be lost when you leave.`);
    }
  }

  erase() {
    this.#unsaved = null;
    this.#unreadable = false;
    if (this.text() !== null) window[this.area].removeItem(this.key);
  }
}
