// Shrinks Pyodide's wasm, by dropping the exported functions that its own scripts never name and
// the code that only they reach. They are there for compiled packages, and the game has none.
// Usage: node trim-wasm.mjs OUTPUT
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const WASM = "node_modules/pyodide/pyodide.asm.wasm";
// The features that the wasm uses already. With any more, the result might run in fewer browsers.
const FEATURES = `mutable-globals nontrapping-float-to-int bulk-memory bulk-memory-opt sign-ext
  reference-types multivalue exception-handling call-indirect-overlong`;
// The scripts declare a variable for every export and fill it in, which does not count as a use.
const DECLARED = /var (?:[\w$]+,){1000,}[\w$]+;/g;
const FILLED_IN = /\b([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\]/g;

const [output] = process.argv.slice(2);
const scripts = ["pyodide.asm.mjs", "pyodide.mjs"]
  .map((name) => readFileSync(`node_modules/pyodide/${name}`, "utf8"))
  .join("\n");
const wasm = new WebAssembly.Module(readFileSync(WASM));
const named = new Set([
  ...scripts
    .replace(DECLARED, "")
    .replace(FILLED_IN, "")
    .match(/[\w$]+/g),
  ...WebAssembly.Module.imports(wasm).map(({ name }) => name),
]);
const kept = WebAssembly.Module.exports(wasm)
  .filter(({ name, kind }) => kind !== "function" || named.has(name) || named.has(`_${name}`))
  .map(({ name }) => ({ name: `export ${name}`, export: name, root: true }));
writeFileSync(`${output}.json`, JSON.stringify(kept));

const features = FEATURES.split(/\s+/).map((feature) => `--enable-${feature}`);
const options = [WASM, "--graph-file", `${output}.json`, "--output", output, ...features];
execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-metadce", ...options], {
  stdio: ["ignore", "ignore", "inherit"],
});
