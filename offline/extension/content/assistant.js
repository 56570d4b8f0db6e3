/** Joins a frame's fields to the strip and the hub, and decides when the strip shows. */
import { byId, root, Signal } from "../../../predictor/web/dom.js";
import { Rules, tail } from "../../../predictor/web/editing/rules.js";
import { expanded } from "../../../predictor/web/suggestions/expansions.js";
import { Predictions } from "../../../predictor/web/suggestions/predictions.js";
import { FieldEditor } from "./field-editor.js";
import { focusedField } from "./fields.js";
import * as floating from "./floating.js";

/** An address, or what a page's own menu completes: @name, #topic, /command or :emoji. */
const ENDS_IN_CODE = /([@#/\\]|(^|\s):)\S*$/;
const LONGEST_CODE = 100;

export class Assistant {
  /** Whether words are on offer. */
  isShown = false;
  /** The site was just turned off, and the strip stays to offer Undo. */
  #lingers = false;
  /** The text before the word for which the strip was dismissed. @type {string | null} */
  #dismissed = null;
  #briefing;
  #nextMove = 0;

  /** @param {import("./line.js").Line} line @param {Briefing} first */
  constructor(line, first) {
    this.#briefing = first;
    const setup = { rules: first.rules, languages: {} };
    const rules = new Rules(setup, () => "");
    const editor = new FieldEditor(
      () => (this.#briefing.isOn && line.canOpen && document.hasFocus() ? focusedField() : null),
      rules,
      () => (this.#briefing.learning ? this.#briefing.language : ""),
    );
    this.editor = editor;
    editor.taught.listen((lesson) => line.tell({ lesson }));

    const question = () => tail(editor.before, BUILD.setup.limits.before);
    const ask = () => void (editor.field && line.tell({ before: question() }));
    /** @type {ConstructorParameters<typeof Predictions>[1]} */
    const link = { ask, answered: new Signal(), paused: new Signal() };
    this.predictions = new Predictions(editor, link, (offer, before) =>
      expanded(offer, before, rules, new Map(this.#briefing.abbreviations), this.#briefing.count),
    );
    floating.showWords(this.predictions);
    editor.changed.listen(() => this.place());
    byId("switch").onclick = ({ detail }) => {
      if (detail > 1) return; // A double click is not a change of mind.
      this.#lingers = this.#briefing.isOn;
      line.tell({ turnOn: !this.#lingers });
    };

    /** @param {HubNews} news */
    this.hear = ({ briefing, pause, answer }) => {
      if (briefing) {
        [this.#briefing, setup.rules] = [briefing, briefing.rules];
        this.#dress();
        editor.read();
      }
      const off = `Off on ${this.#briefing.site}. The extension's options can turn it on.`;
      if (pause !== undefined) link.paused.emit(this.#briefing.isOn ? pause : off);
      if (answer?.before === question()) link.answered.emit([answer, editor.before]);
    };
  }

  /** The letters of the word that the caret follows. */
  get letters() {
    return this.editor.rules.prefix(this.editor.before);
  }

  /** Whether the first word goes on from what is being typed. Tab makes no correction, as it may mean to move on. */
  get canFinishWord() {
    const { letters, editor } = this;
    const { strip, expanded } = this.predictions.offer;
    const fits = expanded === editor.before || strip[0]?.[0].toLowerCase().startsWith(letters.toLowerCase());
    return editor.arrival === "typed" && letters !== "" && fits && !this.#head.endsWith(".");
  }

  /** Hide the strip until the next word. */
  dismiss() {
    this.#dismissed = this.#head;
    this.place();
  }

  moveOn() {
    this.#lingers = false;
    this.place();
  }

  /** The page can see whether the strip shows, so that never depends on the words in it. */
  place() {
    const { field, arrival, isBusy } = this.editor;
    if (!field || this.#dismissed !== this.#head) this.#dismissed = null;
    const wasShown = this.isShown;
    this.isShown = false;
    cancelAnimationFrame(this.#nextMove);
    if (this.#lingers) return;
    if (!field) return floating.remove();
    const { start, end, text } = field;
    const { letters } = this;
    const isInWord = /\p{L}/u.test(letters);
    const isBetweenWords = !letters && /[^\n]/.test(text.charAt(start - 1));
    const isWanted = arrival === "typed" ? isInWord || isBetweenWords : arrival === "moved" && isInWord;
    const isCode = ENDS_IN_CODE.test(this.editor.before.slice(-LONGEST_CODE));
    if (!isWanted || isCode || start !== end || isBusy || this.#dismissed !== null) return floating.hide();
    const move = () => {
      // The page may have drawn its text anew since it was read.
      const drawn = focusedField();
      const isSame = drawn?.text === text && drawn.start === start;
      this.isShown = isSame && floating.float(drawn, start - (letters.length || 1));
      if (!this.isShown) floating.hide();
    };
    if (wasShown) this.isShown = true;
    else move();
    // By the next frame, the page has resized or scrolled its field for the new text.
    this.#nextMove = requestAnimationFrame(move);
  }

  get #head() {
    const { before } = this.editor;
    return before.slice(0, before.length - this.letters.length);
  }

  #dress() {
    const { isOn, site, language, direction, count, textSize, contrast } = this.#briefing;
    root.style.setProperty("--size", `${textSize * 0.8}px`);
    root.style.setProperty("--count", String(count));
    root.classList.toggle("contrast", contrast);
    [root.dir, byId("strip").lang] = [direction ?? "", language];
    const [textContent, title] = isOn ? ["Off here", `Turn Predictor off on ${site}`] : ["Undo", ""];
    Object.assign(byId("switch"), { textContent, title });
  }
}
