/** Streamlit takes one inline script. This one turns the others, sent as data, into ordinary modules. */

/** @type {Promise<typeof import("./main.js")> | undefined} */
let main;

/** @param {Record<string, string>} sources */
function load(sources) {
  /** @type {Record<string, string>} */
  const urls = {};
  /** @type {(name: string) => string} */
  const urlOf = (name) => {
    const link = () => sources[name].replace(/from "\.\/(.+?)"/g, (_, other) => `from "${urlOf(other)}"`);
    urls[name] ??= URL.createObjectURL(
      new Blob([link(), `//# sourceURL=${name}`], { type: "text/javascript" }),
    );
    return urls[name];
  };
  return import(urlOf("main.js"));
}

/** @param {Mount<Setup>} component */
export default async function mount({ data: [setup], parentElement }) {
  main ??= load(setup.modules);
  (await main).mount(parentElement, setup);
}
