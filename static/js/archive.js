// The archive of older matches, in IndexedDB. hearts/player/storage/archive.py lists the requests.
// Matches come and go as JSON text. It is not opened until Python first asks.
const OPEN_TIMEOUT_MS = 10_000; // Some versions of Safari never answer.

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open() {
  const request = indexedDB.open("hearts", 1);
  request.onupgradeneeded = () => {
    const matches = request.result.createObjectStore("matches", { autoIncrement: true });
    matches.createIndex("key", "key");
    request.result.createObjectStore("backups");
  };
  const timeout = new Promise((_, reject) => {
    setTimeout(reject, OPEN_TIMEOUT_MS, new Error("IndexedDB did not open"));
  });
  return Promise.race([result(request), timeout]);
}

// Does the work in one transaction, and resolves only once that is on the disk.
async function transact(mode, work) {
  const database = await open();
  const transaction = database.transaction(["matches", "backups"], mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
  });
  const [matches, backups] = ["matches", "backups"].map((name) => transaction.objectStore(name));
  const reply = async () => {
    try {
      const found = await work(matches, backups);
      const total = await result(matches.count());
      return { ...found, total, hasUndo: (await result(backups.count("undo"))) > 0 };
    } catch (error) {
      if (!transaction.error) transaction.abort(); // Or the part that was done would stand.
      throw error;
    }
  };
  database.close(); // It waits for the transaction.
  const [answer] = await Promise.all([reply(), ended]);
  return JSON.stringify(answer);
}

// A record that is not a match goes to Python as text, which keeps it for the export.
const lineOf = (record) =>
  typeof record?.line === "string" ? record.line : String(JSON.stringify(record));

async function latest(matches, start, count) {
  const lines = [];
  const request = matches.openCursor(null, "prev");
  let cursor = await result(request);
  if (cursor && start) {
    cursor.advance(start);
    cursor = await result(request);
  }
  while (cursor && lines.length < count) {
    lines.push(lineOf(cursor.value));
    cursor.continue();
    cursor = await result(request);
  }
  return lines;
}

export const archive = {
  add: (json) =>
    transact("readwrite", async (matches) => {
      const records = JSON.parse(json);
      const index = matches.index("key");
      const places = await Promise.all(records.map(({ key }) => result(index.getKey(key))));
      for (const [at, record] of records.entries()) matches.put(record, places[at]);
    }),

  readPage: (start, count) =>
    transact("readonly", async (matches) => ({ matches: await latest(matches, start, count) })),

  readAll: () =>
    transact("readonly", async (matches) => ({
      matches: (await result(matches.getAll())).reverse().map(lineOf),
    })),

  readUndo: () =>
    transact("readonly", async (_, backups) => ({
      undo: String((await result(backups.get("undo"))) ?? ""),
    })),

  storeImport: (undo, json) =>
    transact("readwrite", (matches, backups) => {
      const records = JSON.parse(json);
      backups.put(undo, "undo");
      if (records) matches.clear();
      for (const record of records ?? []) matches.add(record);
    }),
};
