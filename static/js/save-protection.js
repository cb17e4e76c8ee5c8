// Protects the saves from deletion by the browser, and carries them into Safari's installed app.
import { notifyPython } from "./python-bridge.js";
import { readStored, writeStored } from "./web-storage.js";

const QUIET_DAYS = 7; // How long a dismissed warning stays away.
const DAY_MS = 86_400_000;
const APP_LAUNCH_QUERY = "?installed";

const isSafari = () => navigator.vendor.startsWith("Apple");
// An app that is installed on iOS reports the mode "fullscreen".
const isInstalled = () =>
  navigator.standalone === true ||
  ["standalone", "fullscreen"].some((mode) => matchMedia(`(display-mode: ${mode})`).matches);

// Asks the browser to keep the saves. In Safari, which may delete them anyway, it warns the player.
export function protectSaves() {
  // Firefox would put a question over the table, and deletes nothing until the disk is full.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
  const dismissedAt = Number(readStored("localStorage", "warned"));
  if (!isSafari() || isInstalled() || Math.abs(Date.now() - dismissedAt) < QUIET_DAYS * DAY_MS) {
    return;
  }
  // Warn as a second hand begins: there is then something to lose, and no result to cover.
  const watcher = new MutationObserver(([{ oldValue }]) => {
    if (!oldValue.endsWith("over") || document.body.dataset.phase.endsWith("over")) return;
    watcher.disconnect();
    setTimeout(notifyPython, 0, "saves_at_risk");
  });
  watcher.observe(document.body, { attributeFilter: ["data-phase"], attributeOldValue: true });
}

// Records that the player dismissed the warning about Safari, which silences it for a week.
export const noteWarningDismissed = () => writeStored("localStorage", "warned", Date.now());

// Returns whether an app that is installed from this page would start with empty storage.
export const appWouldStartEmpty = (build) =>
  !build.embedded && (isSafari() || navigator.standalone === false) && !isInstalled();

// Replaces the app's manifest with one whose start address ends in that fragment.
export function setStartFragment(build, fragment) {
  const absolute = (path) => new URL(path, location.href).href;
  const manifest = {
    ...build.manifest,
    id: absolute("./"), // So that every start address names the same app.
    scope: absolute("./"),
    start_url: absolute(fragment ? `./${APP_LAUNCH_QUERY}${fragment}` : "./"),
    icons: build.manifest.icons.map((icon) => ({ ...icon, src: absolute(icon.src) })),
  };
  const link = document.querySelector("link[rel=manifest]");
  URL.revokeObjectURL(link.href);
  const type = "application/manifest+json";
  link.href = URL.createObjectURL(new Blob([JSON.stringify(manifest)], { type }));
}

// Returns whether an installed app was launched with progress in its address, which it tidies.
// The app opens that address at every launch, so the progress is kept only if no match is saved.
export function takeAppLaunch() {
  const marked = location.search === APP_LAUNCH_QUERY;
  if (!location.hash.startsWith("#progress=") || !(marked || navigator.standalone)) return false;
  const fragment = readStored("localStorage", "match") === null ? location.hash : "";
  history.replaceState(null, "", location.pathname + (marked ? "" : location.search) + fragment);
  return true;
}
