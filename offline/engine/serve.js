/** The worker's side: brings Python the files that a request needs, and posts its reply. */
import { startPython } from "./python.js";

const MODELS = ["mle-1.model", "mle-2.model", "mle-3.model"];
const AHEAD = 30;

/** @type {import("./python.js").Device} */
let device;
/** Python is shared, so the requests of all pages take turns. */
let done = Promise.resolve();
let timer = 0;

/** @param {Question} question */
const neededFor = ({ language, source, columns }) => [
  ...(source === "blend" ? [`${language}.pack`] : []),
  ...(columns ? MODELS : []),
];

/**
 * Answer one page, which has a typist of its own.
 * @param {{ postMessage(news: News): void, onmessage: ((event: MessageEvent) => void) | null }} page
 * @param {(name: string, isWanted: () => boolean) => Promise<ArrayBuffer>} read gives one of the build's files, or a
 * message for the user. If that is slow, it should give up once the file is not wanted.
 */
export function serve(page, read) {
  /** @type {import("./python.js").Typist} */
  let typist;
  /** What the latest request lacked, and why it could not be had. Another key does not try again. */
  let lack = { names: "", error: "" };
  let latest = "";

  /** A job may be in a language that the typist has since left. @param {string} name */
  function isWanted(name) {
    const question = JSON.parse(latest);
    return [...BUILD.runtime, ...neededFor({ ...question, language: question.chosen })].includes(name);
  }

  /** It fails only once all have ended, so that no progress follows the failure. @param {string[]} names */
  async function readAll(names) {
    const files = names.map((name) => read(name, () => isWanted(name)));
    await Promise.allSettled(files);
    return Promise.all(files);
  }

  /** Say why these files could not be opened, if so. @param {string[]} names */
  async function open(names) {
    page.postMessage({ waiting: "Loading suggestions…" });
    const reading = readAll(names).catch((/** @type {Error} */ error) => error);
    if (!device) {
      const runtime = await readAll(BUILD.runtime).catch((/** @type {Error} */ error) => error);
      if (runtime instanceof Error) return runtime.message;
      device = await startPython(runtime);
    }
    const files = await reading;
    if (files instanceof Error) return files.message;
    for (const [index, name] of names.entries()) device.open(name, files[index]);
    return "";
  }

  /** @param {string} request */
  async function answer(request) {
    const question = JSON.parse(request);
    const lacking = neededFor(question).filter((name) => !device?.has(name));
    if (!lacking.length || String(lacking) !== lack.names || !lack.error)
      lack = { names: String(lacking), error: lacking.length ? await open(lacking) : "" };
    if (!device) return page.postMessage({ stopped: lack.error });
    typist ??= device.typist();
    const reply = lack.error
      ? JSON.stringify({ id: question.id, error: lack.error, unavailable: true })
      : typist.reply(request);
    page.postMessage({ reply });
    // The strips for the next key are worked out while the typist is reaching for it.
    if (!lack.error) timer = setTimeout(lookAhead);
  }

  function lookAhead() {
    const reply = typist.lookAhead(AHEAD);
    if (reply) page.postMessage({ reply });
  }

  page.onmessage = ({ data: request }) => {
    latest = request;
    // Of the requests that came during a download, only the latest is answered.
    done = done
      .then(() => {
        clearTimeout(timer);
        return request === latest ? answer(request) : undefined;
      })
      .catch(reportError);
  };
}
