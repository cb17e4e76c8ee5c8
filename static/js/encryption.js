// Encrypts friends' messages end to end. The host and each guest agree on a key by ECDH, salted
// with the link's secret, so the link lets a guest write to the host and no more.
// Keys are passed as hexadecimal text.
const CURVE = { name: "ECDH", namedCurve: "P-256" };
const { subtle } = crypto;

export const KEY_BYTES = 65;
export const NONCE_BYTES = 12;
export const OVERHEAD_BYTES = KEY_BYTES + NONCE_BYTES + 16;

const utf8 = (text) => new TextEncoder().encode(text);
const randomBytes = (size) => crypto.getRandomValues(new Uint8Array(size));
const fromHex = (text) => Uint8Array.from(text.match(/../g), (pair) => Number.parseInt(pair, 16));
// Returns bytes as hexadecimal text.
export const toHex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

// Returns a new secret, public key and key pair. The pair is the public key, then the private one.
export async function makeKeys() {
  const { publicKey, privateKey } = await subtle.generateKey(CURVE, true, ["deriveBits"]);
  const ownKey = toHex(await subtle.exportKey("raw", publicKey));
  return [
    toHex(randomBytes(16)),
    ownKey,
    ownKey + toHex(await subtle.exportKey("pkcs8", privateKey)),
  ];
}

// Returns the functions that encrypt and decrypt one player's messages at one table.
export async function createEncryption(secret, pair) {
  const ownKey = pair.slice(0, 2 * KEY_BYTES);
  const privateBytes = fromHex(pair.slice(ownKey.length));
  const privateKey = await subtle.importKey("pkcs8", privateBytes, CURVE, false, ["deriveBits"]);

  return {
    publicKey: ownKey,
    // Returns the name of a player's inbox, which is a hash of the secret and their key.
    async inboxName(recipient) {
      const hash = await subtle.digest("SHA-256", fromHex(secret + recipient));
      return toHex(hash).slice(0, 32);
    },
    // Returns the AES key that this player shares with the owner of another public key.
    async keyFor(other) {
      const theirs = await subtle.importKey("raw", fromHex(other), CURVE, false, []);
      const agreement = { name: "ECDH", public: theirs };
      // Firefox can derive an HKDF key in one step only from version 119.
      const bits = await subtle.deriveBits(agreement, privateKey, 256);
      const shared = await subtle.importKey("raw", bits, "HKDF", false, ["deriveKey"]);
      const derivation = {
        name: "HKDF",
        hash: "SHA-256",
        salt: fromHex(secret),
        info: utf8("hearts"),
      };
      const cipher = { name: "AES-GCM", length: 256 };
      return subtle.deriveKey(derivation, shared, cipher, false, ["encrypt", "decrypt"]);
    },
    // Encrypts text. The sender's key is authenticated too, so it cannot be replayed to its sender.
    async encrypt(key, text) {
      const [additionalData, iv] = [fromHex(ownKey), randomBytes(NONCE_BYTES)];
      const body = await subtle.encrypt({ name: "AES-GCM", iv, additionalData }, key, utf8(text));
      const bytes = new Uint8Array(KEY_BYTES + NONCE_BYTES + body.byteLength);
      bytes.set(additionalData);
      bytes.set(iv, KEY_BYTES);
      bytes.set(new Uint8Array(body), KEY_BYTES + NONCE_BYTES);
      return bytes;
    },
    // Decrypts a message, and rejects if it was altered or is for someone else.
    async decrypt(key, bytes) {
      const additionalData = bytes.subarray(0, KEY_BYTES);
      const iv = bytes.subarray(KEY_BYTES, KEY_BYTES + NONCE_BYTES);
      const body = bytes.subarray(KEY_BYTES + NONCE_BYTES);
      const text = await subtle.decrypt({ name: "AES-GCM", iv, additionalData }, key, body);
      return new TextDecoder().decode(text);
    },
  };
}
