// Downloads, in the background, the packs of files that Python can start without.
// A pack that fails is tried again until it arrives.
import { applyPackStyles, installPack } from "./python-runtime.js";

const RETRY_DELAY_SECONDS = [2, 5, 15, 60]; // The last delay repeats.

// Returns the state of the background downloads, with methods to start them.
// The packs named in `onRequest` are not downloaded until Python asks for them.
export function createDownloads(names, onRequest, load, pyodide) {
  let underWay;
  let timer;
  let failures = 0;
  let finish;
  const notRequested = new Set(onRequest);
  const wanted = () => downloads.missing.filter((name) => !notRequested.has(name));
  const announce = () => dispatchEvent(new Event("hearts-late"));

  async function downloadPack(name) {
    const bytes = await load(name);
    const { FS } = await pyodide;
    installPack(FS, bytes);
    await applyPackStyles(FS, name);
    downloads.missing = downloads.missing.filter((other) => other !== name);
    announce();
  }

  async function downloadAll() {
    clearTimeout(timer);
    downloads.failed = false;
    const results = await Promise.allSettled(wanted().map(downloadPack));
    underWay = null;
    const failure = results.find(({ status }) => status === "rejected");
    if (!failure) return wanted().length ? downloads.fetch() : finish();
    downloads.failed = true;
    announce();
    const seconds = RETRY_DELAY_SECONDS[failures++] ?? RETRY_DELAY_SECONDS.at(-1);
    timer = setTimeout(downloads.fetch, seconds * 1000);
    return failure.reason;
  }

  const downloads = {
    missing: names,
    failed: false,
    complete: new Promise((resolve) => {
      finish = resolve;
    }),
    // Downloads the missing packs, and resolves to the error if there was one.
    fetch() {
      underWay ??= downloadAll();
      return underWay;
    },
    // Starts to download a pack that comes only on request.
    ask(name) {
      notRequested.delete(name);
      downloads.fetch();
    },
  };
  addEventListener("online", () => {
    if (downloads.failed) downloads.fetch();
  });
  return downloads;
}
