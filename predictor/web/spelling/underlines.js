/** Underlines the doubtful words in view, once each is finished. The lines lie over the box, not in its text. */
import { byId, make, resize } from "../dom.js";
import { difference } from "../editing/edits.js";
import { LONGEST_PARAGRAPH, placesOf } from "../editing/mirror.js";

const CHECK_AFTER_MS = 300;
/** How many characters around the part in view are checked. */
const MARGIN = 1500;

/** @param {string} text @param {number} place */
const paragraphLength = (text, place) =>
  (text.indexOf("\n", place) + 1 || text.length) - text.lastIndexOf("\n", place);

export class Underlines {
  /** The word that Check has stopped at. @type {Doubt | null} */
  current = null;
  /** @type {Doubt[]} */
  #marks = [];
  #text = "";
  #timer = 0;
  #frame = 0;
  #editor;
  #doubts;
  #settings;

  /** @param {import("../editing/editor.js").Editor} editor @param {import("./doubts.js").Doubts} doubts
   * @param {import("../settings.js").Settings} settings */
  constructor(editor, doubts, settings) {
    this.#editor = editor;
    this.#doubts = doubts;
    this.#settings = settings;
    const refresh = () => this.refresh();
    editor.changed.listen(refresh);
    editor.box.addEventListener("scroll", refresh);
    new ResizeObserver(refresh).observe(editor.box);
    settings.watch(refresh);
  }

  /** Move the lines with the text now, and check it soon. */
  refresh() {
    const { text } = this.#editor.writing.now;
    if (this.#marks.length && text !== this.#text) {
      const { from, to } = difference(this.#text, text);
      const shift = text.length - this.#text.length;
      this.#marks = this.#marks
        .filter(({ start, end }) => end <= from || to <= start)
        .map((mark) =>
          mark.start < to ? mark : { ...mark, start: mark.start + shift, end: mark.end + shift },
        );
    }
    this.#text = text;
    this.#frame ||= requestAnimationFrame(() => this.#paint());
    this.#timer ||= setTimeout(() => this.#check(), CHECK_AFTER_MS);
  }

  async #check() {
    const wanted = () => (this.#settings.values.underline ? this.#inView() : []);
    const isNews = await this.#doubts.learn(wanted());
    this.#timer = 0;
    // A passage that has changed meanwhile keeps its old lines until it is checked in turn.
    this.#marks = wanted().flatMap(
      (passage) =>
        this.#doubts.of(passage) ??
        this.#marks.filter(
          ({ start }) => passage.start <= start && start < passage.start + passage.text.length,
        ),
    );
    this.#paint();
    if (isNews) this.refresh();
  }

  /** The passages near the part in view, without a word that is still being typed at the end of one. */
  #inView() {
    const { box, writing, rules, before } = this.#editor;
    const { text, start: caret } = writing.now;
    const [top, bottom] = [box.scrollTop, box.scrollTop + box.clientHeight].map(
      (y) => (y / box.scrollHeight) * text.length,
    );
    const unfinished = writing.isBetweenWords ? 0 : rules.prefix(before).length;
    return this.#doubts
      .passages(text, top - MARGIN, bottom + MARGIN)
      .map(({ start, text }) => ({
        start,
        text: start + text.length === caret ? text.slice(0, text.length - unfinished).trimEnd() : text,
      }))
      .filter((passage) => passage.text && paragraphLength(text, passage.start) <= LONGEST_PARAGRAPH);
  }

  #paint() {
    this.#frame = 0;
    const { box, writing } = this.#editor;
    const caret = writing.isBetweenWords ? -1 : writing.now.start;
    const marks = this.#marks.filter(
      ({ start, end }) => (caret < start || end < caret) && start !== this.current?.start,
    );
    const places = placesOf(box, [...marks, ...(this.current ? [this.current] : [])]);
    const lines = places.flatMap((rects, index) =>
      rects.map((rect) => ({ rect, isCurrent: index === marks.length })),
    );
    resize(byId("underlines"), lines.length, () => make("span", {})).forEach((line, index) => {
      const { x, y, width, height } = lines[index].rect;
      line.classList.toggle("current", lines[index].isCurrent);
      line.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    });
  }
}
