// Connects a host and its guests, by sending encrypted messages through every MQTT broker at once.
// A message may be lost, repeated or delayed; the friends' protocol in Python allows for that.
import { encode } from "uqr";
import { linkToBroker } from "./broker-link.js";
import { createEncryption, KEY_BYTES, NONCE_BYTES, OVERHEAD_BYTES, toHex } from "./encryption.js";

export { makeKeys } from "./encryption.js";

const MAX_HIDDEN_MS = 5000;
const MAX_REMEMBERED = 256;
// Limits on messages a second. A stranger's message costs a key agreement, and so has a lower one.
const MAX_FROM_BROKER = 200;
const MAX_FROM_STRANGERS = 10;
const MAX_FROM_PLAYER = 40;

// Returns a link's QR code, as its size in cells and its SVG path.
export function qrCode(link) {
  const { size, data } = encode(link, { border: 3 });
  const cells = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return [size, cells.join("")];
}

// Returns a function that counts a message, and says whether its source is within a limit a second.
function createRateLimiter() {
  const counts = new Map();
  let second;
  return (source, limit) => {
    const now = Math.floor(performance.now() / 1000);
    if (now !== second) counts.clear();
    second = now;
    const count = (counts.get(source) ?? 0) + 1;
    counts.set(source, count);
    return count <= limit;
  };
}

// Adds an entry to a map, and drops the least recently used one if the map is full.
function remember(map, key, value) {
  map.delete(key);
  map.set(key, value);
  if (map.size > MAX_REMEMBERED) map.delete(map.keys().next().value);
}

// Keeps the screen on until the signal is aborted, since play stops while the host's phone sleeps.
function stayAwake(signal) {
  let lock;
  let isAsking = false;

  async function ask() {
    if (isAsking || document.hidden || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => {});
    isAsking = false;
    if (signal.aborted) lock?.release();
  }

  // A hidden page loses its lock, and WebKit refuses one without a recent tap.
  document.addEventListener("visibilitychange", ask, { signal });
  document.addEventListener("click", ask, { signal, capture: true });
  signal.addEventListener("abort", () => lock?.release());
  ask();
}

// Connects to every broker, and returns an object that sends messages and closes the connection.
// `maxBytes` is the size limit of a message in bytes. `onReach` is given the number of brokers in
// reach whenever that changes, and `onText` each message's sender and text.
export async function openConnection(
  { secret, host, topicPrefix = "", brokers, key, hosting, maxBytes },
  onReach,
  onText,
) {
  const encryption = await createEncryption(secret, key);
  const topicOf = async (player) => topicPrefix + (await encryption.inboxName(player));
  const meet = async (player) => ({
    shared: await encryption.keyFor(player),
    topic: await topicOf(player),
  });
  const inbox = await topicOf(encryption.publicKey);
  const players = new Map(hosting ? [] : [[host, await meet(host)]]);
  const seenNonces = new Map();
  const isWithinLimit = createRateLimiter();
  const listening = new AbortController();
  const awake = new AbortController();
  let incoming = Promise.resolve();
  let outgoing = Promise.resolve();
  let hiddenAt = 0;

  async function receive(bytes) {
    const sender = toHex(bytes.subarray(0, KEY_BYTES));
    const nonce = toHex(bytes.subarray(KEY_BYTES, KEY_BYTES + NONCE_BYTES));
    if (seenNonces.has(nonce)) return;
    if (!players.has(sender) && !(hosting && isWithinLimit("strangers", MAX_FROM_STRANGERS)))
      return;
    const player = players.get(sender) ?? (await meet(sender));
    const text = await encryption.decrypt(player.shared, bytes);
    remember(players, sender, player);
    remember(seenNonces, nonce);
    if (isWithinLimit(sender, MAX_FROM_PLAYER) && !listening.signal.aborted) onText(sender, text);
  }

  function onBytes(address, bytes) {
    const fits = bytes.length > OVERHEAD_BYTES && bytes.length <= OVERHEAD_BYTES + maxBytes;
    // A message that cannot be decrypted is dropped.
    if (fits && isWithinLimit(address, MAX_FROM_BROKER)) {
      incoming = incoming.then(() => receive(bytes)).catch(() => {});
    }
  }

  function reportReach() {
    if (!listening.signal.aborted) onReach(links.filter((link) => link.isInReach).length);
  }

  const links = brokers.map((address) =>
    linkToBroker(address, inbox, reportReach, (bytes) => onBytes(address, bytes)),
  );

  function redialAll() {
    for (const link of links) link.redial();
  }

  // Redials when the page returns from being hidden for long enough to have lost its sockets.
  function onVisibilityChange() {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > MAX_HIDDEN_MS) redialAll();
  }

  document.addEventListener("visibilitychange", onVisibilityChange, { signal: listening.signal });
  addEventListener("online", redialAll, { signal: listening.signal });
  stayAwake(awake.signal);

  async function seal(recipient, text) {
    const { shared, topic } = players.get(recipient) ?? (await meet(recipient));
    return [topic, await encryption.encrypt(shared, text)];
  }

  function publish(sealed) {
    for (const link of sealed ? links : []) link.publish(...sealed);
  }

  return {
    // Encrypts a message and sends it to the player with that public key.
    post(recipient, text) {
      // The browser encrypts on another thread, so starting now overlaps that with the drawing.
      const sealing = seal(recipient, text).catch(() => {});
      outgoing = outgoing.then(() => sealing).then(publish);
    },
    // Lets the screen turn off, though the connection stays open.
    allowSleep: () => awake.abort(),
    // Closes the connection, once the messages already posted have been sent.
    hangUp() {
      listening.abort();
      awake.abort();
      outgoing.then(() => links.map((link) => link.end()));
    },
  };
}
