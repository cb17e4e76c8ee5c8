// Loads an asset's bytes and checks them: from the network, the offline cache or this page.
import { assetCacheName } from "./cache-names.js";

const STALL_SECONDS = 20;
// Marks a cached asset that is stored inflated, for a quicker return. Its value is the size.
const INFLATED_HEADER = "Hearts-Inflated";

// A failure to start the game. `kind` names its message, among the texts that begin with "boot.".
export class BootError extends Error {
  constructor(kind, detail) {
    super(kind);
    Object.assign(this, { kind, detail });
  }
}

// Decompresses gzip data. gzip ends in a checksum, so this also catches damage.
async function inflate(chunks) {
  const gunzip = new DecompressionStream("gzip");
  const writer = gunzip.writable.getWriter();
  for (const chunk of chunks) writer.write(chunk).catch(() => {});
  writer.close().catch(() => {});
  return joinChunks(await readAll(gunzip.readable));
}

async function readAll(stream, onChunk) {
  const chunks = [];
  const reader = stream.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    onChunk?.(part.value.length);
  }
  return chunks;
}

const sizeOf = (chunks) => chunks.reduce((sum, chunk) => sum + chunk.length, 0);

// Joins chunks of bytes. A Blob or a Response would send them through another process and back.
export function joinChunks(chunks) {
  const bytes = new Uint8Array(sizeOf(chunks));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

// Returns the bytes of an asset that is embedded in the one-file game.
export async function readEmbedded(asset, onBytes) {
  try {
    const text = document.getElementById(asset.path).textContent;
    const bytes = Uint8Array.fromBase64?.(text) ?? fromBase64(text);
    onBytes(asset.size);
    return await inflate([bytes]);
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

async function fetchChunks(asset, name, onBytes, cache) {
  const abort = new AbortController();
  lastByteAt = performance.now();
  const timer = setInterval(() => {
    if (performance.now() - lastByteAt > STALL_SECONDS * 1000) abort.abort();
  }, 1000);
  let begun = false;
  try {
    const response = await fetch(asset.path, { signal: abort.signal, cache });
    if (!response.ok) throw new BootError("download", `${name}: HTTP ${response.status}`);
    return await readAll(response.body, (bytes) => {
      begun = true;
      lastByteAt = performance.now();
      onBytes(bytes);
    });
  } catch (error) {
    if (error instanceof BootError) throw error;
    if (abort.signal.aborted) throw new BootError("stalled", name);
    throw new BootError(begun ? "damaged" : "download", name);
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

const pendingCacheWrites = [];

// Returns an asset's bytes from the offline cache or the network. `onBytes` is told the progress.
export async function download(asset, onBytes) {
  const name = asset.path.split("/").pop();
  const cache = await openCache();
  const checkAndInflate = async (chunks) => {
    if (sizeOf(chunks) !== asset.size) throw new BootError("damaged", name);
    if (!asset.gzipped) return joinChunks(chunks);
    return inflate(chunks).catch(() => Promise.reject(new BootError("damaged", name)));
  };
  try {
    const cached = await cache?.match(asset.path);
    if (cached) {
      const bytes = new Uint8Array(await cached.arrayBuffer());
      const ready =
        cached.headers.get(INFLATED_HEADER) === `${bytes.length}`
          ? bytes
          : await checkAndInflate([bytes]);
      onBytes(asset.size);
      return ready;
    }
  } catch {
    await cache.delete(asset.path).catch(() => {});
  }
  const chunks = await fetchChunks(asset, name, onBytes, "default");
  const bytes = await checkAndInflate(chunks).catch(async () => {
    // The browser's own cache may hold the bad copy, and would serve it to every retry.
    onBytes(-sizeOf(chunks));
    return checkAndInflate(await fetchChunks(asset, name, onBytes, "reload"));
  });
  const headers = asset.gzipped
    ? { [INFLATED_HEADER]: bytes.length }
    : { "Content-Type": "text/css" };
  if (cache) pendingCacheWrites.push(() => cache.put(asset.path, new Response(bytes, { headers })));
  return bytes;
}

// Puts the downloaded assets in the offline cache, so that the service worker need not fetch them.
// It is called once the game runs.
export function cacheDownloads() {
  return Promise.allSettled(pendingCacheWrites.splice(0).map((store) => store()));
}
