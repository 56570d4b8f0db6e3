/** Check steps through the doubtful words, with corrections on the strip. Nothing changes unless one is taken. */
import { toggled } from "../dialogs.js";
import { byId, Signal } from "../dom.js";
import { mention, notify } from "../notice.js";
import { Doubts } from "./doubts.js";
import { Underlines } from "./underlines.js";

/** A check in progress: the text and the caret that it left, and where the caret goes back to at its end.
 * @typedef {{ text: string, caret: number, home: number, message: HTMLElement | null }} Run */

/** Between two words, so that the second half of a double press answers nothing. */
const PAUSE_MS = 450;

export class Check {
  /** The strip has other words to show. @type {Signal} */
  changed = new Signal();
  /** @type {Run | null} */
  #run = null;
  #editor;
  #personal;
  #doubts;
  #underlines;

  /** @param {import("../editing/editor.js").Editor} editor @param {import("../words/personal.js").PersonalWords} personal
   * @param {import("../settings.js").Settings} settings @param {Setup["limits"]} limits */
  constructor(editor, personal, settings, limits) {
    this.#editor = editor;
    this.#personal = personal;
    this.#doubts = new Doubts(editor.rules, limits, (passages) => personal.check(passages));
    this.#underlines = new Underlines(editor, this.#doubts, settings);
    const afresh = () => {
      this.#stop();
      this.#doubts.forget();
      this.#underlines.refresh();
    };
    settings.changed.listen(afresh);
    personal.erased.listen(afresh);
    toggled.listen(({ id, open }) => (id === "words-dialog" && !open ? afresh() : this.#stop()));

    byId("check").onclick = () => editor.inTurn(() => (this.#run ? this.#finish() : this.#start()));
    editor.box.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.#run) this.#finish();
      if (event.key !== "F7" || event.repeat) return;
      event.preventDefault();
      if (this.#underlines.current) this.#pass(event.shiftKey);
      else if (!this.#run) editor.inTurn(() => this.#start());
    });
    // Any other change means that the user has gone back to writing.
    editor.changed.listen(() =>
      queueMicrotask(() => {
        const { text, start } = editor.writing.now;
        if (this.#run && (text !== this.#run.text || start !== this.#run.caret)) this.#stop();
      }),
    );
  }

  /** @type {import("../suggestions/predictions.js").Expand} */
  corrections = (offer, before) => {
    if (!this.#run) return offer;
    const { current } = this.#underlines;
    const strip = (current?.suggestions ?? []).map((word) => /** @type {Suggestion} */ ([word, 1]));
    /** @param {string} text */
    const use = (text) => {
      if (!current || current !== this.#underlines.current) return;
      this.#editor.do({ kind: "replace", from: current.start, to: current.end, text });
      this.#goOn();
    };
    // While it waits for Python, the offer says why.
    return { before, strip, note: current ? "No correction to suggest." : offer.note, fresh: true, use };
  };

  #start() {
    const { text, start } = this.#editor.writing.now;
    if (!text.trim()) return mention("There is no text yet.");
    const { passed } = this.#doubts;
    for (const [word, how] of passed) if (how === "skipped") passed.delete(word);
    this.#run = { text, caret: start, home: start, message: null };
    this.#find(0);
  }

  /** Skip the word, here and wherever else it stands, or add it to the user's words. @param {boolean} adds */
  #pass(adds) {
    const { word } = /** @type {Doubt} */ (this.#underlines.current);
    this.#doubts.passed.set(word.toLowerCase(), adds ? "added" : "skipped");
    if (adds) this.#personal.change("add", this.#asListed(word));
    this.#goOn();
  }

  /** A capital that only opens the sentence is no part of the word. @param {string} word */
  #asListed(word) {
    const { before, rules } = this.#editor;
    const opens = rules.startsSentence(before.slice(0, -word.length));
    return opens && word.slice(1) === word.slice(1).toLowerCase() ? word.toLowerCase() : word;
  }

  #goOn() {
    const [run, { current }] = [this.#run, this.#underlines];
    if (!run || !current) return;
    const { text, start } = this.#editor.writing.now;
    const shift = text.length - run.text.length;
    const home = run.home <= current.start ? run.home : Math.max(run.home + shift, current.start);
    this.#run = { ...run, text, caret: start, home };
    this.#find(start);
  }

  /** @param {number} from */
  async #find(from) {
    const run = /** @type {Run} */ (this.#run);
    this.#show(null, "Checking…", {});
    const passages = this.#doubts.passages(run.text, from);
    if (from) await new Promise((done) => setTimeout(done, PAUSE_MS));
    for (const [index, passage] of passages.entries()) {
      while (this.#run === run && !this.#doubts.of(passage)) await this.#doubts.learn(passages.slice(index));
      if (this.#run !== run) return;
      const doubt = this.#doubts.of(passage)?.find(({ start }) => start >= from);
      if (!doubt) continue;
      run.caret = doubt.end;
      this.#editor.do({ kind: "select", start: doubt.end, end: doubt.end });
      return this.#show(doubt, `Is “${doubt.word}” right?`, {
        Skip: () => this.#pass(false),
        Add: () => this.#pass(true),
      });
    }
    if (this.#run !== run) return;
    this.#finish();
    mention(from ? "That was the last doubtful word." : "No doubtful words.");
  }

  /** @param {Doubt | null} doubt @param {string} message @param {import("../notice.js").Actions} actions */
  #show(doubt, message, actions) {
    this.#underlines.current = doubt;
    this.#underlines.refresh();
    this.changed.emit();
    if (!this.#run) return;
    this.#run.message = notify(message, { ...actions, Stop: () => this.#finish() });
    this.#run.message.classList.add("checking");
  }

  /** Back to where the user was writing. */
  #finish() {
    const home = this.#run?.home ?? 0;
    this.#stop();
    this.#editor.do({ kind: "select", start: home, end: home });
  }

  #stop() {
    if (!this.#run) return;
    this.#run.message?.remove();
    this.#run = null;
    this.#show(null, "", {});
  }
}
