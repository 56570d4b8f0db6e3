/** Names the files that are too large to send. The server never hears of them, and Streamlit only hints. */

const UPLOADER = '[data-testid="stSidebar"] [data-testid="stFileUploader"]';

/** @param {Component<[number, number]>} component */
export default function mount({ data: [megabytes, bytes], parentElement }) {
  /** @param {Event} event */
  const report = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (!input.closest(UPLOADER)) return;
    for (const old of parentElement.querySelectorAll(".input-error")) old.remove();
    for (const file of (event instanceof DragEvent ? event.dataTransfer : input)?.files ?? []) {
      if (file.size <= bytes) continue;
      const message = document.createElement("div");
      message.className = "input-error";
      message.role = "alert";
      message.textContent = `${file.name} is over the limit of ${megabytes} MB. Use a smaller part of it.`;
      parentElement.append(message);
    }
  };
  // This runs again whenever the limit changes, without cleaning up first.
  globalThis.predictorSizeGuard?.abort();
  const listening = new AbortController();
  globalThis.predictorSizeGuard = listening;
  for (const type of ["change", "drop"]) {
    document.addEventListener(type, report, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}
