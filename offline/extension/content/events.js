/** What the user does in a frame. Events that a script made are ignored, and only the strip's own are kept from the page. */
import { isComposed, slotOf } from "../../../predictor/web/editing/shortcuts.js";
import { Assistant } from "./assistant.js";
import { buttonUnder, hasRoomFor, homeWindow, isOnStrip, remove } from "./floating.js";
import { Line } from "./line.js";

const PRESSES = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick", "pointercancel"];
/** A field of one line, or one whose own menu is open. */
const NEEDS_TAB = "input, [aria-multiline=false], [aria-expanded=true]";

const line = new Line();
/** There is none, and so no field is read, until the hub has said whether this site is on. @type {Assistant} */
let assistant;

line.heard.listen((news) => {
  if (news.briefing) assistant ??= new Assistant(line, news.briefing);
  assistant.hear(news);
});

/** @param {Event} event */
function keep(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { editor, predictions } = assistant;
  const { key, altKey, ctrlKey, metaKey, shiftKey, repeat } = event;
  if (isComposed(event)) return;
  editor.expect(key === "Backspace" || key === "Delete");
  assistant.moveOn();
  if (key === "Enter") editor.finish();
  if (!assistant.isShown) return;
  const isPlain = !(altKey || ctrlKey || metaKey || shiftKey);
  const { length } = predictions.offer.strip;
  const isTabOurs = assistant.canFinishWord && !editor.field?.element.matches(NEEDS_TAB);
  const slot = slotOf(event);
  if (0 <= slot && slot < length) hasRoomFor(slot) && predictions.take(slot);
  else if (key === "Tab" && isPlain && isTabOurs && !repeat) predictions.takeFirst();
  else if (key === "Escape" && isPlain) assistant.dismiss();
  else return;
  keep(event);
}

/** @param {InputEvent} event */
function onBeforeInput(event) {
  const { editor } = assistant;
  const { inputType, data: text } = event;
  if (inputType.startsWith("delete")) editor.expect(true);
  else if (inputType === "historyUndo") editor.expectUndo();
  else if (text && inputType === "insertCompositionText") editor.expectComposed(text);
  else if (
    text &&
    inputType === "insertText" &&
    !editor.isBusy &&
    editor.expectKey(text) &&
    event.cancelable
  ) {
    keep(event);
    editor.do({ kind: "type", text });
  }
}

/** The page hears nothing of a press on the strip, so its field keeps the focus and its menus stay open.
 * @param {MouseEvent} event */
function onPress(event) {
  const { editor, predictions } = assistant;
  if (isOnStrip(event)) {
    keep(event);
    if (event.type === "pointerdown") predictions.hold("press", true);
    if (event.type === "click") {
      editor.read();
      buttonUnder(event)?.onclick?.(/** @type {PointerEvent} */ (event));
    }
  } else if (event.type === "pointerdown") {
    editor.expect(false);
    assistant.moveOn();
  }
  if (/click|cancel/.test(event.type)) predictions.hold("press", false);
}

/** @param {boolean} isComposing */
const onComposition = (isComposing) => () => {
  const { editor } = assistant;
  editor.read();
  editor.isBusy = isComposing;
  editor.read();
  assistant.place();
};

const read = () => assistant.editor.read();
const place = () => assistant.place();

/** @type {Record<string, (event: any) => void>} */
const HANDLERS = {
  ...Object.fromEntries(PRESSES.map((type) => [type, onPress])),
  ...{ input: read, selectionchange: read, keyup: read, focus: read, blur: read, visibilitychange: read },
  ...{ scroll: place, resize: place },
  keydown: onKey,
  beforeinput: onBeforeInput,
  compositionstart: onComposition(true),
  compositionend: onComposition(false),
  pagehide() {
    assistant.editor.finish();
    line.close();
    remove();
  },
};

/** @param {Event} event */
function handle(event) {
  // Chromium's own compositionend is not marked as trusted. A made-up one can only have the field read.
  if (assistant && (event.isTrusted || event.type === "compositionend")) HANDLERS[event.type](event);
}

/** Start on a field. Doing so again does no harm. @param {HTMLElement} element */
export function attend(element) {
  line.open();
  /** @type {(target: EventTarget, types: string[]) => void} */
  const listen = (target, types) => {
    for (const type of types) target.addEventListener(type, handle, true);
  };
  listen(window, Object.keys(HANDLERS));
  listen(homeWindow(element), [...PRESSES, "scroll", "resize"]);
  // These do not leave a shadow root.
  if (element.getRootNode() !== document)
    listen(element.getRootNode(), ["selectionchange", "scroll", "focus", "blur"]);
}
