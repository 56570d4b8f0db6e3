/** A button on the empty strip that starts a failed worker again. */
import { byId, make } from "../../predictor/web/dom.js";

/** Call this at once, and put what it gives in `#empty` once the page is built.
 * @param {import("./transport.js").WorkerTransport} transport */
export function retryButton(transport) {
  const restart = () => {
    transport.restart();
    byId("box").focus();
  };
  const retry = make("button", { hidden: true, onclick: restart }, "Try again");
  transport.failed.listen((hasFailed) => (retry.hidden = !hasFailed));
  addEventListener("online", () => retry.hidden || transport.restart());
  return make("span", { className: "scan-row" }, retry);
}
