// Starts the game: paints the table, downloads the Python runtime and hands the page to PyScript.
import { archive } from "./archive.js";
import { BootError, download, readEmbedded } from "./assets.js";
import { BootHand, forgetPresses, ignoreQueuedInput, savedPresses } from "./boot-hand.js";
import { prepareCardFaces } from "./card-faces.js";
import { createDeckLoader } from "./deck-loader.js";
import { createDownloads } from "./downloads.js";
import { enableDragging, enableSwipeToClose, fadeWelcomeOnTouch } from "./gestures.js";
import { discardImage, imagePlace, makeImage, readImage } from "./memory-image.js";
import { checkVersion, enableOfflineUse } from "./offline.js";
import { afterPaint, focus, morph, notifyPython, trackMessageHeight } from "./python-bridge.js";
import { importModule, startPyodide } from "./python-runtime.js";
import {
  appWouldStartEmpty,
  noteWarningDismissed,
  protectSaves,
  setStartFragment,
  takeAppLaunch,
} from "./save-protection.js";
import { chooseSnapshot, paintEmptyTable, paintSnapshot, paintThemeAndLabels } from "./snapshot.js";
import { createSoundPlayer } from "./sound-loader.js";
import { readStored, writeStored } from "./web-storage.js";

const START_TIMEOUT_SECONDS = 120;
const FIRST_FRAME_MS = 1000;
const RUNTIME_ASSETS = ["wasm", "loader", "glue", "stdlib", "pyscript", "game"];

const byId = (id) => document.getElementById(id);
const build = JSON.parse(byId("hearts-build").textContent);
const saved = Object(readStored("localStorage", "snapshot"));
const isAppLaunch = takeAppLaunch();
const parameters = readQueryParameters();
const texts = build.texts[chooseLanguage()];
let bootHand;
let friendsModule;
let startTimeout;
let shownPercent;

// Returns the address's query parameters in lower case. The first of a repeated name counts.
function readQueryParameters() {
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

// Paints the table from a snapshot, with a hand that can be used, or else paints it empty.
function showTable() {
  const snapshot = chooseSnapshot(saved, build, parameters);
  const paintEmpty = () => paintEmptyTable(build.first[document.documentElement.lang]);
  trackMessageHeight();
  enableDragging();
  enableSwipeToClose();
  fadeWelcomeOnTouch();
  if (!snapshot) return paintEmpty();
  try {
    bootHand = new BootHand(snapshot, paintSnapshot(snapshot), texts);
  } catch {
    forgetPresses(); // Either the saved presses or the snapshot is damaged.
    paintEmpty();
  }
}

// Stops the game and shows the error message for `cause`.
function fail(cause, detail = "") {
  if (document.body.dataset.phase === "error") return;
  const { phase, start } = document.body.dataset;
  if (phase === "loading" && start === "image" && ["runtime", "crash"].includes(cause)) {
    // The image is whole, and yet Python fails on it. A reload keeps the deal and the presses.
    delete document.body.dataset.start;
    discardImage(imagePlace(build)).then((gone) => (gone ? location.reload() : fail(cause)));
    return;
  }
  clearTimeout(startTimeout);
  bootHand?.freeze();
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

function showError(error) {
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
  (build.embedded ? readEmbedded : download)(build.assets[name], onBytes);

// Loads an asset after start-up. If a new deployment has removed it, Python is told of the new
// version before it is told of the failure.
const loadLater = (name) =>
  load(name).catch(async (error) => {
    await checkVersion(build);
    throw error;
  });

function loadRuntime() {
  const total = RUNTIME_ASSETS.reduce((sum, name) => sum + build.assets[name].size, 0);
  let received = 0;
  const count = (bytes) => {
    received += bytes;
    showProgress(received / total);
  };
  showProgress(0);
  const files = Object.fromEntries(RUNTIME_ASSETS.map((name) => [name, load(name, count)]));
  return { ...files, wasm: files.wasm.then((bytes) => WebAssembly.compile(bytes)) };
}

// Resolves to Pyodide's options for starting from the memory image, if there is a good one.
async function imageOptions() {
  const image = build.embedded ? null : await readImage(imagePlace(build));
  document.body.dataset.start = image ? "image" : "cold";
  return image ? { _loadSnapshot: image } : {};
}

// Caches the game for offline use, and then makes the memory image if this start had none.
async function prepareReturn(wasm) {
  await enableOfflineUse(build);
  const hasImage =
    document.body.dataset.start === "image" ||
    (await makeImage(build, wasm, load).catch(() => false));
  document.body.dataset.image = hasImage ? "ready" : "none";
}

// Resolves once the hand has been painted, since Python then takes the page's only thread.
// A hidden tab has no frames, and so does not wait.
const afterFirstPaint = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : FIRST_FRAME_MS);
  });

async function startAfterFirstPaint(files, options) {
  await afterFirstPaint();
  const pyodide = await startPyodide(files, build.lock, options);
  pyodide._api.config._loadSnapshot = null; // Or Pyodide would keep its 30 MB for good.
  return pyodide;
}

// Returns `heartsBoot`, the object through which Python uses these scripts.
const createBootInterface = (downloads, useDeck, wasm) => ({
  build: build.id,
  embedded: build.embedded,
  late: downloads,
  fail,
  afterPaint,
  focus,
  morph,
  useDeck,
  playSound: createSoundPlayer(() => importModule(load("sounds"))),
  archive,
  isAppLaunch,
  appWouldStartEmpty: appWouldStartEmpty(build),
  setStartFragment: (fragment) => setStartFragment(build, fragment),
  noteWarningDismissed,
  // Loads friends-connection.js, which is needed only for play with friends.
  async loadConnection() {
    friendsModule ??= await importModule(loadLater("line"));
    return friendsModule;
  },
  // Waits for the background downloads. If one fails, it shows the error and never resolves.
  async waitForLate() {
    clearTimeout(startTimeout);
    const error = await downloads.fetch();
    if (!error) return;
    showError(error);
    await new Promise(() => {});
  },
  // Returns the kind of pointer, such as "touch", of a press that began before Python ran.
  pointer: () => bootHand?.pointer ?? "",
  // Gives the hand over to Python, and returns what the player has pressed as JSON.
  handOver: () => bootHand?.handOver() ?? JSON.stringify(savedPresses()),
  // Ends start-up. `accepted` says whether Python took up the presses that it was given.
  ready(accepted) {
    if (bootHand && !accepted) ignoreQueuedInput();
    // Presses that were not on show may be for a game that this address did not open.
    if (bootHand || accepted) forgetPresses();
    writeStored("localStorage", "deal", null);
    if (document.body.dataset.outdated) notifyPython("new_version");
    clearTimeout(startTimeout);
    byId("boot").hidden = true;
    protectSaves();
    prepareCardFaces();
    downloads.fetch();
    if (!build.embedded) downloads.complete.then(() => prepareReturn(wasm));
  },
});

async function startPython() {
  addEventListener("unhandledrejection", () => {
    if (document.body.dataset.phase === "loading") setTimeout(fail, 0, "runtime");
  });
  const useDeck = createDeckLoader(build, loadLater);
  useDeck(saved.deck, true);
  const files = loadRuntime();
  const pyodide = startAfterFirstPaint(files, imageOptions());
  const downloads = createDownloads(build.late, build.onRequest, loadLater, pyodide);
  // Embedded files do not compete with the runtime's download, so start now.
  if (build.embedded) downloads.fetch();
  // PyScript is built to take its interpreter from here; see tools/site/pyscript/main.js.
  // A failure is reported below, so PyScript is just left waiting.
  const loadPyodide = () => new Promise((resolve) => pyodide.then(resolve, () => {}));
  globalThis.heartsInterpreter = { version: build.pyodide, loadPyodide };
  globalThis.heartsBoot = createBootInterface(downloads, useDeck, files.wasm);
  await Promise.all([
    Promise.all(Object.values(files)).then(() => {
      startTimeout = setTimeout(fail, START_TIMEOUT_SECONDS * 1000, "runtime");
    }),
    pyodide,
    importModule(files.pyscript),
  ]);
  for (const name of RUNTIME_ASSETS) delete files[name];
}

function main() {
  paintThemeAndLabels({ ...saved, pace: parameters.get("pace") ?? saved.pace }, texts);
  checkBrowser();
  showTable();
  // The one-file game's assets follow this script.
  if (build.embedded) addEventListener("DOMContentLoaded", () => startPython().catch(showError));
  else startPython().catch(showError);
}

if (location.protocol === "file:" && !build.embedded) {
  // Browsers refuse to fetch from disk, so the one-file game beside this page takes over.
  location.replace(`hearts.html${location.search}${location.hash}`);
} else {
  try {
    main();
  } catch (error) {
    showError(error);
  }
}
