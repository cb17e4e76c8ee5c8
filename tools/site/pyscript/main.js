// PyScript as the page loads it: from a Blob, on disk too, and under a policy with no `eval`.
import { hooks } from "@pyscript/core";
import pyodide from "../../../node_modules/polyscript/esm/interpreter/pyodide.js";

// Instead of a CDN's Pyodide, the one that the start-up script is already loading.
const handOver = "export const { loadPyodide, version } = globalThis.heartsInterpreter;";
pyodide.module = () => URL.createObjectURL(new Blob([handOver], { type: "text/javascript" }));

// The game has no workers, and PyScript would prepare this hook for them with `eval`.
hooks.worker.onBeforeRunAsync.clear();
