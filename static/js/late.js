// Fetches the packs that Python can start without, until they are all there.
// Those that come on request wait until Python asks.
import { install } from "./python.js";

const PATIENCE_SECONDS = [2, 5, 15, 60]; // Before each new try; the last repeats.

export function latePacks(names, onRequest, load, pyodide) {
  let underWay;
  let timer;
  let failures = 0;
  let finish;
  const unasked = new Set(onRequest);
  const due = () => late.missing.filter((name) => !unasked.has(name));
  const announce = () => dispatchEvent(new Event("hearts-late"));

  async function one(name) {
    const bytes = await load(name);
    install((await pyodide).FS, bytes);
    late.missing = late.missing.filter((other) => other !== name);
    announce();
  }

  async function all() {
    clearTimeout(timer);
    late.failed = false;
    const results = await Promise.allSettled(due().map(one));
    underWay = null;
    const failure = results.find(({ status }) => status === "rejected");
    if (!failure) return due().length ? late.fetch() : finish();
    late.failed = true;
    announce();
    const seconds = PATIENCE_SECONDS[failures++] ?? PATIENCE_SECONDS.at(-1);
    timer = setTimeout(late.fetch, seconds * 1000);
    return failure.reason;
  }

  const late = {
    missing: names,
    failed: false,
    complete: new Promise((resolve) => {
      finish = resolve;
    }),
    // Resolves to the error, if there was one.
    fetch() {
      underWay ??= all();
      return underWay;
    },
    ask(name) {
      unasked.delete(name);
      late.fetch();
    },
  };
  addEventListener("online", () => late.failed && late.fetch());
  return late;
}
