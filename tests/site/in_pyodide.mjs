// Runs Python inside Pyodide: node in_pyodide.mjs PACKAGES_FOLDER CODE. Exits with its value.
import { loadPyodide } from "pyodide";

const [packages, code] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/packages", packages);
pyodide.mountNodeFS("/checkout", process.cwd());
pyodide.runPython("import os, sys; os.chdir('/checkout'); sys.path += ['/checkout', '/packages']");
process.exit((await pyodide.runPythonAsync(code)) ?? 0);
