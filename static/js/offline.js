// Keeps the game cached for offline use, and notices when a new version has been deployed.
import { cacheDownloads } from "./assets.js";
import { notifyPython } from "./python-bridge.js";

function onPageShown(handle) {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) handle();
  });
}

function announceNewVersion() {
  document.body.dataset.outdated = true; // For Python, if it is not running yet.
  notifyPython("new_version");
}

// Tells Python if the web server now has another build than this page's.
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

// Asks the service worker to fetch whatever its caches lack. Resolves to { id, complete }.
const refill = (worker) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("refill", [port2]);
  });

// Registers the service worker, and tells Python whenever the game becomes playable offline or
// stops being so. The body has data-offline for as long as everything is cached.
// Resolves when that is first so, which may be never.
export async function enableOfflineUse(build) {
  const workers = navigator.serviceWorker;
  let isFirstInstall = !workers?.controller;

  let resolveReady;
  const firstReady = new Promise((resolve) => {
    resolveReady = resolve;
  });

  function report(ready) {
    if (ready) resolveReady();
    if (ready) document.body.dataset.offline = "ready";
    else delete document.body.dataset.offline;
    const readyMessage = isFirstInstall ? "offline_ready_first" : "offline_ready";
    notifyPython(ready ? readyMessage : "offline_lost");
    if (ready) isFirstInstall = false;
  }

  // Refills the caches, and reports whether they are complete.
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

  onPageShown(() => checkVersion(build));
  if (!workers) return firstReady;
  await cacheDownloads();
  let replaced = false;
  workers.addEventListener("controllerchange", () => {
    replaced = true;
    check(true);
  });
  for (const type of ["online", "hearts-check-offline"]) {
    addEventListener(type, () => check(replaced));
  }
  onPageShown(() => check(replaced));
  if (!isFirstInstall) workers.ready.then((registration) => registration.update()).catch(() => {});
  check();
  return firstReady;
}
