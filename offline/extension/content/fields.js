/** Reads and edits a page's field, of whichever kind, as a plain text with a selection. */
import { byId } from "../../../predictor/web/dom.js";
import { placesOf } from "../../../predictor/web/editing/mirror.js";
import { focusedElement } from "./suitable.js";

/**
 * A field as it stands now. Of rich text it has the caret's paragraph alone, so a key costs the same in a long one.
 * @typedef {object} PageField
 * @property {HTMLElement} element
 * @property {Element} holder What the text is in: the element, or the paragraph.
 * @property {string} text
 * @property {number} start
 * @property {number} end
 * @property {number} room The most characters that it takes.
 * @property {(from: number, to: number) => void} select
 * @property {(index: number) => DOMRect | undefined} placeOf Where a character is drawn in the frame.
 */

/** What decides where a text box breaks its lines. */
const LAYOUT =
  /^(font-|padding-|text-(align|indent|transform|wrap)|(letter|word)-spacing|line-height|direction|tab-size|white-space|word-break|overflow-wrap|unicode-bidi)/;
/** @type {string[] | undefined} */
let layoutNames;
/** Stands for a picture, a mention or the like, which no edit may reach into. */
const OBJECT = "\ufffc";
/** Editors hold the caret in place with characters of no width. */
const VISIBLE_RUNS = /[^\u200b\u2060\ufeff]+/g;

/** @returns {PageField | null} */
export function focusedField() {
  const element = focusedElement();
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)
    return plainField(element);
  return element && richField(element);
}

/**
 * Replace some text as a key would, so that the page's editor and its undo take part.
 * @param {PageField} field @param {import("../../../predictor/web/editing/edits.js").Change} change
 */
export function applyChange({ element, select, start, end }, { from, to, text }) {
  // Selecting drops a style, such as bold, that was turned on for the next word.
  if (from !== start || to !== end) select(from, to);
  // The editor may have drawn its text anew, or put the selection elsewhere.
  const field = focusedField();
  if (field?.element !== element || field.start !== from || field.end !== to) return;
  const targetRanges = element.isContentEditable ? selectedRanges(element) : [];
  // The browser announces only real keys, and some editors make each edit themselves from the announcement.
  const input = { inputType: "insertText", data: text, targetRanges };
  const event = new InputEvent("beforeinput", { ...input, bubbles: true, cancelable: true, composed: true });
  if (element.dispatchEvent(event)) document.execCommand("insertText", false, text);
}

/** @param {HTMLInputElement | HTMLTextAreaElement} box @returns {PageField} */
function plainField(box) {
  return {
    element: box,
    holder: box,
    text: box.value,
    start: box.selectionStart ?? 0,
    end: box.selectionEnd ?? 0,
    room: box.maxLength < 0 ? Infinity : box.maxLength,
    select: (from, to) => box.setSelectionRange(from, to),
    placeOf(index) {
      const [style, copy] = [getComputedStyle(box), byId("mirror").style];
      layoutNames ??= [...style].filter((name) => LAYOUT.test(name));
      const values = layoutNames.map((name) => [name, style.getPropertyValue(name)]);
      for (const [name, value] of values) copy.setProperty(name, value);
      const isLine = box instanceof HTMLInputElement;
      Object.assign(copy, { width: `${box.clientWidth}px` }, isLine && { whiteSpace: "pre" });
      const [[letter]] = placesOf(box, [{ start: index, end: index + 1 }]);
      if (!letter) return undefined;
      const { x, y, width } = box.getBoundingClientRect();
      const scale = width / box.offsetWidth;
      const [top, height] = isLine ? [0, box.offsetHeight] : [box.clientTop + letter.y, letter.height];
      const left = box.clientLeft + letter.x - box.scrollLeft;
      return new DOMRect(x + left * scale, y + top * scale, letter.width * scale, height * scale);
    },
  };
}

/** @param {Element} element */
const isInline = (element) => /^(inline|contents|ruby)/.test(getComputedStyle(element).display);

/** @param {HTMLElement} element @returns {PageField | null} */
function richField(element) {
  const [caret] = selectedRanges(element);
  if (!caret || !element.contains(caret.startContainer)) return null;
  const { startContainer } = caret;
  let holder = /** @type {HTMLElement} */ (
    startContainer instanceof Text ? startContainer.parentNode : startContainer
  );
  if (!holder.isContentEditable) return null;
  while (holder !== element && isInline(holder)) holder = /** @type {HTMLElement} */ (holder.parentNode);

  /** Where each stretch of the text stands in the page. @type {{ at: number, node: Node, offset: number, length: number }[]} */
  const runs = [];
  let [text, start, end] = ["", 0, 0];
  for (const [node, offset, part] of partsOf(holder)) {
    const isText = node instanceof Text;
    /** @type {(container: Node, place: number) => number} */
    const countBefore = (container, place) => {
      if (container === node && isText) return Math.max(0, Math.min(place - offset, part.length));
      const point = new Range();
      point.setStart(container, place);
      return point.comparePoint(node, 0) < 0 ? part.length : 0;
    };
    start += countBefore(caret.startContainer, caret.startOffset);
    end += countBefore(caret.endContainer, caret.endOffset);
    if (isText) runs.push({ at: text.length, node, offset, length: part.length });
    text += part;
  }
  // A last line break shows nothing. It only props an empty line open.
  text = text.replace(/\n$/, "");

  /** Letters on the border of two runs belong to the one that holds them, and a caret to the one before it.
   * @param {number} from @param {number} to */
  const rangeOf = (from, to) => {
    const last = runs.find(({ at, length }) => at <= to && to <= at + length);
    const first = from < to ? runs.findLast(({ at }) => at <= from) : last;
    const range = new Range();
    range.setStart(startContainer, caret.startOffset);
    if (!first || !last) return range;
    range.setStart(first.node, Math.min(from - first.at, first.length) + first.offset);
    range.setEnd(last.node, to - last.at + last.offset);
    return range;
  };
  return {
    ...{ element, holder, text, room: Infinity },
    ...{ start: Math.min(start, text.length), end: Math.min(end, text.length) },
    select(from, to) {
      const { startContainer, startOffset, endContainer, endOffset } = rangeOf(from, to);
      getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
      // The browser would tell the editor too late.
      document.dispatchEvent(new Event("selectionchange"));
    },
    placeOf: (index) => rangeOf(index, index + 1).getClientRects()[0],
  };
}

/** @param {HTMLElement} element */
function selectedRanges(element) {
  const tree = element.getRootNode();
  return getSelection()?.getComposedRanges({ shadowRoots: tree instanceof ShadowRoot ? [tree] : [] }) ?? [];
}

/** A paragraph's text, piece by piece. @param {Element} parent @returns {Generator<[Node, number, string]>} */
function* partsOf(parent) {
  const keepsLines = getComputedStyle(parent).whiteSpaceCollapse !== "collapse";
  for (const node of parent.childNodes) {
    if (node instanceof Text) {
      const shown = node.data.replace(keepsLines ? /\u00a0/g : /[\u00a0\n\t]/g, " ");
      for (const { 0: run, index } of shown.matchAll(VISIBLE_RUNS)) yield [node, index, run];
    } else if (node instanceof Element && node.ariaHidden !== "true") {
      if (node instanceof HTMLBRElement || !isInline(node)) yield [node, 0, "\n"];
      else if (node.matches(":read-only, img")) yield [node, 0, OBJECT];
      else yield* partsOf(node);
    }
  }
}
