// The service worker. BUILD is filled in by the site builder: { id, assets, pages }.
// Assets have their content's hash in their names, so a page only ever gets its own.
import { assetCacheName, pageCachePrefix } from "./caches.js";

const PATIENCE_MS = 3000;
const root = new URL(".", location.href);
const assetCache = assetCacheName(root.pathname);
const pagePrefix = pageCachePrefix(root.pathname);
const pageCache = pagePrefix + BUILD.id;

async function storeAsset(cache, [path, integrity]) {
  if (await cache.match(path)) return;
  const get = (mode) => cache.add(new Request(path, { integrity, cache: mode }));
  await get("default").catch(() => get("reload"));
}

// Pages keep their names, so each must prove that it belongs to this build.
async function storePage(cache, path) {
  for (const mode of ["force-cache", "reload"]) {
    const response = await fetch(path, { cache: mode });
    const blob = await response.blob();
    if (response.ok && (await blob.text()).includes(BUILD.id)) {
      return cache.put(path, new Response(blob));
    }
  }
  throw new Error(`${path} belongs to another build`);
}

async function install() {
  const [assets, pages] = await Promise.all([caches.open(assetCache), caches.open(pageCache)]);
  await Promise.all(Object.entries(BUILD.assets).map((asset) => storeAsset(assets, asset)));
  await Promise.all(BUILD.pages.map((path) => storePage(pages, path)));
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(pagePrefix) && name !== pageCache) await caches.delete(name);
  }
  const assets = await caches.open(assetCache);
  for (const request of await assets.keys()) {
    if (!(request.url.slice(root.href.length) in BUILD.assets)) await assets.delete(request);
  }
  await clients.claim();
}

// The network first, so that the next visit gets a new deployment.
async function page(request, path) {
  const cached = await caches.match(path, { cacheName: pageCache });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!cached) return fresh;
  const usable = fresh.then((response) => (response.status < 400 ? response : cached), () => cached);
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, cached))]);
}

async function asset(request) {
  return (await caches.match(request.url, { cacheName: assetCache })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(root.href)) return;
  const path = address.slice(root.href.length).replace(/^index\.html$/, "") || "./";
  if (BUILD.pages.includes(path)) event.respondWith(page(request, path));
  else if (path in BUILD.assets) event.respondWith(asset(request));
});
