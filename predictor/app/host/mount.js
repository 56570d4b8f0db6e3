/** Puts the keyboard on a Streamlit page, with the wire as its transport. */
import { byId, root, Signal } from "../../web/dom.js";
import { show } from "../../web/main.js";

let page = "";
/** What is to be asked of the app once the wire is there. @type {object | null} */
let wish = null;

const ownWire = () => (globalThis.predictorWire?.data[0] === page ? globalThis.predictorWire : null);

/** @param {string} name @param {unknown} value */
function send(name, value) {
  const wire = ownWire();
  if (!wire?.parentElement.isConnected) return false;
  wire.setStateValue(name, value);
  return true;
}

/** @param {object | null} wanted */
function ask(wanted) {
  wish = wanted && !send("wish", { ...wanted, id: Date.now() }) ? wanted : null;
}

/** @type {import("../../web/main.js").Host} */
const host = {
  place: "server",
  transport: { send: (request) => send("request", request), reply: new Signal(), status: new Signal() },
  open: (other) => ask({ page: other }),
  remember: (source) => ask({ source }),
};
const { transport } = host;

addEventListener("predictor-reply", () => {
  const reply = ownWire()?.data[1];
  ask(wish);
  if (reply) transport.reply.emit(reply);
  // A wire with no reply has just been drawn, and has heard nothing from us.
  else if (reply === null) transport.status.emit("");
});

// Streamlit's error dialog would take the keyboard, and an app has no setting to turn it off.
const dialogs = new MutationObserver(() => {
  const close = document.querySelector('[role="dialog"] button[aria-label="Close"]');
  if (!(close instanceof HTMLElement) || !root.isConnected) return;
  close.click();
  queueMicrotask(() => byId("box")?.focus());
});

// These are the messages that Streamlit posts for whoever embeds it.
addEventListener("message", ({ source, data }) => {
  if (source !== window) return;
  if (data?.type === "WEBSOCKET_CONNECTED") {
    dialogs.disconnect();
    transport.status.emit("");
  } else if (data?.type === "WEBSOCKET_DISCONNECTED") {
    dialogs.observe(document.body, { childList: true, subtree: true });
    transport.status.emit("Suggestions are paused: no connection. You can keep typing.");
  }
});

// Streamlit cannot see into the component, and would take "r" and "c" for its own shortcuts.
for (const type of ["keydown", "keyup", "keypress"])
  root.addEventListener(type, (event) => event.stopPropagation());

/** @param {Component<unknown>} component @param {Setup} setup */
export function mount(component, setup) {
  page = setup.page;
  return show(component.parentElement, setup, host);
}
