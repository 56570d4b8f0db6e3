/** A passing message, which floats so that no key moves. */
import { byId, make, root } from "./dom.js";

const SHOWN_MS = 9000;

/**
 * @param {string} message
 * @param {{ label: string, run: () => void }} [action]
 */
export function notify(message, action) {
  const notice = byId("notice");
  const content = make("p", { className: "scan-row" }, make("span", {}, message));
  if (action) content.append(make("button", { onclick: action.run }, action.label));
  content.addEventListener("click", () => content.remove());
  // An open dialog covers everything outside it.
  const host = root.querySelector("dialog[open]") ?? root;
  if (notice.parentElement !== host) host.append(notice);
  notice.replaceChildren(content);
  setTimeout(() => content.remove(), SHOWN_MS);
}
