// Start-up: paints the saved snapshot, fetches the runtime and hands the page to PyScript.
import { BootError, download, unpack } from "./assets.js";
import { morph, tell, watchMessages } from "./bridge.js";
import { latePacks } from "./late.js";
import { keepOffline } from "./offline.js";
import { blobAddress, importBytes, startPyodide } from "./python.js";
import { paintSnapshot, readSnapshot, snapshotKeeper } from "./snapshot.js";

const START_SECONDS = 120;
const RUNTIME = ["wasm", "loader", "glue", "stdlib", "pyscript", "game"];

const byId = (id) => document.getElementById(id);
const build = JSON.parse(byId("hearts-build").textContent);
const snapshot = readSnapshot();
const texts = build.texts[chooseLanguage()];
let watchdog;
let shownPercent;

function chooseLanguage() {
  const parameters = [...location.search.matchAll(new RegExp(build.parameter, "g"))];
  const asked = parameters.find(([, name]) => name.toLowerCase() === "lang")?.[2];
  const tags = [asked, snapshot.language, ...(navigator.languages ?? [])];
  const known = tags.map((tag) => String(tag).toLowerCase().slice(0, 2));
  document.documentElement.lang = known.find((tag) => tag in build.texts) ?? "en";
  return document.documentElement.lang;
}

function fail(cause, detail = "") {
  if (document.body.dataset.phase === "error") return;
  clearTimeout(watchdog);
  document.body.dataset.phase = "error";
  const messages = build.texts[document.documentElement.lang];
  for (const dialog of document.querySelectorAll("dialog")) dialog.close?.();
  byId("boot").hidden = false;
  byId("progress").hidden = true;
  byId("boot-text").setAttribute("role", "alert");
  byId("boot-text").textContent = messages[`boot.${cause}`].replace("{detail}", detail);
  const retry = byId("retry");
  retry.hidden = ["no_wasm", "old_browser", "damaged_file"].includes(cause);
  retry.textContent = messages[cause === "crash" ? "boot.reload" : "boot.retry"];
  retry.onclick = () => location.reload();
  retry.focus();
}

function showProgress(share) {
  if (document.body.dataset.phase !== "loading") return;
  byId("progress").hidden = false;
  const percent = Math.floor(100 * share);
  if (percent === shownPercent) return;
  shownPercent = percent;
  byId("progress").value = share;
  const loading = texts["boot.loading"].replace("{percent}", percent);
  byId("boot-text").textContent = share < 1 ? loading : texts["boot.starting"];
}

// In the place of any earlier sheet of its kind.
function addStyles(kind, bytes) {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    className: kind,
  });
  link.href = blobAddress(bytes, "text/css");
  const older = [...document.querySelectorAll(`link.${kind}`)];
  link.onload = () => {
    for (const old of older) old.remove();
    URL.revokeObjectURL(link.href);
  };
  document.head.append(link);
}

async function start() {
  if (typeof WebAssembly !== "object") throw new BootError("no_wasm");
  if (typeof DecompressionStream !== "function") throw new BootError("old_browser");
  let deck = `deck-${snapshot.deck}` in build.assets ? snapshot.deck : "large";
  const names = [`deck-${deck}`, "fonts", ...RUNTIME];
  const total = names.reduce((sum, name) => sum + build.assets[name].size, 0);
  let received = 0;
  const load = (name, onBytes) => (build.embedded ? unpack : download)(build.assets[name], onBytes);
  const count = (bytes) => {
    received += bytes;
    showProgress(received / total);
  };
  showProgress(0);
  const files = Object.fromEntries(names.map((name) => [name, load(name, count)]));
  const everything = Promise.all(Object.values(files));
  const pyodide = startPyodide(files, build.lock);
  const late = latePacks(build.late, (name) => load(name, () => {}), pyodide);
  // Where they are at hand, there is no reason to wait.
  if (build.embedded || navigator.serviceWorker?.controller) late.fetch();
  // PyScript is built to take its interpreter from here; see tools/site/pyscript/main.js.
  // A failure is reported below, so PyScript is just left waiting.
  const loadPyodide = () => new Promise((resolve) => pyodide.then(resolve, () => {}));
  globalThis.heartsInterpreter = { version: build.pyodide, loadPyodide };
  const keeper = snapshotKeeper(build.id);
  globalThis.heartsBoot = {
    embedded: build.embedded,
    fail,
    morph,
    ready() {
      watchMessages();
      clearTimeout(watchdog);
      byId("boot").hidden = true;
      late.fetch();
      if (!build.embedded) late.complete.then(keepOffline);
    },
    late,
    async waitForLate() {
      clearTimeout(watchdog);
      const error = await late.fetch();
      if (!error) return;
      fail(error.kind, error.detail);
      await new Promise(() => {});
    },
    drawn: keeper.drawn,
    async useLooks(looks) {
      const name = looks.deck;
      keeper.looks = looks;
      if (name === deck) return;
      deck = name;
      const bytes = await load(`deck-${name}`, () => {}).catch(() => null);
      if (name !== deck) return;
      if (bytes) return addStyles("deck", bytes);
      deck = null; // So that it is tried again.
      tell("deck_failed");
    },
  };
  await Promise.all([
    files[names[0]].then((bytes) => addStyles("deck", bytes)),
    files.fonts.then((bytes) => addStyles("fonts", bytes)),
    everything.then(() => {
      watchdog = setTimeout(fail, START_SECONDS * 1000, "runtime");
    }),
    pyodide,
    importBytes(files.pyscript),
  ]);
  for (const name of names) delete files[name];
}

function begin() {
  addEventListener("unhandledrejection", () => {
    if (document.body.dataset.phase === "loading") setTimeout(fail, 0, "runtime");
  });
  start().catch((error) => {
    const known = error instanceof BootError;
    if (!known) console.error(error);
    fail(known ? error.kind : "runtime", error.detail);
  });
}

if (location.protocol === "file:" && !build.embedded) {
  // Browsers refuse to fetch from disk, so the one-file game beside this page takes over.
  location.replace(`hearts.html${location.search}`);
} else {
  paintSnapshot(snapshot, texts, build.id);
  // The one-file game's assets follow this script.
  if (build.embedded) addEventListener("DOMContentLoaded", begin);
  else begin();
}
