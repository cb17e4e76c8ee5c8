// Adapts PyScript to load from a Blob, even on disk, and under a policy that forbids `eval`.
import { hooks } from "@pyscript/core";
import pyodide from "../../../node_modules/polyscript/esm/interpreter/pyodide.js";

// Give PyScript the Pyodide that the start-up script is already loading, instead of a CDN's.
const handOver = "export const { loadPyodide, version } = globalThis.heartsInterpreter;";
pyodide.module = () => URL.createObjectURL(new Blob([handOver], { type: "text/javascript" }));

// The game has no workers, and PyScript would prepare this hook for them with `eval`.
hooks.worker.onBeforeRunAsync.clear();
