/** Shows a confident continuation in grey after the text, on an invisible copy that wraps as the box does. */
import { byId } from "./dom.js";

export class Ghost {
  /** The text with its continuation, so that typing along with it keeps it up. */
  #foreseen = "";
  #asked = "";
  #editor;

  /** @param {import("./editor.js").Editor} editor @param {import("./predictions.js").Predictions} predictions */
  constructor(editor, predictions) {
    this.#editor = editor;
    predictions.answered.listen(([{ ghost }, before]) => {
      this.#asked = before;
      this.#foreseen = ghost && before + ghost;
      this.#paint();
    });
    editor.changed.listen(() => this.#paint());
    editor.box.addEventListener("scroll", () => this.#paint());
    byId("ghost").addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.take();
    });
  }

  get #text() {
    const { before, box } = this.#editor;
    const applies =
      before === box.value && before.startsWith(this.#asked) && this.#foreseen.startsWith(before);
    return applies ? this.#foreseen.slice(before.length).trimEnd() : "";
  }

  /** Take the continuation, and say whether there was one. */
  take() {
    const text = this.#text;
    const { before, edits } = this.#editor;
    if (text) this.#editor.take((edits.prefix(before) + text).trim());
    return text !== "";
  }

  #paint() {
    const text = this.#text;
    const { box } = this.#editor;
    byId("mirrored").textContent = text && box.value;
    byId("ghost").textContent = text;
    if (text) byId("mirror").scrollTop = box.scrollTop;
  }
}
