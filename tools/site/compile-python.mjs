// Runs a function of bytecode.py inside Pyodide, so that the bytecode matches the browser's.
// Usage: node compile-python.mjs OUTPUT FUNCTION [STDLIB_ZIP]
import { realpathSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [output, name, stdLibURL] = process.argv.slice(2);
const env = {
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONNODEBUGRANGES: "1", // A traceback keeps its lines, and loses its columns.
  PYTHONPYCACHEPREFIX: "/nowhere",
  PYTHONPATH: "/checkout",
};
try {
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.mountNodeFS("/checkout", process.cwd());
  pyodide.mountNodeFS("/modules", realpathSync("node_modules"));
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  writeFileSync(output, pyodide.pyimport("tools.site.bytecode")[name]().toJs());
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
