/** Follows Streamlit's own view of the connection, and stops its error dialog from taking the keyboard. */
import { root } from "./dom.js";

const STATE = "data-test-connection-state";

/** @param {import("./link.js").Link} link @param {import("./editor.js").Editor} editor */
export function watchConnection(link, editor) {
  const app = document.querySelector(`[${STATE}]`);
  if (!app) return;
  const dialogs = new MutationObserver(() => {
    const close = document.querySelector('[role="dialog"] button[aria-label="Close"]');
    if (!(close instanceof HTMLElement) || !root.isConnected) return;
    close.click();
    queueMicrotask(() => editor.focus());
  });
  new MutationObserver(() => {
    if (app.getAttribute(STATE) === "CONNECTED") {
      dialogs.disconnect();
      link.retry();
    } else {
      dialogs.observe(document.body, { childList: true, subtree: true });
      link.paused.emit("Suggestions are paused: no connection. You can keep typing.");
    }
  }).observe(app, { attributeFilter: [STATE] });
}
