/** Streamlit takes one inline script. This one turns the others, sent as data, into ordinary modules. */

/** Each page gets a set of its own, and so its own root and state.
 * @type {Record<string, Promise<typeof import("./mount.js")>>} */
const loaded = {};

/** @param {Record<string, string>} sources by path */
function load(sources) {
  /** @type {Record<string, string>} */
  const urls = {};
  /** @type {(path: string) => string} */
  const urlOf = (path) => {
    /** @type {(_: string, other: string) => string} */
    const linked = (_, other) => `from "${urlOf(new URL(other, `file:///${path}`).pathname.slice(1))}"`;
    const parts = () => [sources[path].replace(/from "(\..+?)"/g, linked), `//# sourceURL=${path}`];
    urls[path] ??= URL.createObjectURL(new Blob(parts(), { type: "text/javascript" }));
    return urls[path];
  };
  return import(urlOf("app/host/mount.js"));
}

/** @param {Board} board */
export default async function mount(board) {
  const [sources, setup] = board.data;
  loaded[setup.page] ??= load(sources);
  (await loaded[setup.page]).mount(board);
}
