/** Keeps each text when its tab closes, and keeps what has been learned from it in step with it. */
import { Signal } from "../dom.js";
import { newName, Stored, storedNames, writtenElsewhere } from "../storage.js";
import { Teacher } from "./lessons.js";
import { BLANK_PAGE } from "./writing.js";

/** @typedef {import("./lessons.js").Lesson} Lesson */
/** `taught` is what has been learned from the text. @typedef {import("./writing.js").Kept & { taught: Lesson[], savedAt: number }} Draft */
/** A draft that no other tab may write until it is released. @typedef {{ stored: Stored<Draft>, release: () => void }} Claim */
/** Write's drafts, or the text on Type. @typedef {"draft" | "demo"} Kind */

/** A short text is stored after every key, and a long one less often. */
const CHARACTERS_A_MILLISECOND = 500;

export const IN_USE = "That draft is open in another tab.";

/** @param {string} name @returns {Stored<Draft>} */
const named = (name) => new Stored(name, "text");
/** Which draft is this tab's. The first release kept the text itself here.
 * @param {Kind} kind @returns {Stored<Partial<Draft> & { name?: string }>} */
const ofThisTab = (kind) => new Stored(kind, "text", "sessionStorage");

/** The stored drafts, latest first. @param {Kind} kind */
function listed(kind) {
  const found = storedNames(`${kind}.`).flatMap((name) => {
    const draft = named(name).read();
    return draft ? [{ name, draft }] : [];
  });
  return found.sort((a, b) => b.draft.savedAt - a.draft.savedAt);
}

/** Null if another tab has it. @param {string} name @returns {Promise<Claim | null>} */
function claim(name) {
  return new Promise((resolve) => {
    const held = navigator.locks?.request(`predictor.${name}`, { ifAvailable: true }, (lock) => {
      if (!lock) return resolve(null);
      return new Promise((done) => resolve({ stored: named(name), release: () => done(null) }));
    });
    // Plain HTTP and blocked storage have no locks. Tabs then share a draft until one of them writes.
    const unlocked = () => resolve({ stored: named(name), release() {} });
    Promise.resolve(held).then(unlocked, unlocked);
  });
}

/** No other tab knows its name, so there is no need to wait for the lock. @param {Kind} kind @returns {Claim} */
function claimNew(kind) {
  const name = newName(`${kind}.`);
  const claimed = claim(name);
  return { stored: named(name), release: async () => (await claimed)?.release() };
}

export class Drafts {
  /** The text was cleared at one go. This is what it was, under a new name. @type {Signal<{ name: string, draft: Draft }>} */
  cleared = new Signal();
  /** @type {Claim} */
  #claim;
  /** @type {Teacher} */
  #teacher;
  #written;
  #timer = 0;
  #kind;
  #editor;
  #teach;

  /** This tab's own draft after a reload, and otherwise the latest that a closed tab left. @param {Kind} kind */
  static async claimFirst(kind) {
    const {
      name: own,
      text,
      caret = 0,
      pressed = 0,
      saved = 0,
    } = ofThisTab(kind).read() ?? ofThisTab("draft").read() ?? {};
    const names = text ? [] : [own ?? "", ...listed(kind).map(({ name }) => name)];
    for (const name of names.filter((name) => name.startsWith(kind))) {
      const claimed = await claim(name);
      if (claimed) return claimed;
    }
    const fresh = claimNew(kind);
    if (text)
      fresh.stored.write({ ...BLANK_PAGE, text, caret, pressed, saved, taught: [], savedAt: Date.now() });
    return fresh;
  }

  /** @param {Kind} kind @param {Claim} first @param {import("./editor.js").Editor} editor
   * @param {(kind: "learn" | "unlearn", lesson: Lesson) => void} teach */
  constructor(kind, first, editor, teach = () => {}) {
    this.#kind = kind;
    this.#editor = editor;
    this.#teach = teach;
    this.#claim = first;
    this.#teacher = new Teacher(editor.rules, []);
    this.#written = editor.writing.now;
    this.#show(first);
    const learn = () => this.#learn();
    editor.changed.listen(() => {
      this.#timer ||= setTimeout(
        () => this.#soon(),
        editor.writing.now.text.length / CHARACTERS_A_MILLISECOND,
      );
    });
    editor.acted.listen(
      () => editor.writing.isBetweenWords && editor.rules.startsSentence(editor.before) && learn(),
    );
    editor.used.listen(learn);
    editor.box.addEventListener("blur", learn);
    document.addEventListener("visibilitychange", learn);
    addEventListener("pagehide", learn);
    writtenElsewhere.listen((name) => {
      if (name !== this.name) return;
      this.#claim = { ...this.#claim, stored: named(newName(`${kind}.`)) };
      this.#save();
    });
    learn();
  }

  get name() {
    return this.#claim.stored.name;
  }

  get text() {
    return this.#editor.box.value;
  }

  list() {
    return listed(this.#kind);
  }

  /** Put away the text in the box and show another, or a new one. Gives why not, or "". @param {string} [name] */
  async open(name) {
    if (name === this.name) return "";
    this.#learn();
    if (this.text && !this.#save())
      return "This text could not be stored, so it stays open. Download it, or make room.";
    const next = name ? await claim(name) : claimNew(this.#kind);
    if (!next) return IN_USE;
    this.#claim.release();
    this.#show(next);
    return "";
  }

  /** Gives what `restore` needs, or null if another tab has it. What it taught stays learned. @param {string} name */
  async delete(name) {
    const isOpen = name === this.name;
    const claimed = isOpen ? this.#claim : await claim(name);
    if (!claimed) return null;
    if (isOpen) this.#learn();
    const draft = isOpen ? this.#draft : claimed.stored.read();
    if (isOpen) this.#show(claimNew(this.#kind));
    claimed.stored.erase();
    claimed.release();
    return draft;
  }

  /** @param {string} name @param {Draft} draft */
  restore(name, draft) {
    return named(name).write(draft);
  }

  /** Everything is being erased. */
  forget() {
    this.#editor.open();
    this.#written = this.#editor.writing.now;
    this.#teacher.forget();
    this.#claim.stored.erase();
    ofThisTab(this.#kind).erase();
  }

  /** @returns {Draft} */
  get #draft() {
    return { ...this.#editor.writing.kept, taught: this.#teacher.taught, savedAt: Date.now() };
  }

  /** @param {Claim} claimed */
  #show(claimed) {
    this.#claim = claimed;
    const { taught = [], savedAt: _, ...kept } = { ...BLANK_PAGE, ...claimed.stored.read() };
    this.#teacher = new Teacher(this.#editor.rules, taught);
    this.#editor.open(kept);
    this.#written = this.#editor.writing.now;
    ofThisTab(this.#kind).write({ name: this.name });
  }

  #save() {
    this.#written = this.#editor.writing.now;
    ofThisTab(this.#kind).write({ name: this.name });
    if (this.#written.text) return this.#claim.stored.write(this.#draft);
    const draft = this.#claim.stored.read();
    if (draft && draft.text.trim().length > 1) this.cleared.emit({ name: newName(`${this.#kind}.`), draft });
    this.#claim.stored.erase();
    return true;
  }

  #learn() {
    const { now } = this.#editor.writing;
    const corrections = this.#teacher.catchUp(now, this.#editor.language() !== "");
    for (const [kind, lesson] of corrections) this.#teach(kind, lesson);
    if (corrections.length || now !== this.#written) this.#save();
  }

  #soon() {
    this.#timer = 0;
    const { now, isBetweenWords } = this.#editor.writing;
    // A deleted sentence is not stored, so it cannot wait for the end of the word.
    if (isBetweenWords || now.gone !== this.#written.gone) this.#learn();
    else if (now !== this.#written) this.#save();
  }
}
