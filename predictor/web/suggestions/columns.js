/** Paints the three maximum-likelihood columns. */
import { byId, make, percent, resize } from "../dom.js";

const MARKERS = new Map([
  ["</s>", ["end </s>", "The sentence ends here"]],
  ["<UNK>", ["rare <UNK>", "Any word too rare to be in the vocabulary"]],
]);
const whole = new Intl.NumberFormat("en");

/** @param {string} text */
const capitalized = (text) => text[0].toUpperCase() + text.slice(1);

const newColumn = () =>
  make(
    "div",
    { className: "column", role: "group" },
    make("h2", {}, make("span", {}), " ", make("span", { className: "formula" })),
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
function paint(element, { name, where, formula, note, rows }, take) {
  const [heading, list, caption] = /** @type {HTMLElement[]} */ ([...element.children]);
  element.ariaLabel = capitalized(name);
  heading.children[0].textContent = capitalized(where);
  heading.children[1].textContent = `${capitalized(name)}: ${formula}`;
  caption.textContent = rows.length ? "" : note;
  resize(list, rows.length, newRow).forEach((button, index) => {
    const { word, insert, probability, count, total } = rows[index];
    const [label, bar, chance, fraction] = /** @type {HTMLElement[]} */ ([...button.children]);
    [label.textContent, button.title] = MARKERS.get(word) ?? [word, word];
    bar.style.setProperty("--share", String(probability / rows[0].probability));
    chance.textContent = percent(probability, probability < 0.001 ? 3 : 1);
    fraction.textContent = `${whole.format(count)} / ${whole.format(total)}`;
    button.disabled = insert === null;
    button.onclick = () => insert && take(insert);
  });
}

/** The strip's first word, in plain words. @param {Column | undefined} column @param {Reply["about"]} about
 * @param {Suggestion | undefined} first @param {string} letters those typed of the word */
function explanation(column, about, first, letters) {
  const [corpus, blend] = [about?.corpus.replace(/^Your/, "your"), about?.blend];
  if (!column) return `The blend smooths and mixes. ${blend} Plain counting in ${corpus} gives these:`;
  const best = column.rows.find(({ insert }) => insert);
  if (!best) return `Counted in ${corpus}:`;
  const times = best.count === 1 ? "once" : `${whole.format(best.count)} times`;
  const counted = `In ${corpus}, ${column.where}, “${best.word}” came ${times} out of ${whole.format(best.total)}`;
  if (!letters || first?.[0] !== best.insert) return `${counted}.`;
  return `${counted}: ${percent(first[1])} of the words there that start with “${letters}”.`;
}

/**
 * @param {import("./predictions.js").Predictions} predictions @param {import("../editing/editor.js").Editor} editor
 * @param {import("./link.js").Link} link @param {() => string} source the model that the strip is from
 */
export function showColumns(predictions, editor, link, source) {
  /** @type {Reply["about"]} */
  let about;
  link.described.listen((latest) => (about = latest));
  link.busy.listen((busy) => (byId("columns").ariaBusy = String(busy)));
  link.paused.listen((reason) => (byId("columns").inert = reason !== ""));
  predictions.answered.listen(([{ strip, columns = [], unknown = [] }, before]) => {
    const chosen = columns.find(({ name }) => name === source());
    byId("why").textContent = explanation(chosen, about, strip[0], editor.rules.prefix(before));
    resize(byId("columns"), columns.length, newColumn).forEach((element, index) => {
      element.classList.toggle("chosen", columns[index] === chosen);
      paint(element, columns[index], (word) => editor.take(word, before));
    });
    const marked = unknown.flatMap((word) => [make("mark", {}, word), " "]);
    const verb =
      unknown.length === 1 ? "is not in the vocabulary and counts" : "are not in the vocabulary and count";
    byId("unknown").replaceChildren(...marked, unknown.length ? `${verb} as <UNK>` : "");
  });
}
