/** Starts Pyodide from three files in memory, so that it fetches nothing itself. */
import { loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** Gives one of the build's files. A rejection's message is for the user.
 * @typedef {(name: string) => Promise<ArrayBuffer>} Read */
/** device.py is the other side.
 * @typedef {{ has(name: string): boolean, open(name: string, contents: ArrayBuffer): void,
 *   reply(request: string, ahead: number): string }} Device */

const START = `
from offline.engine.device import Device
device = Device()
(device.has, lambda name, contents: device.open(name, contents.to_bytes()), device.reply)`;

/** @param {ArrayBuffer[]} files those that RUNTIME names @returns {Promise<Device>} */
export async function startPython([wasm, library, packages]) {
  const urls = [new Blob([wasm], { type: "application/wasm" }), new Blob([library])].map(URL.createObjectURL);
  const pyodide = await loadPyodide({
    createPyodideModule,
    // Pyodide takes only a folder for its WebAssembly. The name that it adds falls in the fragment.
    indexURL: `${urls[0]}#`,
    stdLibURL: urls[1],
    lockFileContents: BUILD.lockFile,
    packageBaseUrl: "./",
  });
  urls.forEach(URL.revokeObjectURL);
  pyodide.unpackArchive(packages, "zip");
  const [has, open, reply] = pyodide.runPython(START).toJs();
  // For the benchmark.
  Object.assign(globalThis, { pyodide });
  return { has, open, reply };
}
