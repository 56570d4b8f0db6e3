/** Paints the three maximum-likelihood columns. */
import { byId, make, percent, resize } from "../dom.js";

const MARKERS = new Map([
  ["</s>", "The sentence ends here"],
  ["<UNK>", "Any word too rare to be in the vocabulary"],
]);
const whole = new Intl.NumberFormat("en");

const newColumn = () =>
  make(
    "div",
    { className: "column", role: "group" },
    make("h3", {}, make("span", {}), " ", make("span", { className: "formula" })),
    make("div", { className: "rows" }),
    make("p", { className: "muted" }),
  );

const newRow = () =>
  make(
    "button",
    {},
    make("bdi", {}),
    " ",
    make("span", { className: "bar" }),
    make("span", { className: "figure" }),
    " ",
    make("span", { className: "figure muted" }),
  );

/** @param {HTMLElement} element @param {Column} column @param {(word: string) => void} take */
function paint(element, { name, formula, note, rows }, take) {
  const [heading, list, caption] = /** @type {HTMLElement[]} */ ([...element.children]);
  element.ariaLabel = name;
  heading.children[0].textContent = name;
  heading.children[1].textContent = formula;
  caption.textContent = note;
  resize(list, rows.length, newRow).forEach((button, index) => {
    const { word, insert, probability, count, total } = rows[index];
    const [label, bar, chance, fraction] = /** @type {HTMLElement[]} */ ([...button.children]);
    label.textContent = word;
    bar.style.setProperty("--share", String(probability / rows[0].probability));
    chance.textContent = percent(probability, probability < 0.001 ? 3 : 1);
    fraction.textContent = `${whole.format(count)} / ${whole.format(total)}`;
    button.disabled = insert === null;
    button.title = MARKERS.get(word) ?? word;
    button.onclick = () => insert && take(insert);
  });
}

/** @param {import("./predictions.js").Predictions} predictions @param {import("../editing/editor.js").Editor} editor */
export function showColumns(predictions, editor) {
  predictions.answered.listen(([{ columns, unknown }, before]) => {
    resize(byId("columns"), columns.length, newColumn).forEach((element, index) => {
      paint(element, columns[index], (word) => editor.take(word, before));
    });
    const marked = unknown.flatMap((word) => [make("mark", {}, word), " "]);
    const verb =
      unknown.length === 1 ? "is not in the vocabulary and counts" : "are not in the vocabulary and count";
    byId("unknown").replaceChildren(...marked, unknown.length ? `${verb} as <UNK>` : "");
  });
}
