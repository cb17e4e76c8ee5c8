// Stores older matches in IndexedDB, for the requests in hearts/player/storage/archive.py.
// Matches come and go as JSON text. The database is not opened until Python first asks.
const OPEN_TIMEOUT_MS = 10_000; // Some versions of Safari never answer.

// Turns an IndexedDB request into a promise of its result.
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openDatabase() {
  const request = indexedDB.open("hearts", 1);
  request.onupgradeneeded = () => {
    const matches = request.result.createObjectStore("matches", { autoIncrement: true });
    matches.createIndex("key", "key");
    request.result.createObjectStore("backups");
  };
  const timeout = new Promise((_, reject) => {
    setTimeout(reject, OPEN_TIMEOUT_MS, new Error("IndexedDB did not open"));
  });
  return Promise.race([resultOf(request), timeout]);
}

// Runs `work` in one transaction, and resolves to its JSON reply once the changes are on the disk.
async function transact(mode, work) {
  const database = await openDatabase();
  const transaction = database.transaction(["matches", "backups"], mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
  });
  const [matches, backups] = ["matches", "backups"].map((name) => transaction.objectStore(name));
  const reply = async () => {
    try {
      const found = await work(matches, backups);
      const total = await resultOf(matches.count());
      return { ...found, total, hasUndo: (await resultOf(backups.count("undo"))) > 0 };
    } catch (error) {
      if (!transaction.error) transaction.abort(); // Undoes the part that was done.
      throw error;
    }
  };
  database.close(); // Closing waits for the transaction to end.
  const [answer] = await Promise.all([reply(), ended]);
  return JSON.stringify(answer);
}

// Returns a stored match's text. A damaged record becomes text too, which Python keeps for export.
const matchText = (record) =>
  typeof record?.line === "string" ? record.line : String(JSON.stringify(record));

// Returns up to `count` matches, newest first, after skipping the newest `start`.
async function readNewest(matches, start, count) {
  const lines = [];
  const request = matches.openCursor(null, "prev");
  let cursor = await resultOf(request);
  if (cursor && start) {
    cursor.advance(start);
    cursor = await resultOf(request);
  }
  while (cursor && lines.length < count) {
    lines.push(matchText(cursor.value));
    cursor.continue();
    cursor = await resultOf(request);
  }
  return lines;
}

// The requests that Python can make of the match archive. Each resolves to a JSON reply.
export const archive = {
  // Stores matches, replacing any that have the same key.
  add: (json) =>
    transact("readwrite", async (matches) => {
      const records = JSON.parse(json);
      const index = matches.index("key");
      const existingKeys = await Promise.all(records.map(({ key }) => resultOf(index.getKey(key))));
      for (const [at, record] of records.entries()) matches.put(record, existingKeys[at]);
    }),

  // Reads one page of matches, newest first.
  readPage: (start, count) =>
    transact("readonly", async (matches) => ({ matches: await readNewest(matches, start, count) })),

  // Reads every match, newest first.
  readAll: () =>
    transact("readonly", async (matches) => ({
      matches: (await resultOf(matches.getAll())).reverse().map(matchText),
    })),

  // Reads the backup that undoes the last import.
  readUndo: () =>
    transact("readonly", async (_, backups) => ({
      undo: String((await resultOf(backups.get("undo"))) ?? ""),
    })),

  // Stores the backup that undoes an import, and replaces the matches if the import has any.
  storeImport: (undo, json) =>
    transact("readwrite", (matches, backups) => {
      const records = JSON.parse(json);
      backups.put(undo, "undo");
      if (records) matches.clear();
      for (const record of records ?? []) matches.add(record);
    }),
};
