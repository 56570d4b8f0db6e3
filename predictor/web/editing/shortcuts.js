/** The physical keyboard's ways to take a suggestion, to undo, and to leave the box. */
import { byId, root } from "../dom.js";

// On a Mac, Option with a digit types a character.
const MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);
export const MODIFIER = MAC ? "Ctrl" : "Alt";
/** What a key reports while an input method has it, in browsers that end the composition first. */
const COMPOSING = 229;
/** Keys that can wait their turn behind a Tab. */
const PATIENT = /^(.|Backspace|Enter|Tab|Shift|CapsLock|Control|Meta|Alt|AltGraph)$/u;

/** @param {KeyboardEvent} event */
export const isComposed = (event) => event.isComposing || event.keyCode === COMPOSING;

/** The place on the strip that a key takes, or -1. @param {KeyboardEvent} event */
export function slotOf({ code, altKey, ctrlKey, metaKey, shiftKey }) {
  const isHeld = !shiftKey && !metaKey && ctrlKey === MAC && altKey !== MAC;
  return isHeld && /^Digit[1-9]$/.test(code) ? Number(code.at(-1)) - 1 : -1;
}

/**
 * @param {import("./editor.js").Editor} editor
 * @param {import("../suggestions/predictions.js").Predictions} predictions
 * @param {import("../suggestions/ghost.js").Ghost} [ghost]
 */
export function bindShortcuts(editor, predictions, ghost) {
  const { box } = editor;
  byId("modifier").textContent = MODIFIER;
  let leaving = false;

  /** What a key does in place of its usual work. @param {KeyboardEvent} event */
  const commandOf = (event) => {
    const { key, code, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (!altKey && (MAC ? metaKey : ctrlKey)) {
      // A layout in another script has its shortcuts where the Latin letters would be.
      const letter = /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
      if (letter === "z") return () => (shiftKey ? editor.redo() : editor.undo());
      return letter === "y" && !MAC ? () => editor.redo() : null;
    }
    // Even with nothing to take, these keys are ours: the keys typed next would otherwise go astray.
    if (slotOf(event) >= 0) return () => predictions.take(slotOf(event));
    if (altKey || ctrlKey || metaKey || shiftKey) return null;
    return key === "Tab" && !leaving ? () => editor.inTurn(() => predictions.takeFirst()) : null;
  };
  box.addEventListener("keydown", (event) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const isComposing = isComposed(event);
    const command = isComposing ? null : commandOf(event);
    const isShortcut = (ctrlKey || metaKey || altKey) && !/^(Control|Meta|Alt)/.test(key);
    if (!command && (isComposing || isShortcut || !PATIENT.test(key))) editor.stopWaiting();
    if (isComposing) return;
    editor.readSelection(); // The browser may not have reported the last arrow key yet.
    if (!(event.repeat && key === "Tab")) command?.(); // A Tab held too long takes one word.
    const isForward = key === (box.matches(":dir(rtl)") ? "ArrowLeft" : "ArrowRight");
    if (command || (isForward && !(altKey || ctrlKey || metaKey || shiftKey) && ghost?.take()))
      event.preventDefault();
    leaving = key === "Escape";
  });

  // After a choice on the page, typing goes on. Only someone who is arrowing through a list stays in it.
  for (const control of root.querySelectorAll("#tools [name]")) {
    let isArrowing = false;
    control.addEventListener("pointerdown", () => {
      isArrowing = false;
    });
    control.addEventListener("keydown", (event) => {
      const { key } = /** @type {KeyboardEvent} */ (event);
      isArrowing = key.startsWith("Arrow");
      if (/^\S$/u.test(key)) editor.focus();
    });
    control.addEventListener("change", () => isArrowing || editor.focus());
  }
}
