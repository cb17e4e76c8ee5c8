// Caches the game for offline use. It is built as sw.js, with BUILD defined: { id, assets, pages }.
// Assets have their content's hash in their names, so a page only ever gets its own.
import { assetCacheName, pageCachePrefix } from "./cache-names.js";

const NETWORK_TIMEOUT_MS = 3000;
const root = new URL(".", location.href);
const assetCache = assetCacheName(root.pathname);
const pagePrefix = pageCachePrefix(root.pathname);
const pageCache = pagePrefix + BUILD.id;

// Returns a URL's path within the site, or null if it lies outside.
function pathOf(url) {
  const address = url.split(/[?#]/)[0];
  if (!address.startsWith(root.href)) return null;
  return address.slice(root.href.length).replace(/^index\.html$/, "") || "./";
}

async function storeAsset(cache, [path, integrity]) {
  if (await cache.match(path)) return;
  const get = (mode) => cache.add(new Request(path, { integrity, cache: mode }));
  await get("default").catch(() => get("reload"));
}

// Caches a page. Pages keep their names, so each must prove that it belongs to this build.
async function storePage(cache, path) {
  if (await cache.match(path)) return;
  // The browser has already cached the open page, under its address with any parameters.
  const open = await clients.matchAll({ includeUncontrolled: true });
  const visited = open.map(({ url }) => url).find((url) => pathOf(url) === path) ?? path;
  for (const mode of ["force-cache", "reload"]) {
    const response = await fetch(visited, { cache: mode });
    const blob = await response.blob();
    if (response.ok && (await blob.text()).includes(BUILD.id)) {
      return cache.put(path, new Response(blob));
    }
  }
  throw new Error(`${path} belongs to another build`);
}

// Fetches whatever the caches lack.
async function fillCaches() {
  const [assets, pages] = await Promise.all([caches.open(assetCache), caches.open(pageCache)]);
  await Promise.all(Object.entries(BUILD.assets).map((asset) => storeAsset(assets, asset)));
  await Promise.all(BUILD.pages.map((path) => storePage(pages, path)));
}

async function install() {
  await fillCaches();
  await skipWaiting();
}

// Fills the caches and replies whether they are complete, before a page claims to work offline.
async function refill(port) {
  const complete = await fillCaches().then(
    () => true,
    () => false,
  );
  port.postMessage({ id: BUILD.id, complete });
}

// Deletes what earlier builds cached, and takes over the open pages.
async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(pagePrefix) && name !== pageCache) await caches.delete(name);
  }
  const assets = await caches.open(assetCache);
  for (const request of await assets.keys()) {
    if (!(pathOf(request.url) in BUILD.assets)) await assets.delete(request);
  }
  await clients.claim();
}

// Serves a page from the network if that is quick, so that a visit gets a new deployment.
async function servePage(request, path) {
  const cached = await caches.match(path, { cacheName: pageCache });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!cached) return fresh;
  const usable = fresh.then(
    (response) => (response.status < 400 ? response : cached),
    () => cached,
  );
  return Promise.race([
    usable,
    new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, cached)),
  ]);
}

// Serves an asset from the cache, or else from the network.
async function serveAsset(request) {
  return (await caches.match(request.url, { cacheName: assetCache })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(refill(event.ports[0])));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const path = pathOf(request.url);
  if (BUILD.pages.includes(path)) event.respondWith(servePage(request, path));
  else if (path in BUILD.assets) event.respondWith(serveAsset(request));
});
