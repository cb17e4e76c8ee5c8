// End-to-end encryption. The host and each guest agree on keys by ECDH, salted with the link's
// secret, so the link lets a guest write to the host and no more. Keys travel in hexadecimal.
const CURVE = { name: "ECDH", namedCurve: "P-256" };
const { subtle } = crypto;

export const KEY_BYTES = 65;
export const NONCE_BYTES = 12;
export const OVERHEAD = KEY_BYTES + NONCE_BYTES + 16;

const utf8 = (text) => new TextEncoder().encode(text);
const random = (size) => crypto.getRandomValues(new Uint8Array(size));
const unhex = (text) => Uint8Array.from(text.match(/../g), (pair) => Number.parseInt(pair, 16));
export const hex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

// A secret, a public key, and the pair: that public key followed by the private one.
export async function makeKeys() {
  const { publicKey, privateKey } = await subtle.generateKey(CURVE, true, ["deriveKey"]);
  const own = hex(await subtle.exportKey("raw", publicKey));
  return [hex(random(16)), own, own + hex(await subtle.exportKey("pkcs8", privateKey))];
}

export async function sealer(secret, pair) {
  const own = pair.slice(0, 2 * KEY_BYTES);
  const hidden = unhex(pair.slice(own.length));
  const privateKey = await subtle.importKey("pkcs8", hidden, CURVE, false, ["deriveKey"]);

  return {
    own,
    // It tells a broker nothing, and cannot be found without the link.
    async topic(reader) {
      return `hearts/${hex(await subtle.digest("SHA-256", unhex(secret + reader))).slice(0, 32)}`;
    },
    async keyFor(other) {
      const theirs = await subtle.importKey("raw", unhex(other), CURVE, false, []);
      const agreement = { name: "ECDH", public: theirs };
      const shared = await subtle.deriveKey(agreement, privateKey, "HKDF", false, ["deriveKey"]);
      const mixing = { name: "HKDF", hash: "SHA-256", salt: unhex(secret), info: utf8("hearts") };
      const cipher = { name: "AES-GCM", length: 256 };
      return subtle.deriveKey(mixing, shared, cipher, false, ["encrypt", "decrypt"]);
    },
    // The sender's key is sealed in too, so a message cannot be turned back on its writer.
    async seal(key, text) {
      const [additionalData, iv] = [unhex(own), random(NONCE_BYTES)];
      const body = await subtle.encrypt({ name: "AES-GCM", iv, additionalData }, key, utf8(text));
      return Uint8Array.from([...additionalData, ...iv, ...new Uint8Array(body)]);
    },
    async open(key, bytes) {
      const additionalData = bytes.subarray(0, KEY_BYTES);
      const iv = bytes.subarray(KEY_BYTES, KEY_BYTES + NONCE_BYTES);
      const body = bytes.subarray(KEY_BYTES + NONCE_BYTES);
      const text = await subtle.decrypt({ name: "AES-GCM", iv, additionalData }, key, body);
      return new TextDecoder().decode(text);
    },
  };
}
