/** Puts the keyboard on a Streamlit page, with the wire as its transport. */
import { root, Signal } from "../../web/dom.js";
import { focus, show } from "../../web/main.js";

/** @type {import("../../web/suggestions/link.js").Transport} */
const transport = {
  send(request) {
    const wire = globalThis.predictorWire;
    if (!wire?.parentElement.isConnected) return false;
    wire.setStateValue("request", request);
    return true;
  },
  reply: new Signal(),
  status: new Signal(),
};

addEventListener("predictor-reply", () => {
  const reply = globalThis.predictorWire?.data[0];
  // A wire with no reply has just been drawn, and has heard nothing from us.
  if (reply) transport.reply.emit(reply);
  else transport.status.emit("connected");
});

// Streamlit's error dialog would take the keyboard, and an app has no setting to turn it off.
const dialogs = new MutationObserver(() => {
  const close = document.querySelector('[role="dialog"] button[aria-label="Close"]');
  if (!(close instanceof HTMLElement) || !root.isConnected) return;
  close.click();
  queueMicrotask(focus);
});

// These are the messages that Streamlit posts for whoever embeds it.
addEventListener("message", ({ source, data }) => {
  if (source !== window) return;
  if (data?.type === "WEBSOCKET_CONNECTED") {
    dialogs.disconnect();
    transport.status.emit("connected");
  } else if (data?.type === "WEBSOCKET_DISCONNECTED") {
    dialogs.observe(document.body, { childList: true, subtree: true });
    transport.status.emit("disconnected");
  }
});

// Streamlit cannot see into the component, and would take "r" and "c" for its own shortcuts.
for (const type of ["keydown", "keyup", "keypress"])
  root.addEventListener(type, (event) => event.stopPropagation());

/** @param {ShadowRoot} parent @param {Setup} setup */
export const mount = (parent, setup) => show(parent, setup, transport);
