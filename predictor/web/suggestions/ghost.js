/** Shows a confident continuation in grey after the text. */
import { byId, make } from "../dom.js";
import { LONGEST_PARAGRAPH, mirror } from "../editing/mirror.js";

export class Ghost {
  /** The text with its continuation, so that typing along with it keeps it up. */
  #foreseen = "";
  #asked = "";
  #label = make("span", { id: "ghost" });
  #editor;

  /** @param {import("../editing/editor.js").Editor} editor @param {import("./predictions.js").Predictions} predictions */
  constructor(editor, predictions) {
    this.#editor = editor;
    predictions.answered.listen(([{ ghost }, before]) => {
      this.#asked = before;
      const paragraph = before.length - before.lastIndexOf("\n");
      this.#foreseen = ghost && paragraph <= LONGEST_PARAGRAPH ? before + ghost : "";
      this.#paint();
    });
    editor.changed.listen(() => this.#paint());
    editor.box.addEventListener("scroll", () => this.#paint());
    this.#label.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.take();
    });
  }

  get #text() {
    const { before, box } = this.#editor;
    const applies =
      before === box.value && this.#foreseen.startsWith(before) && before.startsWith(this.#asked);
    return applies ? this.#foreseen.slice(before.length).trimEnd() : "";
  }

  /** Take the continuation, and say whether there was one. */
  take() {
    const text = this.#text;
    const { before, rules } = this.#editor;
    if (text) this.#editor.take((rules.prefix(before) + text).trim());
    return text !== "";
  }

  #paint() {
    const { box } = this.#editor;
    this.#label.textContent = this.#text;
    if (!this.#label.textContent) return this.#label.remove();
    const blocks = mirror(box.value);
    blocks[blocks.length - 1].append(this.#label);
    byId("mirror").scrollTop = box.scrollTop;
  }
}
