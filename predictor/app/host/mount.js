/** Puts the keyboard on a Streamlit page. line.py is the other side of its transport. */
import { byId, root, Signal } from "../../web/dom.js";
import { show } from "../../web/main.js";

/** Streamlit drops a reply that takes longer, and a build may take minutes. */
const LONGEST_WAIT_MS = 600_000;

/** @type {Board} */
let board;
const client = backendClient();

/** It is in React's tree, above the app. The board may have left that tree by now. @returns {BackendClient} */
function backendClient() {
  const app = document.querySelector(".stApp") ?? {};
  let node = Object.entries(app).find(([name]) => name.startsWith("__reactFiber"))?.[1];
  while (!node.stateNode?.backendOperationClient) node = node.return;
  return node.stateNode.backendOperationClient;
}

/** @param {string} session */
function isInSession(session) {
  try {
    return client.getSessionId() === session;
  } catch {
    return false; // There is none while the connection is down.
  }
}

/** @param {string} request */
function send(request) {
  const [, { page }, { session }] = board.data;
  // A new session answers nothing until it has drawn the board.
  if (!root.isConnected || !isInSession(session)) return false;
  // The strips for the next key follow the answer, and are worked out while the typist reaches for it.
  for (const column of [request, ""])
    client.requestDataframeChunk({ sourceId: page, sort: { column } }, LONGEST_WAIT_MS).then(
      ({ sourceId: reply }) => reply && transport.reply.emit(reply),
      () => {}, // The link asks again.
    );
  return true;
}

/** @param {object} wanted */
const wish = (wanted) => board.setStateValue("wish", { ...wanted, id: Date.now() });

/** @type {import("../../web/main.js").Host} */
const host = {
  place: "server",
  transport: { send, reply: new Signal(), status: new Signal() },
  open: (page) => wish({ page }),
  remember: (source) => wish({ source }),
};
const { transport } = host;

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
    // Streamlit does not always run the page again, and only a run shows whether the session has lasted.
    if (root.isConnected) board.setTriggerValue("back", true);
    transport.status.emit("");
  } else if (data?.type === "WEBSOCKET_DISCONNECTED") {
    dialogs.observe(document.body, { childList: true, subtree: true });
    transport.status.emit("Suggestions are paused: no connection. You can keep typing.");
  }
});

// Streamlit cannot see into the component, and would take "r" and "c" for its own shortcuts.
for (const type of ["keydown", "keyup", "keypress"])
  root.addEventListener(type, (event) => event.stopPropagation());

/** @param {Board} component */
export async function mount(component) {
  board = component;
  await show(board.parentElement, board.data[1], host);
  transport.status.emit("");
}
