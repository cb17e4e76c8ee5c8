// The line between a host and its guests: sealed messages, through every broker at once.
// It may lose, repeat or delay any of them; hearts/friends makes that good.
import mqtt from "mqtt";
import { encode } from "uqr";
import { hex, KEY_BYTES, NONCE_BYTES, OVERHEAD, sealer } from "./seal.js";

export { makeKeys } from "./seal.js";

const OPTIONS = {
  keepalive: 5, // Seconds. A dead socket is silent, and only a missed ping shows it.
  reconnectPeriod: 700,
  connectTimeout: 8000,
  reconnectOnConnackError: true,
  resubscribe: false,
  queueQoSZero: false,
  timerVariant: "native", // The page's policy allows no worker.
};
const SPARE_RECONNECT_MS = 5000; // While another broker is in reach.
const ASLEEP_MS = 5000;
const MAX_REMEMBERED = 256;
// A second's worth. A stranger's message costs a key agreement, and so has a lower limit.
const MAX_MESSAGES = 200;
const MAX_FROM_STRANGERS = 10;
const MAX_FROM_ONE = 40;

// A QR code's size, and its SVG path.
export function picture(link) {
  const { size, data } = encode(link, { border: 3 });
  const cells = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return [size, cells.join("")];
}

function rationer() {
  const counts = new Map();
  let second;
  return (who, most) => {
    const now = Math.floor(performance.now() / 1000);
    if (now !== second) counts.clear();
    second = now;
    return counts.set(who, (counts.get(who) ?? 0) + 1).get(who) <= most;
  };
}

function remember(map, key, value) {
  map.delete(key);
  if (map.set(key, value).size > MAX_REMEMBERED) map.delete(map.keys().next().value);
}

export async function openLine({ secret, host, brokers, key, hosting, most }, onReach, onText) {
  const seals = await sealer(secret, key);
  const inbox = await seals.topic(seals.own);
  const keys = new Map(hosting ? [] : [[host, await seals.keyFor(host)]]);
  const heard = new Map();
  const allowed = rationer();
  const listening = new AbortController();
  const reached = new Set();
  let clients = [];
  let incoming = Promise.resolve();
  let outgoing = Promise.resolve();
  let hiddenAt = 0;
  let awake;

  async function receive(bytes) {
    const sender = hex(bytes.subarray(0, KEY_BYTES));
    const nonce = hex(bytes.subarray(KEY_BYTES, KEY_BYTES + NONCE_BYTES));
    const welcome = keys.has(sender) || (hosting && allowed("strangers", MAX_FROM_STRANGERS));
    if (heard.has(nonce) || !welcome) return;
    const shared = keys.get(sender) ?? (await seals.keyFor(sender));
    const text = await seals.open(shared, bytes);
    remember(keys, sender, shared);
    remember(heard, nonce);
    if (allowed(sender, MAX_FROM_ONE) && !listening.signal.aborted) onText(sender, text);
  }

  function note(client, up) {
    const before = reached.size;
    if (up && clients.includes(client)) reached.add(client);
    else reached.delete(client);
    for (const each of clients) {
      const spare = reached.size && !reached.has(each);
      each.options.reconnectPeriod = spare ? SPARE_RECONNECT_MS : OPTIONS.reconnectPeriod;
    }
    if (reached.size !== before && !listening.signal.aborted) onReach(reached.size);
  }

  function dial(address) {
    const client = mqtt.connect(address, OPTIONS);
    client.on("connect", () => client.subscribe(inbox, (error) => note(client, !error)));
    client.on("close", () => note(client, false));
    client.on("error", () => {}); // It closes, and tries again.
    client.on("message", (_topic, bytes) => {
      const fits = bytes.length > OVERHEAD && bytes.length <= OVERHEAD + most;
      // What does not open is dropped.
      if (fits && allowed(address, MAX_MESSAGES)) {
        incoming = incoming.then(() => receive(bytes)).catch(() => {});
      }
    });
    return client;
  }

  function redial() {
    const old = clients;
    clients = brokers.map(dial);
    for (const client of old) note(client.end(true), false);
  }

  // Play stops while the host's phone sleeps.
  function stayAwake() {
    awake = navigator.wakeLock?.request("screen").catch(() => {});
  }

  function lookAgain() {
    if (document.hidden) {
      hiddenAt = Date.now();
      return;
    }
    stayAwake();
    if (Date.now() - hiddenAt > ASLEEP_MS) redial();
  }

  document.addEventListener("visibilitychange", lookAgain, { signal: listening.signal });
  addEventListener("online", redial, { signal: listening.signal });
  redial();
  stayAwake();

  async function publish(reader, text) {
    const shared = keys.get(reader) ?? (await seals.keyFor(reader));
    const [topic, bytes] = await Promise.all([seals.topic(reader), seals.seal(shared, text)]);
    for (const client of reached) client.publish(topic, bytes);
  }

  return {
    post(reader, text) {
      outgoing = outgoing.then(() => publish(reader, text)).catch(() => {});
    },
    // Once what was posted has gone.
    hangUp() {
      listening.abort();
      awake?.then((lock) => lock?.release());
      outgoing.then(() => clients.map((client) => client.end(!reached.has(client))));
    },
  };
}
