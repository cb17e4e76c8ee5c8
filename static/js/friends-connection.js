// Connects a host and its guests, by sending encrypted messages through every MQTT broker at once.
// A message may be lost, repeated or delayed; the friends' protocol in Python allows for that.
import mqtt from "mqtt";
import { encode } from "uqr";
import { createEncryption, KEY_BYTES, NONCE_BYTES, OVERHEAD_BYTES, toHex } from "./encryption.js";

export { makeKeys } from "./encryption.js";

const MQTT_OPTIONS = {
  keepalive: 5, // Seconds. A dead socket is silent, and only a missed ping shows it.
  reconnectPeriod: 700,
  connectTimeout: 8000,
  reconnectOnConnackError: true,
  resubscribe: false,
  queueQoSZero: false,
  timerVariant: "native", // The page's policy allows no worker.
};
const SPARE_RECONNECT_MS = 5000; // Used while another broker is connected.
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

// Connects to every broker, and returns an object that sends messages and closes the connection.
// `maxBytes` is the size limit of a message in bytes. `onReach` is given the number of connected
// brokers whenever that changes, and `onText` each message's sender and text.
export async function openConnection(
  { secret, host, brokers, key, hosting, maxBytes },
  onReach,
  onText,
) {
  const encryption = await createEncryption(secret, key);
  const inbox = await encryption.topic(encryption.publicKey);
  const keys = new Map(hosting ? [] : [[host, await encryption.keyFor(host)]]);
  const seenNonces = new Map();
  const isWithinLimit = createRateLimiter();
  const listening = new AbortController();
  const connected = new Set();
  let clients = [];
  let incoming = Promise.resolve();
  let outgoing = Promise.resolve();
  let hiddenAt = 0;
  let wakeLock;

  async function receive(bytes) {
    const sender = toHex(bytes.subarray(0, KEY_BYTES));
    const nonce = toHex(bytes.subarray(KEY_BYTES, KEY_BYTES + NONCE_BYTES));
    const welcome = keys.has(sender) || (hosting && isWithinLimit("strangers", MAX_FROM_STRANGERS));
    if (seenNonces.has(nonce) || !welcome) return;
    const shared = keys.get(sender) ?? (await encryption.keyFor(sender));
    const text = await encryption.decrypt(shared, bytes);
    remember(keys, sender, shared);
    remember(seenNonces, nonce);
    if (isWithinLimit(sender, MAX_FROM_PLAYER) && !listening.signal.aborted) onText(sender, text);
  }

  // Records whether a broker is connected. While one is, the others are retried less often.
  function setConnected(client, up) {
    const before = connected.size;
    if (up && clients.includes(client)) connected.add(client);
    else connected.delete(client);
    for (const each of clients) {
      const spare = connected.size && !connected.has(each);
      each.options.reconnectPeriod = spare ? SPARE_RECONNECT_MS : MQTT_OPTIONS.reconnectPeriod;
    }
    if (connected.size !== before && !listening.signal.aborted) onReach(connected.size);
  }

  function connect(address) {
    const client = mqtt.connect(address, MQTT_OPTIONS);
    client.on("connect", () => client.subscribe(inbox, (error) => setConnected(client, !error)));
    client.on("close", () => setConnected(client, false));
    client.on("error", () => {}); // The client closes and reconnects by itself.
    client.on("message", (_topic, bytes) => {
      const fits = bytes.length > OVERHEAD_BYTES && bytes.length <= OVERHEAD_BYTES + maxBytes;
      // A message that cannot be decrypted is dropped.
      if (fits && isWithinLimit(address, MAX_FROM_BROKER)) {
        incoming = incoming.then(() => receive(bytes)).catch(() => {});
      }
    });
    return client;
  }

  function reconnectAll() {
    const old = clients;
    clients = brokers.map(connect);
    for (const client of old) setConnected(client.end(true), false);
  }

  // Keeps the screen on, since play stops while the host's phone sleeps.
  function stayAwake() {
    wakeLock = navigator.wakeLock?.request("screen").catch(() => {});
  }

  // Reconnects when the page returns from being hidden for long enough to have lost its sockets.
  function onVisibilityChange() {
    if (document.hidden) {
      hiddenAt = Date.now();
      return;
    }
    stayAwake();
    if (Date.now() - hiddenAt > MAX_HIDDEN_MS) reconnectAll();
  }

  document.addEventListener("visibilitychange", onVisibilityChange, { signal: listening.signal });
  addEventListener("online", reconnectAll, { signal: listening.signal });
  reconnectAll();
  stayAwake();

  async function publish(recipient, text) {
    const shared = keys.get(recipient) ?? (await encryption.keyFor(recipient));
    const [topic, bytes] = await Promise.all([
      encryption.topic(recipient),
      encryption.encrypt(shared, text),
    ]);
    for (const client of connected) client.publish(topic, bytes);
  }

  return {
    // Encrypts a message and sends it to the player with that public key.
    post(recipient, text) {
      outgoing = outgoing.then(() => publish(recipient, text)).catch(() => {});
    },
    // Closes the connection, once the messages already posted have been sent.
    hangUp() {
      listening.abort();
      wakeLock?.then((lock) => lock?.release());
      outgoing.then(() => clients.map((client) => client.end(!connected.has(client))));
    },
  };
}
