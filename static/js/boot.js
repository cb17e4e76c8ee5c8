// Start-up: puts the hand on the table, fetches the runtime and hands the page to PyScript.
import { archive } from "./archive.js";
import { BootError, download, unpack } from "./assets.js";
import { morph, tell, watchMessages } from "./bridge.js";
import { deckChooser } from "./decks.js";
import { dropPressesSoFar, EarlyHand, forgetPresses, keptPresses } from "./early.js";
import { latePacks } from "./late.js";
import { checkVersion, keepOffline } from "./offline.js";
import {
  appWouldStartEmpty,
  noteWarningDismissed,
  protectSaves,
  setStartFragment,
  takeAppLaunch,
} from "./persistence.js";
import { importBytes, startPyodide } from "./python.js";
import { chooseSnapshot, paintEmptyTable, paintFrame, paintSnapshot } from "./snapshot.js";
import { read, write } from "./stored.js";

const START_SECONDS = 120;
const FIRST_FRAME_MS = 1000;
const RUNTIME = ["wasm", "loader", "glue", "stdlib", "pyscript", "game"];

const byId = (id) => document.getElementById(id);
const build = JSON.parse(byId("hearts-build").textContent);
const saved = Object(read("localStorage", "snapshot"));
const isAppLaunch = takeAppLaunch();
const parameters = readAddress();
const texts = build.texts[chooseLanguage()];
let early;
let line;
let watchdog;
let shownPercent;

function readAddress() {
  const found = new Map();
  location.search.slice(1).replace(new RegExp(build.parameter, "g"), (_, name, value = "") => {
    if (!found.has(name.toLowerCase())) found.set(name.toLowerCase(), value.toLowerCase());
  });
  return found;
}

function chooseLanguage() {
  const tags = [parameters.get("lang"), saved.language, ...(navigator.languages ?? [])];
  const known = tags.map((tag) => String(tag).toLowerCase().slice(0, 2));
  document.documentElement.lang = known.find((tag) => tag in build.texts) ?? "en";
  return document.documentElement.lang;
}

function checkBrowser() {
  if (typeof WebAssembly !== "object") throw new BootError("no_wasm");
  const styles = ["container-type: size", "rotate: calc(sin(1deg) * 1deg)"];
  if (typeof DecompressionStream !== "function" || !styles.every((style) => CSS.supports(style))) {
    throw new BootError("old_browser");
  }
}

function showTable() {
  const snapshot = chooseSnapshot(saved, build, parameters);
  const empty = () => paintEmptyTable(build.first[document.documentElement.lang]);
  watchMessages();
  if (!snapshot) return empty();
  try {
    early = new EarlyHand(snapshot, paintSnapshot(snapshot), texts, parameters.get("level"));
  } catch {
    forgetPresses(); // That or the snapshot is damaged.
    empty();
  }
}

function fail(cause, detail = "") {
  if (document.body.dataset.phase === "error") return;
  clearTimeout(watchdog);
  early?.freeze();
  delete document.body.dataset.early;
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

function report(error) {
  const known = error instanceof BootError;
  if (!known) console.error(error);
  fail(known ? error.kind : "runtime", error.detail);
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

const load = (name, onBytes = () => {}) =>
  (build.embedded ? unpack : download)(build.assets[name], onBytes);

// A new deployment takes this build's files away. Python then hears of it before the failure.
const loadLater = (name) =>
  load(name).catch(async (error) => {
    await checkVersion(build);
    throw error;
  });

function loadRuntime() {
  const total = RUNTIME.reduce((sum, name) => sum + build.assets[name].size, 0);
  let received = 0;
  const count = (bytes) => {
    received += bytes;
    showProgress(received / total);
  };
  showProgress(0);
  return Object.fromEntries(RUNTIME.map((name) => [name, load(name, count)]));
}

// Python takes the page's only thread, so the hand is shown first. A hidden tab has no frames.
const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : FIRST_FRAME_MS);
  });

// All that Python asks of this script.
const services = (late, useDeck) => ({
  build: build.id,
  embedded: build.embedded,
  late,
  fail,
  morph,
  useDeck,
  archive,
  isAppLaunch,
  appWouldStartEmpty: appWouldStartEmpty(build),
  setStartFragment: (fragment) => setStartFragment(build, fragment),
  noteWarningDismissed,
  // Only for a table of friends.
  async loadLine() {
    line ??= await importBytes(loadLater("line"));
    return line;
  },
  async waitForLate() {
    clearTimeout(watchdog);
    const error = await late.fetch();
    if (!error) return;
    report(error);
    await new Promise(() => {});
  },
  pointer: () => early?.pointer ?? "",
  handOver: () => early?.handOver() ?? JSON.stringify(keptPresses()),
  ready(accepted) {
    if (early && !accepted) dropPressesSoFar();
    // Presses that were not on show may be for a game that this address did not open.
    if (early || accepted) forgetPresses();
    write("localStorage", "deal", null);
    if (document.body.dataset.outdated) tell("new_version");
    clearTimeout(watchdog);
    byId("boot").hidden = true;
    protectSaves();
    late.fetch();
    if (!build.embedded) late.complete.then(() => keepOffline(build));
  },
});

async function start() {
  addEventListener("unhandledrejection", () => {
    if (document.body.dataset.phase === "loading") setTimeout(fail, 0, "runtime");
  });
  const useDeck = deckChooser(build, loadLater);
  useDeck(saved.deck, true);
  const files = loadRuntime();
  const pyodide = painted().then(() => startPyodide(files, build.lock));
  const late = latePacks(build.late, build.onRequest, loadLater, pyodide);
  // Where they are at hand, there is no reason to wait.
  if (build.embedded || navigator.serviceWorker?.controller) late.fetch();
  // PyScript is built to take its interpreter from here; see tools/site/pyscript/main.js.
  // A failure is reported below, so PyScript is just left waiting.
  const loadPyodide = () => new Promise((resolve) => pyodide.then(resolve, () => {}));
  globalThis.heartsInterpreter = { version: build.pyodide, loadPyodide };
  globalThis.heartsBoot = services(late, useDeck);
  await Promise.all([
    Promise.all(Object.values(files)).then(() => {
      watchdog = setTimeout(fail, START_SECONDS * 1000, "runtime");
    }),
    pyodide,
    importBytes(files.pyscript),
  ]);
  for (const name of RUNTIME) delete files[name];
}

function begin() {
  paintFrame({ ...saved, pace: parameters.get("pace") ?? saved.pace }, texts);
  checkBrowser();
  showTable();
  // The one-file game's assets follow this script.
  if (build.embedded) addEventListener("DOMContentLoaded", () => start().catch(report));
  else start().catch(report);
}

if (location.protocol === "file:" && !build.embedded) {
  // Browsers refuse to fetch from disk, so the one-file game beside this page takes over.
  location.replace(`hearts.html${location.search}${location.hash}`);
} else {
  try {
    begin();
  } catch (error) {
    report(error);
  }
}
