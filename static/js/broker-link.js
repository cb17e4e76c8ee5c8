// Keeps one MQTT broker connected and subscribed to one topic, redialling whenever it is not.
import mqtt from "mqtt";

const MQTT_OPTIONS = {
  keepalive: 20, // Seconds. MQTT.js gives a ping half of this before it drops the socket.
  reconnectPeriod: 0, // Its own retries neither back off nor cover a refused subscription.
  resubscribe: false,
  queueQoSZero: false,
  timerVariant: "native", // The page's policy allows no worker.
};
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;
const SUBSCRIBE_TIMEOUT_MS = 15_000;
// A dead socket is silent. A quiet broker is pinged, and is out of reach if it does not answer.
// Its socket is kept meanwhile, so that one that is only slow is not dropped again and again.
const QUIET_MS = 3000;
const PING_TIMEOUT_MS = 4500;

// Connects to a broker, and returns an object that publishes through it.
// `onChange` is called whenever `isInReach` may have changed, and `onBytes` with each message.
export function linkToBroker(address, topic, onChange, onBytes) {
  let client;
  let timer;
  let subscribedAt; // Undefined until the broker has granted the subscription.
  let retryMs = FIRST_RETRY_MS;
  const link = { isInReach: false, publish, redial, end };

  function setInReach(isInReach) {
    if (isInReach === link.isInReach) return;
    link.isInReach = isInReach;
    onChange();
  }

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function noteAnswer() {
    after(QUIET_MS, () => {
      after(PING_TIMEOUT_MS, () => setInReach(false));
      client.sendPing();
    });
    setInReach(true);
  }

  // Closes the socket. A broker that is in reach is first sent what has been published.
  function end(force = !link.isInReach) {
    const old = client;
    client = subscribedAt = undefined;
    clearTimeout(timer);
    old?.end(force);
    setInReach(false);
  }

  function retryLater() {
    // A broker that accepts a connection and soon drops it is backed off from too.
    if (subscribedAt && performance.now() - subscribedAt > LAST_RETRY_MS) retryMs = FIRST_RETRY_MS;
    end(true);
    after(retryMs, dial);
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
  }

  function onSubscribed(error) {
    if (error) {
      retryLater();
      return;
    }
    subscribedAt = performance.now();
    noteAnswer();
  }

  function dial() {
    const own = mqtt.connect(address, MQTT_OPTIONS);
    client = own;
    const ifCurrent =
      (handler) =>
      (...details) =>
        own === client && handler(...details);
    const handlers = {
      connect: () => own.subscribe(topic, ifCurrent(onSubscribed)),
      packetreceive: () => subscribedAt && noteAnswer(),
      message: (_topic, bytes) => onBytes(bytes),
      error: retryLater,
      close: retryLater,
    };
    for (const [event, handler] of Object.entries(handlers)) own.on(event, ifCurrent(handler));
    after(SUBSCRIBE_TIMEOUT_MS, retryLater);
  }

  // Drops the socket, and dials again at once.
  function redial() {
    end(true);
    retryMs = FIRST_RETRY_MS;
    dial();
  }

  function publish(recipientTopic, bytes) {
    if (subscribedAt) client.publish(recipientTopic, bytes);
  }

  dial();
  return link;
}
