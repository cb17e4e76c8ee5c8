// Gets an asset's bytes, whole and checked: from the network, the offline cache or this page.
import { assetCacheName } from "./caches.js";

const STALL_SECONDS = 20;

export class BootError extends Error {
  constructor(kind, detail) {
    super(kind);
    Object.assign(this, { kind, detail });
  }
}

// gzip ends in a checksum, so this also catches damage.
async function inflate(blob) {
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function unpack(asset, onBytes) {
  try {
    const text = document.getElementById(asset.path).textContent;
    const bytes = Uint8Array.fromBase64?.(text) ?? fromBase64(text);
    onBytes(asset.size);
    return await inflate(new Blob([bytes]));
  } catch {
    throw new BootError("damaged_file");
  }
}

function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

// One clock for all downloads: on a slow link some wait their turn while others flow.
let lastByteAt = 0;

async function fetchBlob(asset, name, onBytes, cache) {
  const abort = new AbortController();
  lastByteAt = performance.now();
  const timer = setInterval(() => {
    if (performance.now() - lastByteAt > STALL_SECONDS * 1000) abort.abort();
  }, 1000);
  const chunks = [];
  try {
    const response = await fetch(asset.path, { signal: abort.signal, cache });
    if (!response.ok) throw new BootError("download", `${name}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      lastByteAt = performance.now();
      chunks.push(part.value);
      onBytes(part.value.length);
    }
    return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
  } catch (error) {
    if (error instanceof BootError) throw error;
    throw new BootError(abort.signal.aborted ? "stalled" : chunks.length ? "damaged" : "download", name);
  } finally {
    clearInterval(timer);
  }
}

async function openCache() {
  try {
    return await caches.open(assetCacheName(new URL(".", location.href).pathname));
  } catch {
    return null; // Storage is blocked, or the page is not on a secure origin.
  }
}

export const storing = [];

export async function download(asset, onBytes) {
  const name = asset.path.split("/").pop();
  const cache = await openCache();
  const checked = async (blob) => {
    if (blob.size !== asset.size) throw new BootError("damaged", name);
    if (!asset.gzipped) return blob;
    return inflate(blob).catch(() => Promise.reject(new BootError("damaged", name)));
  };
  try {
    const bytes = await checked(await (await cache.match(asset.path)).blob());
    onBytes(asset.size);
    return bytes;
  } catch {
    await cache?.delete(asset.path).catch(() => {});
  }
  let blob = await fetchBlob(asset, name, onBytes, "default");
  const bytes = await checked(blob).catch(async () => {
    // The browser's own cache may hold the bad copy, and would serve it to every retry.
    onBytes(-blob.size);
    return checked((blob = await fetchBlob(asset, name, onBytes, "reload")));
  });
  // Stored now, so that the service worker does not download it a second time.
  storing.push(cache?.put(asset.path, new Response(blob)).catch(() => {}));
  return bytes;
}
