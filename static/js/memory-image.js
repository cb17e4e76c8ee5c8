// Keeps an image of Python's memory in Cache Storage, from which a return starts sooner.
// It holds only imported code, so losing it costs a normal start and nothing else.
import { joinChunks } from "./assets.js";
import { imageCacheName } from "./cache-names.js";
import { blobUrl } from "./python-runtime.js";

const CHECKSUM_HEADER = "Hearts-Checksum";
// About half of the image is blocks of zeros, which are not stored. This has a 0 for each.
const BLOCKS_HEADER = "Hearts-Blocks";
const BLOCK_BYTES = 65536;
const MIN_DEVICE_GIGABYTES = 2;
const MAX_ATTEMPTS = 3; // A device that keeps failing, perhaps for lack of memory, is left alone.

// Returns where the image of a build is kept. An image also depends on the browser's features, so
// one that another version of the browser made is not used.
export const imagePlace = (build) => ({
  cacheName: imageCacheName(new URL(".", location.href).pathname),
  url: new URL(`image/${build.id}?${encodeURIComponent(navigator.userAgent)}`, location.href).href,
});

async function checksum(bytes, layout) {
  const digest = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes));
  return `${digest.join("-")} ${layout}`;
}

// Returns an image without its blocks of zeros, and the layout that says where they were.
function withoutZeros(image) {
  const blocks = [];
  for (let at = 0; at < image.length; at += BLOCK_BYTES) {
    blocks.push(image.subarray(at, at + BLOCK_BYTES));
  }
  const isKept = blocks.map((block) => block.some((byte) => byte !== 0));
  const layout = `${image.length}:${isKept.map(Number).join("")}`;
  return { bytes: joinChunks(blocks.filter((_, index) => isKept[index])), layout };
}

function withZeros(bytes, layout) {
  const [length, isKept] = layout.split(":");
  const image = new Uint8Array(Number(length));
  let from = 0;
  for (const [index, kept] of [...isKept].entries()) {
    if (kept === "0") continue;
    image.set(bytes.subarray(from, from + BLOCK_BYTES), index * BLOCK_BYTES);
    from += BLOCK_BYTES;
  }
  return image;
}

// Resolves to the image's bytes, or to null if it is missing or damaged.
export async function readImage({ cacheName, url }) {
  try {
    const stored = await caches.match(url, { cacheName });
    if (!stored) return null;
    const bytes = new Uint8Array(await stored.arrayBuffer());
    const layout = stored.headers.get(BLOCKS_HEADER);
    const expected = checksum(bytes, layout); // It is worked out on another thread meanwhile.
    const image = withZeros(bytes, layout);
    return stored.headers.get(CHECKSUM_HEADER) === (await expected) ? image : null;
  } catch {
    return null; // Storage is blocked, or the page is not on a secure origin.
  }
}

// Stores the image, in place of whatever its cache holds.
export async function writeImage({ cacheName, url }, image) {
  const { bytes, layout } = withoutZeros(image);
  const headers = { [CHECKSUM_HEADER]: await checksum(bytes, layout), [BLOCKS_HEADER]: layout };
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
