/**
 * The large files: Python, the packs and the models. Each is downloaded once, and kept.
 * Its address changes with its contents.
 */
import { unzip } from "../engine/unzip.js";

const FAILED = "Suggestions could not be downloaded. Check the connection.";
const DAMAGED = "The download of suggestions was damaged.";
const GONE = "The site lacks a file, and may have been updated. Close all its tabs, then open it again.";
const LEFT = "Loading suggestions…";
const LONGEST_STALL_MS = 15_000;

/** Several sites may share an origin, each in its own folder. */
const openCache = async () => caches.open(`predictor-files ${new URL(".", location.href)}`);

/**
 * A file's contents, from the store if they are whole there. They do not wait for `stored`.
 * @param {string} name @param {(received: number) => boolean} onBytes says whether to go on
 */
export async function readFile(name, onBytes = () => true) {
  const { url } = BUILD.files[name];
  const cache = openCache();
  const kept = await cache
    .then((opened) => opened.match(url))
    .then((response) => response && unzip(response))
    .catch(() => null);
  if (kept) return { contents: kept, stored: Promise.resolve() };
  const file = await download(url, onBytes);
  const contents = await unzip(new Response(file)).catch(() => Promise.reject(new Error(DAMAGED)));
  return { contents, stored: cache.then((opened) => opened.put(url, new Response(file))) };
}

/** @param {string} url @param {(received: number) => boolean} onBytes */
async function download(url, onBytes) {
  const stall = new AbortController();
  const parts = [];
  let [received, timer, problem] = [0, 0, FAILED];
  const note = () => {
    if (!onBytes(received)) {
      problem = LEFT;
      stall.abort();
    }
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), LONGEST_STALL_MS);
  };
  try {
    note();
    // The browser's own cache would only hold a second copy, or a damaged one.
    const { ok, status, body } = await fetch(url, { cache: "no-store", signal: stall.signal });
    if (status === 404) problem = GONE;
    if (!ok || !body) throw new Error(`Status ${status}`);
    for (const reader = body.getReader(); ; note()) {
      const { value } = await reader.read();
      if (!value) return new Blob(parts);
      parts.push(value);
      received += value.length;
    }
  } catch (cause) {
    throw new Error(problem, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** Get this version of Python, and of each file that is kept in any version. It fails unless all are stored. */
export async function renewFiles() {
  const kept = (await (await openCache()).keys()).map(({ url }) => url);
  for (const name of Object.keys(BUILD.files))
    if (BUILD.runtime.includes(name) || kept.some((url) => url.includes(`/files/${name}.`)))
      await (await readFile(name)).stored;
}

export async function dropOldFiles() {
  const cache = await openCache();
  const current = Object.values(BUILD.files);
  for (const request of await cache.keys())
    if (!current.some(({ url }) => request.url.endsWith(url))) await cache.delete(request);
}
