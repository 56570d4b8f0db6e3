/** The strip's place on a page: beside the caret, above all else, and closed to the page's scripts. */
import { byId, make, root } from "../../../predictor/web/dom.js";
import { numbered, showStrip } from "../../../predictor/web/suggestions/strip.js";

const [GAP_PX, SMALLEST_CONTROL_PX] = [4, 24];
const CONTROLS = "button, input, select, [role=button], [role=listbox], [role=menu]";

const host = make("div", { popover: "manual" });
const shadow = host.attachShadow({ mode: "closed" });
root.classList.add("floating");
// window.find() looks into a closed shadow root, but not at what is inert.
root.append(
  make(
    "div",
    { id: "offer" },
    make("div", { id: "strip", role: "group", ariaLabel: "Suggestions" }),
    make("div", { id: "empty" }, make("p", { id: "strip-note", inert: true })),
  ),
  make("button", { id: "switch", tabIndex: -1 }),
  make("div", { id: "mirror", inert: true }),
);
shadow.append(root);

/** @param {import("../../../predictor/web/suggestions/predictions.js").Predictions} predictions */
export function showWords(predictions) {
  const strip = byId("strip");
  // The page can measure how far a button moves, and so how long a word is. New buttons have not moved.
  predictions.offered.listen(() => strip.replaceChildren());
  // Nor could a live region be hidden from window.find().
  showStrip(predictions, numbered, (news) => host.matches(":popover-open") && root.ariaNotify?.(news));
  predictions.offered.listen(() => {
    for (const word of strip.querySelectorAll("bdi")) {
      word.inert = true;
      Object.assign(word.parentElement ?? {}, { ariaLabel: word.textContent, tabIndex: -1 });
    }
  });
  predictions.show();
}

/** The field, then each shadow host and frame around it, as far out as the site is the same.
 * @param {Element} element @returns {Element[]} */
function enclosures(element) {
  const tree = /** @type {ShadowRoot} */ (element.getRootNode());
  const outer = tree.host ?? element.ownerDocument.defaultView?.frameElement;
  return [element, ...(outer ? enclosures(outer) : [])];
}

/** Where a field's strip goes: as far out as it can, since a frame may be small, or be the editor's own document.
 * @param {Element} element */
export const homeWindow = (element) => enclosures(element).at(-1)?.ownerDocument.defaultView ?? window;

/**
 * Show the strip beside the character at `index`, and say whether it could be.
 * @param {import("./fields.js").PageField} field @param {number} index
 */
export function float(field, index) {
  const around = enclosures(field.element);
  const { document: page, visualViewport, CSSStyleSheet } = homeWindow(field.element);
  // Outside an open dialog nothing can be pressed, or a press closes it.
  const parent =
    around
      .filter((each) => each.ownerDocument === page)
      .map((each) => each.parentElement?.closest(":modal, :popover-open"))
      .find(Boolean) ?? page.documentElement;
  if (page.body?.isContentEditable || parent.matches(":read-write")) return false;
  if (host.parentNode !== parent) parent.append(host);
  // Firefox lets a page's policy block a style element, but not this.
  if (!shadow.adoptedStyleSheets.length) {
    shadow.adoptedStyleSheets = [new CSSStyleSheet()];
    shadow.adoptedStyleSheets[0].replaceSync(BUILD.styles);
  }
  if (!host.matches(":popover-open")) host.showPopover();

  const letter = field.placeOf(index);
  const place = letter && seenFromOutside(letter, around);
  const { width: across = 0, height: down = 0 } = visualViewport ?? {};
  if (!place || place.bottom < 0 || place.top > down) return false;

  const { offsetWidth: width, offsetHeight: height } = root;
  const x = Math.max(
    0,
    Math.min(byId("strip").dir === "rtl" ? place.right - width : place.left, across - width),
  );
  const [above, below] = [place.top - GAP_PX - height, place.bottom + GAP_PX];
  // Under a field of one line, the page or the browser may list choices of its own.
  const isFree = () =>
    !field.element.matches("input, [role=combobox]") && !coversControl(page, x, below + height / 2, width);
  const y = above < 0 || (below + height <= down && isFree()) ? below : above;
  root.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  return true;
}

/** A letter's place in the outermost frame, or null if it is scrolled out of view.
 * @param {DOMRect} letter @param {Element[]} around */
function seenFromOutside(letter, around) {
  const place = DOMRect.fromRect(letter);
  for (const each of around) {
    const { x, y, bottom } = each.getBoundingClientRect();
    const isFrame = each.matches("iframe, frame");
    if (isFrame) [place.x, place.y] = [place.x + x + each.clientLeft, place.y + y + each.clientTop];
    const clips = isFrame || getComputedStyle(each).overflowY !== "visible";
    if (clips && (place.bottom < y || place.top > bottom)) return null;
  }
  return place;
}

/** Whether Send, or the like, is along this line. @type {(page: Document, x: number, y: number, width: number) => boolean} */
function coversControl(page, x, y, width) {
  const points = Array.from(
    { length: width / SMALLEST_CONTROL_PX },
    (_, step) => x + step * SMALLEST_CONTROL_PX,
  );
  return points.some((point) => page.elementsFromPoint(point, y).some((found) => found.matches(CONTROLS)));
}

export function hide() {
  if (host.matches(":popover-open")) host.hidePopover();
}

export const remove = () => host.remove();

/** Whether a press is on the strip. @param {Event} event */
export const isOnStrip = (event) => event.composedPath().includes(host);

/** @param {MouseEvent} event */
export const buttonUnder = ({ clientX, clientY }) =>
  shadow.elementFromPoint(clientX, clientY)?.closest("button");
