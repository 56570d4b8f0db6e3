/** Prints what session.py gives in Pyodide: node pyodide.js PREDICTOR WHEELS FILES */
import { loadPyodide } from "pyodide";

const [predictor, wheels, files] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
const folders = {
  "/app/predictor": predictor,
  "/wheels": wheels,
  "/tests": import.meta.dirname,
  "/files": files,
};
for (const [inside, outside] of Object.entries(folders)) pyodide.mountNodeFS(inside, outside);
console.log(
  pyodide.runPython(`
import os, sys
sys.path += ["/app", "/wheels", "/tests"]
os.chdir("/files")
import session
session.results()`),
);
