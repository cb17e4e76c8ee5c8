// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the patches quote source code
// Bundles the scripts and styles with esbuild, and prints them as one JSON object.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

// PyScript expects to be fetched as modules from a web server. These edits let it run from a
// Blob, on disk too, and with storage blocked. A version that they do not fit fails the build.
const PATCHES = [
  // Take the interpreter that the start-up script is already loading.
  [
    "module:import(o),engine:s.engine.bind(s)})}const{url:n,module:r,engine:s}=e.get(t);return(e,o)=>r.then(r=>(ln.",
    (text) => text.replace("import(o)", "Promise.resolve(globalThis.heartsInterpreter)"),
  ],
  // No package cache in IndexedDB: there are no packages, and it hangs when storage is blocked.
  ["new h(`${c}@${t}`)", () => "{sync(){},clear(){},close(){}}"],
  // Nor a database of mounted folders.
  ["no=new y(eo)", () => "no=null"],
  // Its Python package comes compiled with the standard library, instead of as source to compile.
  ['wo(".",{pyscript:', () => 'void(".",{pyscript:'],
  // Hooks for workers, which the game has none of, would need 'unsafe-eval' in the policy.
  ["Function(`return(w,x)=>(${r})(w,x,...[${s}])`)()", () => "()=>{}"],
  // Nothing can be resolved against a Blob's address.
  ["const{url:Ir}=import.meta", () => "const Ir=location.href"],
];

const pyscript = {
  name: "pyscript",
  setup(bundler) {
    bundler.onResolve(
      { filter: /\/(codemirror|xterm|zip|toml|index|pyodide_graph)[^/]*\.js$/ },
      ({ path }) => ({ path, external: true }),
    );
    bundler.onLoad({ filter: /core-[^/]*\.js$/ }, ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [text, edit] of PATCHES) {
        if (contents.split(text).length !== 2) throw new Error(`PyScript has changed at: ${text}`);
        contents = contents.replace(text, edit);
      }
      return { contents };
    });
  },
};

async function bundle(entry, options = {}) {
  const common = {
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    logLevel: "error",
  };
  return (await build({ ...common, ...options })).outputFiles[0].text;
}

const core = "node_modules/@pyscript/core/dist/core.js";
process.stdout.write(
  JSON.stringify({
    pyscript: await bundle(core, { format: "esm", plugins: [pyscript] }),
    boot: await bundle("static/js/boot.js", { format: "iife", target: "es2018" }),
    worker: await bundle("static/js/sw.js", { format: "iife" }),
    gameStyle: await bundle("static/css/game.css"),
    guideStyle: await bundle("static/css/base.css"),
  }),
);
