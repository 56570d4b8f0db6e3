/** Starts Pyodide from three files in memory, so that it fetches nothing itself. */
import { loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** Left to itself the heap grows a fifth at a time, and overshoots. With this free, English just fits. */
const ROOM_BYTES = 105e6;

/** device.py is the other side.
 * @typedef {{ has(name: string): boolean, open(name: string, contents: ArrayBuffer): void,
 *   typist(): Typist }} Device */
/** @typedef {{ reply(request: string): string, lookAhead(most: number): string }} Typist */

/** @param {ArrayBuffer[]} files those that BUILD.runtime names @returns {Promise<Device>} */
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
  // @ts-expect-error: Emscripten's allocator has no types.
  pyodide._module._free(pyodide._module._malloc(ROOM_BYTES));
  pyodide.unpackArchive(packages, "zip");
  const device = pyodide.runPython("from offline.engine.device import Device; Device()");
  // For the benchmark.
  Object.assign(globalThis, { pyodide });
  return {
    has: (name) => device.has(name),
    typist() {
      const typist = device.typist();
      return {
        reply: (request) => typist.reply(device, request),
        lookAhead: (most) => typist.look_ahead(most),
      };
    },
    open(name, contents) {
      // As a file, it stays outside Python's heap.
      pyodide.FS.writeFile(name, new Uint8Array(contents), { canOwn: true });
      device.open(name);
      pyodide.FS.unlink(name);
    },
  };
}
