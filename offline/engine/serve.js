/** The worker's side: brings Python the files that a request needs, and posts its reply. */
import { startPython } from "./python.js";

/**
 * What a worker posts. `waiting` says why a reply is slow, and `stopped` why none will come.
 * @typedef {{ reply?: string, isUnavailable?: boolean, waiting?: string, stopped?: string, warning?: string }} News
 */

const MODELS = ["mle-1.model", "mle-2.model", "mle-3.model"];
const AHEAD = 30;

/** @param {News} news */
export const tell = (news) => postMessage(news);

/** @param {Question} question */
const neededFor = ({ language, source, columns }) => [
  ...(source === "blend" ? [`${language}.pack`] : []),
  ...(columns ? MODELS : []),
];

/** @param {import("./python.js").Read} read */
export function serve(read) {
  /** @type {import("./python.js").Device | undefined} */
  let device;
  /** The files that the last request could not get. A key does not try them again. */
  let failed = { names: "", error: "" };
  /** @type {string | undefined} */
  let latest;
  let isBusy = false;
  let timer = 0;

  /** Say what went wrong with these files, if anything. @param {string[]} names */
  async function open(names) {
    tell({ waiting: "Loading suggestions…" });
    const reading = Promise.allSettled(names.map(read));
    if (!device) {
      const runtime = await Promise.allSettled(BUILD.runtime.map(read));
      const lost = runtime.find((file) => file.status === "rejected");
      if (lost) return stop(lost.reason.message);
      device = await startPython(runtime.flatMap((file) => (file.status === "fulfilled" ? [file.value] : [])));
    }
    for (const [index, file] of (await reading).entries()) {
      if (file.status === "rejected") return file.reason.message;
      device.open(names[index], file.value);
    }
    return "";
  }

  /** @param {string} request */
  async function answer(request) {
    const question = JSON.parse(request);
    const lacking = neededFor(question).filter((name) => !device?.has(name));
    if (String(lacking) !== failed.names) failed = { names: "", error: "" };
    if (lacking.length && !failed.error) failed = { names: String(lacking), error: await open(lacking) };
    if (failed.error)
      return tell({ reply: JSON.stringify({ id: question.id, error: failed.error, unavailable: true }), isUnavailable: true });
    tell({ reply: device?.reply(request, 0) });
    // The strips for the next key are worked out while the typist is reaching for it.
    if (!question.job) timer = setTimeout(() => tell({ reply: device?.reply(request, AHEAD) }));
  }

  onmessage = async ({ data }) => {
    latest = data;
    if (isBusy) return;
    isBusy = true;
    for (let request; request !== latest && latest; ) {
      clearTimeout(timer);
      request = latest;
      await answer(request).catch(reportError);
    }
    isBusy = false;
  };
}

/** @param {string} reason @returns {Promise<never>} */
function stop(reason) {
  tell({ stopped: reason });
  return new Promise(() => {});
}
