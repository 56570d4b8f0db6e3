/** The page outlives its session, so only it knows that a new session has replaced one with uploads. */

/** @param {Component<[Session]>} component */
export default function mount({ data: [session], setTriggerValue }) {
  const before = globalThis.predictorSession;
  before?.listening.abort();
  if (before?.id !== session.id) {
    if (before?.hasUploads) setTriggerValue("event", "connection");
    else if (session.isLinkedToOwn) setTriggerValue("event", "link");
  }
  /** @param {MessageEvent} message one that Streamlit posts for whoever embeds it */
  const follow = ({ source, data }) => {
    const isBack = data?.type === "WEBSOCKET_CONNECTED";
    if (source !== window || !(isBack || data?.type === "WEBSOCKET_DISCONNECTED")) return;
    document.documentElement.classList.toggle("offline", !isBack);
    // Streamlit does not always run the page again on reconnecting, and what it shows may no longer be so.
    if (isBack && session.hasUploads) setTriggerValue("event", "back");
  };
  const listening = new AbortController();
  addEventListener("message", follow, { signal: listening.signal });
  globalThis.predictorSession = { ...session, listening };
}
