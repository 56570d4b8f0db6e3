/** Words and phrases, which all tabs change at once, and so only inside IndexedDB's transactions. */
import { Signal } from "../dom.js";
import { parse, reportFull, reportUnreadable, VERSION } from "../storage.js";

const [DATABASE, TABLE, KEY] = ["predictor", "values", "words"];
const CONTENTS = "words and phrases";
/** A finished job is forgotten elsewhere within moments, so only the latest need be remembered here. */
const MOST_DONE = 200;

/** `text` is the file that Export gives, and `done` names the latest jobs that went into it.
 * @typedef {{ text: string | null, done: string[] }} Record */
/** @typedef {{ saved: Saved, done: string[] }} Contents */

/** @type {Record} */
const NOTHING = { text: null, done: [] };

/** Runs tasks one after another. */
export function turns() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

/**
 * Read the record, and write what `change` makes of it, if anything, with no other tab in between.
 * @param {(record: Record) => Record | undefined} change
 * @returns {Promise<boolean>} whether that worked
 */
function transact(change) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  })
    .then(
      (/** @type {IDBDatabase} */ database) =>
        new Promise((resolve, reject) => {
          const table = database.transaction(TABLE, "readwrite").objectStore(TABLE);
          database.close();
          table.transaction.oncomplete = () => resolve(true);
          table.transaction.onabort = reject;
          const reading = table.get(KEY);
          reading.onsuccess = () => {
            try {
              const changed = change(reading.result ?? NOTHING);
              if (changed) table.put(changed, KEY);
            } catch {
              table.transaction.abort();
            }
          };
        }),
    )
    .catch(() => false);
}

/** For a page that has no store of its own. @param {() => void} listener */
export function onErasedElsewhere(listener) {
  new BroadcastChannel(DATABASE).onmessage = ({ data }) => data === "erased" && listener();
}

export class WordStore {
  /** @type {Signal<"changed" | "erased">} */
  elsewhere = new Signal();
  /** Changes that the store has not taken yet. They are made afresh on whatever it holds when it does.
   * @type {((contents: Contents) => void)[]} */
  #unsaved = [];
  #isReported = false;
  #inTurn = turns();
  #tabs = new BroadcastChannel(DATABASE);

  constructor() {
    this.#tabs.onmessage = ({ data }) => {
      if (data === "erased") this.#unsaved = [];
      this.elsewhere.emit(data);
    };
  }

  /** With the changes not yet saved. `unreadable` is the stored text, if it cannot be used. */
  read() {
    return this.#inTurn(async () => {
      let record = NOTHING;
      await transact((found) => {
        record = found;
        return undefined;
      });
      return this.#open(record);
    });
  }

  /** Say whether the change is stored. @param {(saved: Saved) => void} change @param {string} [job] done once only */
  update(change, job) {
    return this.#inTurn(async () => {
      this.#unsaved.push(({ saved, done }) => {
        if (job && done.includes(job)) return;
        if (job) done.push(job);
        change(saved);
      });
      const isStored = await transact((record) => {
        const { saved, done, unreadable } = this.#open(record);
        if (unreadable) throw new Error("Left as found");
        return { text: JSON.stringify(saved), done: done.slice(-MOST_DONE) };
      });
      if (!isStored) this.#report(reportFull);
      else {
        this.#unsaved = [];
        this.#isReported = false;
        this.#tabs.postMessage("changed");
      }
      return isStored;
    });
  }

  /** Take in a whole text as it is, if nothing is stored yet, and say whether it is now there. @param {string} text */
  adopt(text) {
    return this.#inTurn(async () => {
      let stored = text;
      const worked = await transact((record) => {
        stored = record.text ?? text;
        return { ...record, text: stored };
      });
      return worked && stored === text;
    });
  }

  erase() {
    this.#tabs.postMessage("erased");
    return this.#inTurn(async () => {
      this.#unsaved = [];
      await transact(() => NOTHING);
      this.#tabs.postMessage("changed");
    });
  }

  /** @param {Record} record */
  #open({ text, done }) {
    const found = text === null ? {} : parse(text);
    if (!found) this.#report(reportUnreadable);
    const phrases = Array.isArray(found?.phrases) ? found.phrases.map(String) : [];
    const abbreviations = found?.abbreviations && { abbreviations: { ...found.abbreviations } };
    const contents = {
      saved: { version: VERSION, languages: { ...found?.languages }, phrases, ...abbreviations },
      done: [...done],
    };
    for (const change of this.#unsaved) change(contents);
    return { ...contents, unreadable: found ? null : text };
  }

  /** @param {(contents: string) => void} report */
  #report(report) {
    if (!this.#isReported) report(CONTENTS);
    this.#isReported = true;
  }
}
