/** Streamlit takes one inline script. This one turns the others, sent as data, into ordinary modules. */

/** @type {Promise<typeof import("./mount.js")> | undefined} */
let main;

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

/** @param {Component<[Record<string, string>, Setup]>} component */
export default async function mount({ data: [sources, setup], parentElement }) {
  main ??= load(sources);
  (await main).mount(parentElement, setup);
}
