/** Runs in every frame of every page, and does next to nothing until someone goes to a field. */
import { focusedElement, notePasswords } from "./suitable.js";

/** @param {Event} event */
async function wake(event) {
  notePasswords(event);
  const element = event.isTrusted && focusedElement();
  // The build keeps that in this file, but none of it runs until now.
  if (element) (await import("./events.js")).attend(element);
}

function listen() {
  for (const type of ["focusin", "pointerdown", "keydown"]) addEventListener(type, wake, true);
}

listen();
// An editor that writes its frame with document.open() removes every listener.
new MutationObserver(listen).observe(document, { childList: true });
