import { storeDownloads } from "./assets.js";
import { tell } from "./bridge.js";

// Sets body[data-offline] once everything is cached, and tells Python.
export async function keepOffline() {
  try {
    await storeDownloads();
    const first = !navigator.serviceWorker.controller;
    const registration = await navigator.serviceWorker.register("sw.js");
    if (!first) registration.update().catch(() => {});
    await navigator.serviceWorker.ready;
    document.body.dataset.offline = "ready";
    tell(first ? "offline_ready_first" : "offline_ready");
  } catch {
    // The game plays without a service worker; it only needs the network next time.
  }
}
