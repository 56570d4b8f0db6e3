/** The strip's place on a page: beside the caret, above all else, and closed to the page's scripts. */
import { byId, make, root } from "../../../predictor/web/dom.js";
import { numbered, showStrip } from "../../../predictor/web/suggestions/strip.js";

const [GAP_PX, AHEAD_PX, SMALLEST_CONTROL_PX] = [4, 16, 24];
const CONTROLS = "button, input, select, :read-write, [role=button], [role=listbox], [role=menu]";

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
  // The page can measure how far a button moves, and so how long a word is. One laid out afresh has not moved.
  predictions.offered.listen(() => {
    strip.hidden = true;
    void getComputedStyle(strip).display;
    strip.hidden = false;
  });
  // Nor could a live region be hidden from window.find().
  showStrip(predictions, numbered, (news) => host.matches(":popover-open") && root.ariaNotify?.(news), true);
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

  const [word, last] = [index, field.start - 1].map((at) => seenFromOutside(field.placeOf(at), around));
  if (!word || !last) return false;
  const { width: across = 0, height: down = 0 } = visualViewport ?? {};
  const { offsetWidth: width, offsetHeight: height } = root;
  const isRtl = root.dir === "rtl";
  const x = Math.max(0, Math.min(isRtl ? word.right - width : word.left, across - width));
  const [above, below] = [word.top - GAP_PX - height, last.bottom + GAP_PX].map((y) => [x, y]);
  const ahead = [
    isRtl ? last.left - width - AHEAD_PX : last.right + AHEAD_PX,
    Math.max(0, Math.min(last.top + (last.height - height) / 2, down - height)),
  ];
  // Under a field of one line, the page or the browser may list choices of its own.
  const spots = field.element.matches("input, [role=combobox]") ? [above, below] : [below, above];
  if (field.start === field.text.length) spots.push(ahead);
  const spot = spots.find(
    ([left, top]) =>
      Math.min(left, top, across - width - left, down - height - top) >= 0 &&
      !coversControl(page, new DOMRect(left, top, width, height), around),
  );
  if (spot) root.style.translate = spot.map((pixels) => `${Math.round(pixels)}px`).join(" ");
  return Boolean(spot);
}

/** A letter's place in the outermost frame, or null if it is scrolled out of view.
 * @param {DOMRect | undefined} letter @param {Element[]} around */
function seenFromOutside(letter, around) {
  if (!letter) return null;
  const place = DOMRect.fromRect(letter);
  for (const each of around) {
    const { x, y, right } = each.getBoundingClientRect();
    if (each.matches("iframe, frame"))
      [place.x, place.y] = [place.x + x + each.clientLeft, place.y + y + each.clientTop];
    const tree = /** @type {Document | ShadowRoot} */ (each.getRootNode());
    const across = Math.max(x + GAP_PX, Math.min(place.x, right - GAP_PX));
    const found = tree.elementsFromPoint(across, place.y + place.height / 2);
    if (!found.some((element) => each.contains(element))) return null;
  }
  return place;
}

/** A click meant for Send, or for the next field, would take a word. A tall field still shows.
 * @param {Document} page @param {DOMRect} strip @param {Element[]} around */
function coversControl(page, { left, right, top, height }, around) {
  /** @param {Element} found */
  const isHidden = (found) =>
    found.matches(CONTROLS) &&
    !around.some((each) => each.contains(found) || found.contains(each)) &&
    !(found.matches(":read-write") && found.clientHeight > 2 * height);
  for (let x = left; x < right; x += SMALLEST_CONTROL_PX)
    if (page.elementsFromPoint(x, top + height / 2).some(isHidden)) return true;
  return false;
}

/** A narrow strip leaves some words out. @param {number} index */
export const hasRoomFor = (index) => !byId("strip").children[index]?.hasAttribute("hidden");

export function hide() {
  if (host.matches(":popover-open")) host.hidePopover();
}

export const remove = () => host.remove();

/** Whether a press is on the strip. @param {Event} event */
export const isOnStrip = (event) => event.composedPath().includes(host);

/** @param {MouseEvent} event */
export const buttonUnder = ({ clientX, clientY }) =>
  shadow.elementFromPoint(clientX, clientY)?.closest("button");
