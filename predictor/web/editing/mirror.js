/** An invisible copy of the box's text that wraps as it does, since a text box will not say where its caret is. */
import { byId, make, setText } from "../dom.js";

/** The copy lays out a paragraph a second time, which past this length would slow every key. */
export const LONGEST_PARAGRAPH = 10_000;

/** Each paragraph has its own block, so that an edit lays out only that one again. @type {string[]} */
let paragraphs = [];

/** Bring the copy up to date, and give its blocks. @param {string} text */
export function mirror(text) {
  const [old, copy] = [paragraphs, byId("mirror")];
  paragraphs = text.split("\n");
  const shorter = Math.min(old.length, paragraphs.length);
  let [from, kept] = [0, 0];
  while (from < shorter && old[from] === paragraphs[from]) from++;
  while (from + kept < shorter && old.at(-1 - kept) === paragraphs.at(-1 - kept)) kept++;
  const blocks = [...copy.children];
  for (; from + kept < shorter; from++) setText(blocks[from], paragraphs[from]);
  for (const block of blocks.slice(from, old.length - kept)) block.remove();
  for (const paragraph of paragraphs.slice(from, paragraphs.length - kept))
    copy.insertBefore(make("div", {}, paragraph), blocks[old.length - kept] ?? null);
  return copy.children;
}

/** Scroll the box just enough to show its caret. @param {HTMLTextAreaElement} box */
export function revealCaret(box) {
  const { value, selectionEnd: caret, scrollHeight, clientHeight } = box;
  if (caret === value.length || scrollHeight <= clientHeight) {
    box.scrollTop = scrollHeight;
    return;
  }
  const lines = value.slice(0, caret).split("\n");
  const block = mirror(value)[lines.length - 1];
  // The character after the caret is on the caret's line even where the text wraps.
  const [letters, place] = [new Range(), lines[lines.length - 1].length];
  const text = /** @type {Text} */ (block.firstChild);
  letters.setStart(text, Math.max(0, Math.min(place, text.length - 1)));
  letters.setEnd(text, Math.min(place + 1, text.length));
  const { top, bottom } = [...letters.getClientRects()].at(-1) ?? block.getBoundingClientRect();
  const origin = byId("mirror").getBoundingClientRect().top - byId("mirror").scrollTop;
  const margin = Math.min((bottom - top) / 4, (clientHeight - (bottom - top)) / 2);
  const least = bottom + margin - origin - clientHeight;
  box.scrollTop = Math.min(Math.max(box.scrollTop, least), top - margin - origin);
}

/**
 * Where each stretch of the text is drawn, from the box's corner.
 * @param {HTMLTextAreaElement | HTMLInputElement} box @param {{ start: number, end: number }[]} stretches
 */
export function placesOf(box, stretches) {
  if (!stretches.length) return [];
  const [blocks, copy] = [mirror(box.value), byId("mirror")];
  let next = 0;
  const starts = paragraphs.map(({ length }) => {
    next += length + 1;
    return next - length - 1;
  });
  const origin = copy.getBoundingClientRect();
  const rise = origin.y + box.scrollTop - copy.scrollTop;
  return stretches.map(({ start, end }) => {
    const index = starts.findLastIndex((first) => first <= start);
    const [letters, text] = [new Range(), /** @type {Text} */ (blocks[index].firstChild)];
    if (end - starts[index] > text.length) return [];
    letters.setStart(text, start - starts[index]);
    letters.setEnd(text, end - starts[index]);
    return [...letters.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x - origin.x, y - rise, width, height),
    );
  });
}
