/** The page outlives its session, so only it knows that a new session has replaced one with uploads. */

const APP = '[data-testid="stApp"]';

export default function mount({ data: [session], setTriggerValue }) {
  const before = globalThis.predictorSession;
  before?.watcher.disconnect();
  if (before?.id !== session.id) {
    if (before?.hasUploads) setTriggerValue("event", "connection");
    else if (session.isLinkedToOwn) setTriggerValue("event", "link");
  }
  // Streamlit does not always run the page again on reconnecting, and what it shows may no longer be so.
  const app = document.querySelector(APP);
  const watcher = new MutationObserver(() => {
    const isBack = app.dataset.testConnectionState === "CONNECTED";
    if (isBack && session.hasUploads) setTriggerValue("event", "back");
  });
  watcher.observe(app, { attributeFilter: ["data-test-connection-state"] });
  globalThis.predictorSession = { ...session, watcher };
}
