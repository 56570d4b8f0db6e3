/** Chromium's background can hold neither a worker nor localStorage, so it opens the hub as a hidden page. */

/** @type {Promise<void> | undefined} */
let opening;

async function openHub() {
  if ((await chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] })).length) return;
  await chrome.offscreen.createDocument({
    url: "hub.html",
    reasons: ["WORKERS", "LOCAL_STORAGE"],
    justification: "Works out suggestions in a worker, and keeps the user's words.",
  });
}

chrome.runtime.onMessage.addListener((_message, _sender, answer) => {
  opening ??= openHub().finally(() => (opening = undefined));
  opening.finally(answer);
  return true;
});
chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
