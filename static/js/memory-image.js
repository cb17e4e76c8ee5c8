// Keeps an image of Python's memory in Cache Storage, from which a return starts sooner.
// It holds only imported code, so losing it costs a normal start and nothing else.
import { imageCacheName } from "./cache-names.js";
import { blobUrl } from "./python-runtime.js";

const CHECKSUM_HEADER = "Hearts-Checksum";
const MIN_DEVICE_GIGABYTES = 2;
const MAX_ATTEMPTS = 3; // A device that keeps failing, perhaps for lack of memory, is left alone.

// Returns where the image of a build is kept. An image also depends on the browser's features, so
// one that another version of the browser made is not used.
export const imagePlace = (build) => ({
  cacheName: imageCacheName(new URL(".", location.href).pathname),
  url: new URL(`image/${build.id}?${encodeURIComponent(navigator.userAgent)}`, location.href).href,
});

async function checksum(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}

// Resolves to the image's bytes, or to null if it is missing or damaged.
export async function readImage({ cacheName, url }) {
  try {
    const stored = await caches.match(url, { cacheName });
    if (!stored) return null;
    const bytes = new Uint8Array(await stored.arrayBuffer());
    return stored.headers.get(CHECKSUM_HEADER) === (await checksum(bytes)) ? bytes : null;
  } catch {
    return null; // Storage is blocked, or the page is not on a secure origin.
  }
}

// Stores the image, in place of whatever its cache holds.
export async function writeImage({ cacheName, url }, bytes) {
  const headers = { [CHECKSUM_HEADER]: await checksum(bytes) };
  const cache = await caches.open(cacheName);
  await cache.put(url, new Response(bytes, { headers }));
  for (const request of await cache.keys()) {
    if (request.url !== url) await cache.delete(request);
  }
}

// Deletes the image, and resolves to whether there was one.
export const discardImage = ({ cacheName }) => caches.delete(cacheName).catch(() => false);

// Counts one more attempt at making the image, and resolves to whether it may go ahead.
async function mayAttempt({ cacheName, url }) {
  const cache = await caches.open(cacheName);
  const counter = `${url}&attempts`;
  const attempts = Number((await (await cache.match(counter))?.text()) ?? 0);
  await cache.put(counter, new Response(attempts + 1));
  return attempts < MAX_ATTEMPTS;
}

// Makes and stores the image in a worker, so that play goes on. Resolves to whether it did.
// The worker shares the page's compiled `wasm`, and its memory is freed as soon as it has finished.
export async function makeImage(build, wasm, load) {
  if (navigator.deviceMemory < MIN_DEVICE_GIGABYTES) return false;
  const place = imagePlace(build);
  if (!(await mayAttempt(place))) return false;
  const names = ["image-worker", "loader", "glue", "stdlib", "game"];
  const [script, loader, glue, stdlib, game] = await Promise.all(names.map((name) => load(name)));
  const files = { wasm: await wasm, loader, glue, stdlib, game };
  const worker = new Worker(blobUrl(script, "text/javascript"), { type: "module" });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(false);
    worker.postMessage({ files, lock: build.lock, place }, [stdlib.buffer, game.buffer]);
  }).finally(() => worker.terminate());
}
