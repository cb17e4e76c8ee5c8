// Bundles the scripts and styles with esbuild, and prints them as one JSON object.
import { readFileSync, realpathSync } from "node:fs";
import { build } from "esbuild";

// PyScript is bundled from its source, unedited, but for these whole modules and their stand-ins.
const STAND_INS = {
  // Its databases of packages and of mounted folders; the game has neither.
  "@webreflection/idb-map/index.js": "memory-map.js",
  "@webreflection/idb-map/sync.js": "memory-map.js",
  // Its Python package as source to compile; it comes compiled with the standard library.
  "@pyscript/core/src/stdlib/pyscript.js": "empty.js",
  // The editor, the terminal and the other plug-ins, and the code that a worker would run.
  "@pyscript/core/src/plugins.js": "empty.js",
  "polyscript/esm/worker/xworker.js": "empty.js",
};

// The oldest browsers that docs/hosting.md promises. Nested styles are flattened for them.
const BROWSERS = ["chrome112", "firefox113", "safari16.4"];

const standIns = {
  name: "stand-ins",
  setup(bundler) {
    const unused = new Map(
      Object.entries(STAND_INS).map(([name, file]) => [realpathSync(`node_modules/${name}`), file]),
    );
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const file = unused.get(path);
      unused.delete(path);
      return file && { contents: readFileSync(`tools/site/pyscript/${file}`) };
    });
    bundler.onEnd(() => ({
      errors: [...unused.keys()].map((path) => ({ text: `PyScript no longer imports ${path}` })),
    }));
    // Leave out what PyScript imports on demand, such as a zip reader: the game never needs it.
    bundler.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "dynamic-import" ? { path, external: true } : undefined,
    );
  },
};

const packages = new Set();

// Returns an entry file's minified bundle, and adds the npm packages in it to `packages`.
async function bundle(entry, options = {}) {
  const common = { bundle: true, minify: true, write: false, metafile: true, logLevel: "error" };
  const { outputFiles, metafile } = await build({ entryPoints: [entry], ...common, ...options });
  for (const path of Object.keys(metafile.inputs)) {
    const [, name] = path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/) ?? [];
    if (name) packages.add(name);
  }
  return outputFiles[0].text;
}

process.stdout.write(
  JSON.stringify({
    pyscript: await bundle("tools/site/pyscript/main.js", { format: "esm", plugins: [standIns] }),
    boot: await bundle("static/js/boot.js", { format: "iife", target: "es2018" }),
    friends: await bundle("static/js/friends-connection.js", { format: "esm", target: BROWSERS }),
    sounds: await bundle("static/js/sounds.js", { format: "esm", target: BROWSERS }),
    imageWorker: await bundle("static/js/image-worker.js", { format: "esm", target: BROWSERS }),
    worker: await bundle("static/js/service-worker.js", { format: "iife" }),
    gameStyle: await bundle("static/css/game-page.css", { target: BROWSERS }),
    courseStyle: await bundle("static/css/course.css", { target: BROWSERS }),
    guideStyle: await bundle("static/css/guide-page.css", { target: BROWSERS }),
    packages: [...packages],
  }),
);
