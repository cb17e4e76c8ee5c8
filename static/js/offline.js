// Keeps the game cached for offline use, and notices when a new version has been deployed.
import { storeDownloads } from "./assets.js";
import { tell } from "./bridge.js";

function announceNewVersion() {
  document.body.dataset.outdated = true; // For Python, if it is not running yet.
  tell("new_version");
}

// Tells Python if the host now has another build than this page's.
export async function checkVersion(build) {
  if (build.embedded) return;
  try {
    const worker = await (await fetch("sw.js", { cache: "no-cache" })).text();
    // A network's own page, such as a hotel's, is no new version.
    if (worker.startsWith("const BUILD") && !worker.includes(build.id)) announceNewVersion();
  } catch {
    // There is no connection.
  }
}

// Has the worker fetch whatever its caches lack. Resolves to { id, complete }.
const refill = (worker) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("refill", [port2]);
  });

// Sets body[data-offline] for as long as everything is cached, and tells Python.
export async function keepOffline(build) {
  const workers = navigator.serviceWorker;
  let first = !workers?.controller;

  function report(ready) {
    if (ready) document.body.dataset.offline = "ready";
    else delete document.body.dataset.offline;
    tell(ready ? (first ? "offline_ready_first" : "offline_ready") : "offline_lost");
    if (ready) first = false;
  }

  // Another site of the same origin can clear the caches, or remove the worker, at any time.
  async function check(workerIsNew = false) {
    try {
      const registration = await workers.register("sw.js");
      if (!registration.active) return report(false); // It is checked when it takes over.
      const { id, complete } = await refill(registration.active);
      if (id !== build.id && workerIsNew) announceNewVersion();
      // A worker of another build has cached its own page, which opens offline as well.
      report(complete && (id === build.id || workerIsNew));
    } catch {
      report(false); // The game plays without a service worker; it needs the network next time.
    }
  }

  document.addEventListener("visibilitychange", () => document.hidden || checkVersion(build));
  if (!workers) return;
  await storeDownloads();
  let replaced = false;
  workers.addEventListener("controllerchange", () => {
    replaced = true;
    check(true);
  });
  for (const type of ["online", "hearts-check-offline"]) {
    addEventListener(type, () => check(replaced));
  }
  document.addEventListener("visibilitychange", () => document.hidden || check(replaced));
  if (!first) workers.ready.then((registration) => registration.update()).catch(() => {});
  await check();
}
