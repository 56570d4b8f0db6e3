/** One message at a time, in a row of its own. It covers nothing, and no clock takes it away. */
import { byId, make } from "./dom.js";

/** What each of a message's buttons does, by label. @typedef {Record<string, () => void>} Actions */

/** A message that stays until it is answered. @param {string} message @param {Actions} actions */
export function notify(message, actions = { OK: () => {} }) {
  const buttons = Object.entries(actions).map(([label, onclick]) => make("button", { onclick }, label));
  const content = make("p", { className: "scan-row" }, make("span", {}, message), ...buttons);
  content.style.setProperty("--letters", String(message.length));
  for (const button of buttons) button.addEventListener("click", () => content.remove());
  byId("notice").replaceChildren(content);
  return content;
}

/** A message that also goes when the user moves on. @param {string} message @param {Actions} [actions] */
export function mention(message, actions) {
  notify(message, actions).classList.add("passing");
}

export function dropMention() {
  byId("notice").querySelector(".passing")?.remove();
}
