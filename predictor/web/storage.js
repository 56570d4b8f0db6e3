/** Small versioned JSON values in the browser's store. Each has one writer at a time, and is written at once. */
import { Signal } from "./dom.js";
import { notify } from "./notice.js";

export const VERSION = 1;
const PREFIX = "predictor.";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @param {string} contents */
export const reportUnreadable = (contents) =>
  notify(`Your stored ${contents} could not be read, and will be left as found.`);

/** @param {string} contents */
export const reportFull = (contents) =>
  notify(`This browser's storage is full or blocked: your ${contents} will be lost when you leave.`);

/** The value, or null if it is damaged or from a newer release. @param {string} text */
export function parse(text) {
  try {
    const value = JSON.parse(text);
    return value.version === VERSION ? value : null;
  } catch {
    return null;
  }
}

/** A blocked store holds nothing, and is reported by the first write. @param {Area} area */
function reach(area) {
  try {
    return window[area];
  } catch {
    return null;
  }
}

/** The names of our values that start so, in order. @param {string} start @param {Area} area */
export function storedNames(start, area = "localStorage") {
  const keys = Object.keys(reach(area) ?? {}).filter((key) => key.startsWith(PREFIX + start));
  return keys.map((key) => key.slice(PREFIX.length)).sort();
}

let latest = 0;

/** A name that no other tab will think of, and that sorts after the earlier ones. @param {string} start */
export function newName(start) {
  latest = Math.max(latest + 1, Date.now());
  return `${start}${latest}.${Math.random().toString(36).slice(2)}`;
}

export function eraseStored() {
  for (const area of /** @type {Area[]} */ (["localStorage", "sessionStorage"]))
    for (const name of storedNames("", area)) reach(area)?.removeItem(PREFIX + name);
}

/** Another tab wrote the value of this name. @type {Signal<string>} */
export const writtenElsewhere = new Signal();
addEventListener("storage", ({ key, newValue }) => {
  if (key && newValue) writtenElsewhere.emit(key.replace(PREFIX, ""));
});

/** @template {object} T */
export class Stored {
  #isReported = false;
  #isUnreadable = false;
  #key;
  #contents;
  #area;

  /** @param {string} name @param {string} contents what to call the value in a message @param {Area} area */
  constructor(name, contents, area = "localStorage") {
    this.name = name;
    this.#key = PREFIX + name;
    this.#contents = contents;
    this.#area = area;
  }

  /** Exactly as stored. */
  get text() {
    return reach(this.#area)?.getItem(this.#key) ?? null;
  }

  /** @returns {T | null} */
  read() {
    const { text } = this;
    const value = text === null ? null : parse(text);
    this.#isUnreadable = text !== null && !value;
    if (this.#isUnreadable) this.#report(reportUnreadable);
    return value;
  }

  /** Say whether the value was stored. @param {T} value */
  write(value) {
    if (this.#isUnreadable && this.text !== null) return false;
    try {
      window[this.#area].setItem(this.#key, JSON.stringify({ ...value, version: VERSION }));
      this.#isReported = false;
      return true;
    } catch {
      this.#report(reportFull);
      return false;
    }
  }

  erase() {
    reach(this.#area)?.removeItem(this.#key);
  }

  /** @param {(contents: string) => void} report */
  #report(report) {
    if (!this.#isReported) report(this.#contents);
    this.#isReported = true;
  }
}
