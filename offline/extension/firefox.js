/** In Firefox the hub is the background itself, and a message is enough to start it. */

/** Firefox ends a background that has called none of its functions for 30 seconds, and Python is slow to start. */
const [PULSE_MS, LONGEST_REST_MS] = [20_000, 30 * 60_000];
let lastHeard = 0;

chrome.runtime.onMessage.addListener((_message, _sender, answer) => answer());
chrome.runtime.onConnect.addListener((port) => {
  lastHeard = Date.now();
  port.onMessage.addListener(() => (lastHeard = Date.now()));
});
setInterval(() => Date.now() - lastHeard < LONGEST_REST_MS && chrome.runtime.getPlatformInfo(), PULSE_MS);
// @ts-expect-error: only Firefox has a sidebar.
chrome.action.onClicked.addListener(() => chrome.sidebarAction.toggle());
