/** Says whether the site will work with no network, and offers another try if it will not. */
import { notify } from "../../predictor/web/notice.js";
import { install } from "./installing.js";

const LABELS = {
  installed: "Opens offline",
  outdated: "Close all tabs to update",
  failed: "Not ready for offline use",
  impossible: "Cannot work offline here",
};
const UNINSTALLED = "The keyboard could not be stored in this browser, so it will not work offline.";

/** @param {import("../engine/transport.js").WorkerTransport} transport */
export function showOfflineStatus(transport) {
  const label = /** @type {HTMLElement} */ (document.getElementById("installed"));
  let hasFailed = false;

  /** @param {string} problem */
  function fail(problem) {
    hasFailed = true;
    label.textContent = LABELS.failed;
    notify(problem, { "Try again": tryAgain, Dismiss() {} });
  }
  /** @param {import("./installing.js").Installation} state */
  function report(state) {
    if (state === "failed") fail(UNINSTALLED);
    else if (!hasFailed) label.textContent = LABELS[state];
  }
  function tryAgain() {
    hasFailed = false;
    transport.restart();
    install(report);
  }

  // Until Python has answered, its files may be still to come.
  label.hidden = true;
  transport.reply.listen((reply) => (label.hidden = Boolean(JSON.parse(reply).unavailable)));
  // Where nothing can be kept, the label is enough.
  transport.warned.listen((problem) => navigator.serviceWorker && fail(problem));
  install(report);
}
