// @ts-check
// Runs under Node while a site is built: hosts/browser/rehearsal.py, in the browser's own Python.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, code, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")).href);
const python = await loadPyodide();
python.mountNodeFS("/site", code);
python.mountNodeFS("/output", output);
try {
  python.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/site'); from svm_ui.hosts.browser import rehearsal; rehearsal.run()");
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
