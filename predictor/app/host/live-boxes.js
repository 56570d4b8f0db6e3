/** Streamlit applies a text area only when it is left, or on Ctrl+Enter. This presses that at each pause. */

const PAUSE_MS = 250;

export default function mount() {
  let timer = 0;
  /** @param {Event} event */
  const applySoon = (event) => {
    const box = /** @type {HTMLElement} */ (event.target);
    if (!box.closest(".st-key-scratch-boxes")) return;
    clearTimeout(timer);
    if (event instanceof InputEvent && event.isComposing) return;
    const press = new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true });
    timer = setTimeout(() => box.dispatchEvent(press), PAUSE_MS);
  };
  globalThis.predictorLiveBoxes?.abort();
  const listening = new AbortController();
  globalThis.predictorLiveBoxes = listening;
  for (const type of ["input", "compositionend"]) document.addEventListener(type, applySoon, listening);
}
