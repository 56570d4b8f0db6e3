/** The engine, on files that are downloaded and kept. */
import { serve } from "../engine/serve.js";
import { readFile } from "./files.js";

const UNKEPT = "This browser's storage is full or blocked, so suggestions will not work offline.";

/** The bytes received of each file, since there was last nothing to download. @type {Map<string, number>} */
const received = new Map();
let reading = 0;

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @param {number[]} sizes */
const megabytes = (sizes) => (sizes.reduce((a, b) => a + b, 0) / 1e6).toFixed(1);

function tellProgress() {
  const done = megabytes([...received.values()]);
  const all = megabytes([...received.keys()].map((name) => BUILD.files[name].size));
  tell({ waiting: done === all ? "Starting suggestions…" : `Downloading suggestions: ${done} of ${all} MB` });
}

serve(self, async (name, isWanted) => {
  reading++;
  const { contents, stored } = await readFile(name, (count) => {
    if (!isWanted()) {
      received.delete(name);
      return false;
    }
    received.set(name, count);
    tellProgress();
    return true;
  }).finally(() => --reading || received.clear());
  stored.catch(() => tell({ warning: UNKEPT }));
  return contents;
});
