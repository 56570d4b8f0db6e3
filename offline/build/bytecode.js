/** Runs bytecode.py in Pyodide, on a folder that it knows as /build: node bytecode.js FOLDER */
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", process.argv[2]);
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
