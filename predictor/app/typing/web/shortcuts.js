/** The physical keyboard's ways to take a suggestion, and to leave the box. */
import { byId, root } from "./dom.js";

// On a Mac, Option with a digit types a character.
const MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);
/** What a key reports while an input method has it, in browsers that end the composition first. */
const COMPOSING = 229;

/**
 * @param {HTMLTextAreaElement} box
 * @param {(index: number) => boolean} takeWord
 * @param {() => boolean} takeGhost
 */
export function bindShortcuts(box, takeWord, takeGhost) {
  byId("modifier").textContent = MAC ? "Ctrl" : "Alt";
  let leaving = false;

  /** @param {KeyboardEvent} event */
  const handled = ({ key, code, altKey, ctrlKey, metaKey, shiftKey }) => {
    if (shiftKey || metaKey || (MAC ? altKey : ctrlKey)) return false;
    if (altKey || ctrlKey) return /^Digit[1-9]$/.test(code) && takeWord(Number(code.at(-1)) - 1);
    if (key === "Tab") {
      // Even with nothing to take, Tab stays: the keys typed next would otherwise be lost.
      if (!leaving) takeWord(0);
      return !leaving;
    }
    return key === (box.matches(":dir(rtl)") ? "ArrowLeft" : "ArrowRight") && takeGhost();
  };
  box.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === COMPOSING) return;
    if (handled(event)) event.preventDefault();
    leaving = event.key === "Escape";
  });

  // Streamlit cannot see into the component, and would take "r" and "c" for its own shortcuts.
  for (const type of ["keydown", "keyup", "keypress"])
    root.addEventListener(type, (event) => event.stopPropagation());
}
