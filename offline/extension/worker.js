/** The one engine that the hub, Write and the options share, on the files inside the extension. */
import { serve } from "../engine/serve.js";
import { unzip } from "../engine/unzip.js";

const DAMAGED = "A file of the extension is missing or damaged. Load the extension again.";

/** @param {string} name */
const read = (name) =>
  fetch(BUILD.files[name].url)
    .then(unzip)
    .catch(() => Promise.reject(new Error(DAMAGED)));

addEventListener("connect", (event) => serve(/** @type {MessageEvent} */ (event).ports[0], read));
// No page hears of a shared worker's errors by itself, or can end it.
addEventListener("error", () => {
  new BroadcastChannel("crash").postMessage(null);
  close();
});
