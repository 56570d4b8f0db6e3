/** The user's words and phrases: kept in this browser, lent to Python for as long as the page is open. */
import { download, Signal } from "../dom.js";
import { mention, notify } from "../notice.js";
import { eraseStored, newName, reportUnreadable, Stored, storedNames, VERSION } from "../storage.js";
import { Unavailable } from "../suggestions/link.js";
import { addAbbreviations, addPhrases, applyChanges, reversed } from "./saved.js";
import { turns, WordStore } from "./word-store.js";

/** A change to the words, which is stored under a name of its own until Python has worked it out.
 * @typedef {{ kind: "learn" | "unlearn" | "add" | "forget", text: string, language: string }} Waiting */

const WAITING = "waiting.";

/** @param {string} name @returns {Stored<Waiting>} */
const waitingNamed = (name) => new Stored(name, "words and phrases");

export class PersonalWords {
  /** @type {Signal} */
  changed = new Signal();
  /** Everything was erased, here or in another tab. @type {Signal} */
  erased = new Signal();
  /** Something of the user's went into the store. @type {Signal} */
  stored = new Signal();
  /** The phrases and abbreviations, as last read and as changed since. @type {Saved} */
  #saved = { version: VERSION, languages: {}, phrases: [] };
  #store = new WordStore();
  /** Python has one language's words at a time, so it gets one job at a time. */
  #turn = turns();
  /** Jobs that have stepped aside until their language can be had. @type {Set<{ language?: string, wake: () => void }>} */
  #parked = new Set();
  /** The language whose words Python has, and whether it could read them. */
  #lent = { language: "", isReadable: true };
  /** Whether they are being read for it already. */
  #isReading = false;
  /** The jobs that this tab has in hand. Erasing everything drops them. @type {Set<string>} */
  #inHand = new Set();
  #link;
  #settings;
  #limits;
  #languages;

  /** @param {import("../suggestions/link.js").Link} link @param {import("../settings.js").Settings} settings
   * @param {Pick<Setup, "limits" | "languages">} setup */
  constructor(link, settings, { limits, languages }) {
    this.#languages = languages;
    this.#link = link;
    this.#settings = settings;
    this.#limits = limits;
    link.needsWords.listen(() => this.#isReading || this.#lendAfresh());
    link.answered.listen(() => {
      for (const job of this.#parked)
        if ([undefined, settings.values.language].includes(job.language) && this.#parked.delete(job))
          job.wake();
    });
    this.#store.elsewhere.listen((news) => {
      if (news === "erased") this.#forgetAll();
      this.#refresh();
      this.#lendAfresh();
    });
    addEventListener("focus", () => this.#resume());
    this.#start();
  }

  get phrases() {
    return this.#saved.phrases;
  }

  /** A map, because "constructor" is a word too. */
  get abbreviations() {
    return new Map(Object.entries(this.#saved.abbreviations ?? {}));
  }

  /** Say whether the change was made, however long it has to wait for Python.
   * @param {Waiting["kind"]} kind @param {string} text */
  change(kind, text, language = this.#settings.values.language) {
    const job = { kind, text: text.slice(0, this.#limits.lesson).toWellFormed(), language };
    const waiting = waitingNamed(newName(WAITING));
    return this.#work(waiting, job, waiting.write(job));
  }

  /** The words that start with `text`. @param {string} text */
  list(text) {
    return this.#inTurn(() => this.#run({ kind: "list", text }));
  }

  /** The doubtful words of each passage. @param {string[]} passages */
  async check(passages) {
    return (await this.#inTurn(() => this.#run({ kind: "check", passages }))).doubts ?? [];
  }

  /** Say whether it could be kept. @param {string} phrase */
  keepPhrase(phrase) {
    const isKept = this.#hasRoom("phrases", this.phrases.length, phrase);
    if (isKept) this.#change((saved) => addPhrases(saved, [phrase]));
    return isKept;
  }

  /** @param {string} phrase */
  dropPhrase(phrase) {
    this.#change((saved) => {
      saved.phrases = saved.phrases.filter((kept) => kept !== phrase);
    });
  }

  /** Say whether it could be kept. @param {string} short @param {string} long */
  keepAbbreviation(short, long) {
    const isKept = this.#hasRoom("abbreviations", this.abbreviations.size, long);
    if (isKept) this.#change((saved) => addAbbreviations(saved, { [short]: long }));
    return isKept;
  }

  /** @param {string} short */
  dropAbbreviation(short) {
    this.#change((saved) => delete saved.abbreviations?.[short]);
  }

  /** Erase all that this keyboard has stored in the browser, and what its open tabs hold. */
  async eraseEverything() {
    this.#forgetAll();
    eraseStored();
    this.#settings.keepAccess();
    await this.#store.erase();
    this.#refresh();
    this.#lendAfresh();
  }

  async export() {
    const { saved, unreadable } = await this.#store.read();
    download(new Blob([unreadable ?? JSON.stringify(saved)], { type: "application/json" }), "my-words.json");
  }

  /** Add an exported file's words and phrases to these, and say whether that worked. @param {Blob} file */
  async import(file) {
    if (file.size > this.#limits.fileBytes) {
      notify(`That file is over ${this.#limits.fileBytes / 1e6} MB. Choose one that Export made.`);
      return false;
    }
    return this.#inTurn(async () => {
      const saved = JSON.stringify((await this.#store.read()).saved);
      const { imported } = await this.#run({ kind: "import", text: await file.text(), saved });
      if (!imported) return false;
      const isStored = await this.#update((saved) => {
        for (const [language, changes] of Object.entries(imported.languages))
          applyChanges(saved, language, changes);
        addPhrases(saved, imported.phrases);
        addAbbreviations(saved, imported.abbreviations);
      });
      this.#lendAfresh();
      return isStored;
    });
  }

  /** Learn from a file of the user's own writing. Gives its number of words and a way back, if that worked.
   * @param {string} name @param {Uint8Array} bytes */
  teach(name, bytes, language = this.#settings.values.language) {
    const contents = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return this.#inTurn(async () => {
      const { changes, total = 0 } = await this.#run({ kind: "teach", name, contents }, language);
      if (!changes) return null;
      if (!this.#lent.isReadable) return void reportUnreadable("words");
      const undo = () =>
        this.#inTurn(async () => {
          await this.#update((saved) => applyChanges(saved, language, reversed(changes)));
          this.#lendAfresh();
        });
      return (await this.#update((saved) => applyChanges(saved, language, changes))) ? { total, undo } : null;
    }, language);
  }

  /** Words that are still in localStorage, where they were first kept, move to the store. */
  async #start() {
    const former = new Stored("words", "words and phrases");
    const { text } = former;
    const moved = text !== null && this.#store.adopt(text);
    this.#refresh();
    this.#lendAfresh();
    this.#resume();
    if (text !== null && ((await moved) || (await this.import(new Blob([text]))))) former.erase();
  }

  /** Take up the jobs that a closed or reloaded tab left. */
  #resume() {
    for (const name of storedNames(WAITING)) {
      const waiting = waitingNamed(name);
      const job = waiting.read();
      if (job && !this.#inHand.has(name)) this.#work(waiting, job, true);
    }
  }

  /** @param {Stored<Waiting>} waiting @param {Waiting} job @param {boolean} isStored */
  #work(waiting, { kind, text, language }, isStored) {
    // A draft may be in a language that is no longer offered, whose words stay as they are.
    if (!Object.hasOwn(this.#languages, language)) return Promise.resolve(false);
    const { name } = waiting;
    this.#inHand.add(name);
    const isWanted = () => this.#inHand.has(name) && (!isStored || waiting.text !== null);
    return this.#inTurn(async () => {
      const outcome = isWanted() ? await this.#run({ kind, text }, language) : null;
      const changes = this.#lent.isReadable && outcome?.changes;
      // Until the store has taken the changes, the job stays, for the next visit to do again.
      if (
        !changes ||
        !isWanted() ||
        (await this.#update((saved) => applyChanges(saved, language, changes), name))
      ) {
        waiting.erase();
        this.#inHand.delete(name);
      }
      return Boolean(outcome?.changes);
    }, language);
  }

  /**
   * One language that cannot be downloaded must not hold up the others.
   * @template T @param {() => Promise<T>} task @param {string} [language] if it is not whichever is chosen
   * @returns {Promise<T>}
   */
  #inTurn(task, language) {
    return this.#turn(task).catch(async (error) => {
      if (!(error instanceof Unavailable)) throw error;
      this.#lent.language = "";
      await new Promise((done) => this.#parked.add({ language, wake: () => done(null) }));
      return this.#inTurn(task, language);
    });
  }

  /** @param {Job} job @returns {Promise<Outcome>} */
  async #run(job, language = this.#settings.values.language) {
    await this.#lend(language);
    const outcome = await this.#link.run(job, language);
    if (outcome?.error) notify(outcome.error);
    if (!outcome) this.#lent.language = "";
    return outcome ?? this.#run(job, language);
  }

  /** @param {string} language */
  async #lend(language) {
    if (this.#lent.language === language) return;
    this.#lent.language = language;
    this.#isReading = true;
    const personal = (await this.#store.read()).saved.languages[language] ?? null;
    this.#isReading = false;
    const { error } = (await this.#link.run({ kind: "load", personal }, language)) ?? {};
    if (error) notify(`${error} They are left as found. My words can export or erase them.`);
    this.#lent.isReadable = !error;
  }

  #lendAfresh() {
    this.#lent.language = "";
    this.#inTurn(() => this.#lend(this.#settings.values.language));
  }

  /** @param {"phrases" | "abbreviations"} kind @param {number} count @param {string} text */
  #hasRoom(kind, count, text) {
    const { [kind]: most, sentence: longest } = this.#limits;
    if (text.length > longest) mention(`That is over the limit of ${longest} characters.`);
    else if (count >= most) mention(`You have ${most} ${kind}, the most there can be. Remove one first.`);
    return text.length <= longest && count < most;
  }

  /** Show a change at once, and store it. @param {(saved: Saved) => void} change */
  #change(change) {
    change(this.#saved);
    this.#update(change);
  }

  /** @param {(saved: Saved) => void} change @param {string} [job] */
  async #update(change, job) {
    const isStored = await this.#store.update(change, job);
    if (isStored) this.stored.emit();
    if (job) this.changed.emit();
    else await this.#refresh();
    return isStored;
  }

  async #refresh() {
    this.#saved = { ...(await this.#store.read()).saved, languages: {} };
    this.changed.emit();
  }

  #forgetAll() {
    this.#inHand.clear();
    this.erased.emit();
  }
}
