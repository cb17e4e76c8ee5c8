// Starts Pyodide from the assets' bytes, and puts files where Python will find them.

// The standard library is installed as plain files, which are quicker to import.
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));
const LIBRARY = "/library";
const NEWLINE = 10;

// Returns a blob: URL that serves those bytes with that MIME type.
export const blobUrl = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

// Imports a JavaScript module, given its bytes or a promise of them.
export async function importModule(bytes) {
  const address = blobUrl(await bytes, "text/javascript");
  return import(address).finally(() => URL.revokeObjectURL(address));
}

// Writes a pack's files into Python's file system. tools/site/pack_format.py defines the format.
export function installPack(FS, pack) {
  let at = pack.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${LIBRARY}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

// Applies an installed pack's style sheet, which is named after it, if it has one.
export async function applyPackStyles(FS, name) {
  const path = `${LIBRARY}/${name}.css`;
  if (!FS.analyzePath(path).exists) return;
  const href = blobUrl(FS.readFile(path), "text/css");
  await new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

// Pyodide uses WebAssembly's stack switching wherever it finds it, and the game has no need of it.
// Chrome's heap profiler and some antivirus programs crash the tab when they walk such a stack.
function hideStackSwitching() {
  for (const name of ["Suspending", "promising", "Suspender"]) delete WebAssembly[name];
}

// Starts Pyodide with the standard library and the game installed, and resolves to it.
// `files` has each asset's bytes, but for `wasm`, which is compiled. Any of them may be a promise.
export async function startPyodide(files, lock, options = {}) {
  hideStackSwitching();
  const [loader, glue, stdlib, game, module] = await Promise.all([
    importModule(files.loader),
    importModule(files.glue),
    files.stdlib,
    files.game,
    files.wasm,
  ]);
  const extraOptions = await options;
  return new Promise((resolve, reject) => {
    // Pyodide would fetch the wasm itself, and hang if that failed. It gets this one instead.
    const streaming = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      WebAssembly.instantiateStreaming = streaming;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    const started = loader.loadPyodide({
      createPyodideModule: glue.default,
      indexURL: `${blobUrl("", "application/wasm")}#`,
      stdLibURL: blobUrl(EMPTY_ZIP, "application/zip"),
      lockFileContents: lock,
      packageBaseUrl: location.href,
      env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
      fsInit(FS) {
        installPack(FS, stdlib);
        installPack(FS, game);
      },
      ...extraOptions,
    });
    started.then(resolve, reject);
  });
}
