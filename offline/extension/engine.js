/** How a page of the extension reaches the shared worker. The first to do so starts it. */
import { tail } from "../../predictor/web/editing/rules.js";
import { Link } from "../../predictor/web/suggestions/link.js";
import { PersonalWords } from "../../predictor/web/words/personal.js";
import { WorkerTransport } from "../engine/transport.js";

const crashes = new BroadcastChannel("crash");

export const sharedTransport = () =>
  new WorkerTransport(() => {
    const worker = new SharedWorker("worker.js", { type: "module" });
    crashes.onmessage = () => worker.dispatchEvent(new Event("error"));
    return worker;
  });

/** For a page with no text box of its own. `revive` starts the worker again, if it has failed.
 * @param {import("../../predictor/web/settings.js").Settings} settings @param {() => string} before */
export function joinEngine(settings, before) {
  const transport = sharedTransport();
  const link = new Link(transport, () => {
    const { language, count, allowOffensive, hidePassed } = settings.values;
    const options = { language, count, allowOffensive, hidePassed, ghost: false };
    return [{ before: tail(before(), BUILD.setup.limits.before), source: "blend", ...options }, before()];
  });
  settings.changed.listen(() => link.ask());
  let hasFailed = false;
  transport.failed.listen((failed) => (hasFailed = failed));
  const revive = () => hasFailed && transport.restart();
  return { revive, link, personal: new PersonalWords(link, settings, BUILD.setup) };
}
