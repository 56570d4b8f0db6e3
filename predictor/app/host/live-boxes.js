/** Streamlit applies a text area only when it is left, or on Ctrl+Enter. This presses that at each pause. */

const PAUSE_MS = 250;

/** @param {Component<undefined>} component */
export default function mount({ setTriggerValue }) {
  let timer = 0;
  /** @param {Event} event */
  const applySoon = (event) => {
    const box = /** @type {HTMLTextAreaElement} */ (event.target);
    if (!box.closest(".st-key-scratch-boxes")) return;
    clearTimeout(timer);
    if (event instanceof InputEvent && event.isComposing) return;
    const press = new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true });
    // A lost connection disables the box. Streamlit keeps the edit, but sends it only with the next run.
    const apply = (wasLost = false) => {
      if (box.disabled && box.isConnected) {
        timer = setTimeout(apply, PAUSE_MS, true);
        return;
      }
      box.dispatchEvent(press);
      if (wasLost) setTriggerValue("return", true);
    };
    timer = setTimeout(apply, PAUSE_MS);
  };
  globalThis.predictorLiveBoxes?.abort();
  const listening = new AbortController();
  globalThis.predictorLiveBoxes = listening;
  for (const type of ["input", "compositionend"]) document.addEventListener(type, applySoon, listening);
}
