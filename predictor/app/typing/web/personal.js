/** The user's words and phrases: kept in this browser, lent to the server for as long as the page is open. */
import { Signal } from "./dom.js";
import { tail } from "./edits.js";
import { notify } from "./notice.js";
import { Stored, VERSION } from "./storage.js";

/** Add Python's changes to a language's words, without knowing what the keys mean.
 * @param {Saved} saved @param {string} language @param {NonNullable<Outcome["changes"]>} changes */
function apply(saved, language, changes) {
  const old = saved.languages[language];
  // A Map, because "constructor" is a word too.
  const counts = new Map(Object.entries(old?.counts ?? {}));
  for (const [key, increment] of Object.entries(changes.counts)) {
    const count = (counts.get(key) ?? 0) + increment;
    if (count > 0) counts.set(key, count);
    else counts.delete(key);
  }
  saved.languages[language] = {
    version: old?.version ?? changes.version,
    counts: Object.fromEntries(counts),
    choices: { ...old?.choices, ...changes.choices },
  };
}

export class PersonalWords {
  /** @type {Signal} */
  changed = new Signal();
  /** The letters of the language just loaded. @type {Signal<string[]>} */
  alphabet = new Signal();
  /** @type {Stored<Saved>} */
  #stored = new Stored("localStorage", "words", "words and phrases", (found) => ({
    version: VERSION,
    languages: { ...found.languages },
    phrases: (found.phrases ?? []).map(String),
  }));
  #link;
  #settings;
  #limits;

  /** @param {import("./link.js").Link} link @param {import("./settings.js").Settings} settings
   * @param {Setup["limits"]} limits */
  constructor(link, settings, limits) {
    this.#link = link;
    this.#settings = settings;
    this.#limits = limits;
    link.load = (language) => ({
      job: { kind: "load", personal: this.#stored.read().languages[language] ?? null },
      done: ({ error, alphabet }) => {
        if (error) notify(`${error} They are not in use. My words can export or erase them.`);
        this.alphabet.emit(alphabet ?? []);
      },
    });
    this.#stored.changedElsewhere.listen(() => this.#replaced());
  }

  get phrases() {
    return this.#stored.read().phrases;
  }

  /** @param {string} sentence */
  learn(sentence) {
    if (this.#settings.values.learning) this.change("learn", tail(sentence, this.#limits.sentence));
  }

  /** Say whether the change was made. @param {"learn" | "add" | "forget"} kind @param {string} text */
  async change(kind, text) {
    const { language } = this.#settings.values;
    const { changes } = await this.#run({ kind, text });
    if (changes) this.#update((saved) => apply(saved, language, changes));
    return Boolean(changes);
  }

  /** The words that start with `text`. @param {string} text */
  list(text) {
    return this.#run({ kind: "list", text });
  }

  /** @param {string} phrase */
  keepPhrase(phrase) {
    const { phrases: most, sentence: longest } = this.#limits;
    if (phrase.length > longest) notify(`A phrase can have ${longest} characters at most.`);
    else if (this.phrases.length >= most)
      notify(`You have ${most} phrases, the most there can be. Remove one first.`);
    else if (!this.phrases.includes(phrase)) this.#update(({ phrases }) => phrases.push(phrase));
  }

  /** @param {string} phrase */
  dropPhrase(phrase) {
    this.#update((saved) =>
      Object.assign(saved, { phrases: saved.phrases.filter((kept) => kept !== phrase) }),
    );
  }

  wipe() {
    this.#link.cancel();
    this.#stored.erase();
    this.#replaced();
  }

  export() {
    return new Blob([this.#stored.text() ?? JSON.stringify(this.#stored.read())], {
      type: "application/json",
    });
  }

  /** Add an exported file's words and phrases to these. @param {File} file */
  async import(file) {
    if (file.size > this.#limits.fileBytes) {
      notify(`That file is over ${this.#limits.fileBytes / 1e6} MB. Choose one that Export made.`);
      return;
    }
    const { saved } = await this.#run({
      kind: "import",
      text: await file.text(),
      saved: this.#stored.read(),
    });
    if (!saved) return;
    notify("Imported.");
    this.#stored.update((value) => Object.assign(value, saved));
    this.#replaced();
  }

  /** @param {Job} job */
  async #run(job) {
    const outcome = await this.#link.run(job);
    if (outcome.error) notify(outcome.error);
    return outcome;
  }

  /** @param {(saved: Saved) => void} change */
  #update(change) {
    this.#stored.update(change);
    this.changed.emit();
  }

  #replaced() {
    this.#link.reload();
    this.changed.emit();
  }
}
