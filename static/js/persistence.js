// Asks the browser to keep the saves, and helps the players of one that will not: Safari.
import { tell } from "./bridge.js";
import { read, write } from "./stored.js";

const QUIET_DAYS = 7; // After the warning has been dismissed.
const DAY_MS = 86_400_000;
const APP_LAUNCH = "?installed";

const isSafari = () => navigator.vendor.startsWith("Apple");
// An app that is installed on iOS reports the mode "fullscreen".
const isInstalled = () =>
  navigator.standalone === true ||
  ["standalone", "fullscreen"].some((mode) => matchMedia(`(display-mode: ${mode})`).matches);

export function protectSaves() {
  // Firefox would put a question over the table, and deletes nothing until the disk is full.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
  const dismissedAt = Number(read("localStorage", "warned"));
  if (!isSafari() || isInstalled() || Math.abs(Date.now() - dismissedAt) < QUIET_DAYS * DAY_MS) {
    return;
  }
  // As a second hand begins: there is something to lose, and no result for it to cover.
  const watcher = new MutationObserver(([{ oldValue }]) => {
    if (!oldValue.endsWith("over") || document.body.dataset.phase.endsWith("over")) return;
    watcher.disconnect();
    setTimeout(tell, 0, "saves_at_risk");
  });
  watcher.observe(document.body, { attributeFilter: ["data-phase"], attributeOldValue: true });
}

export const noteWarningDismissed = () => write("localStorage", "warned", Date.now());

// Whether an app that is installed from this page would start with empty storage.
export const appWouldStartEmpty = (build) =>
  !build.embedded && (isSafari() || navigator.standalone === false) && !isInstalled();

// Replaces the manifest with one whose start address ends in that fragment.
export function setStartFragment(build, fragment) {
  const absolute = (path) => new URL(path, location.href).href;
  const manifest = {
    ...build.manifest,
    id: absolute("./"), // So that every start address names the same app.
    scope: absolute("./"),
    start_url: absolute(fragment ? `./${APP_LAUNCH}${fragment}` : "./"),
    icons: build.manifest.icons.map((icon) => ({ ...icon, src: absolute(icon.src) })),
  };
  const link = document.querySelector("link[rel=manifest]");
  URL.revokeObjectURL(link.href);
  const type = "application/manifest+json";
  link.href = URL.createObjectURL(new Blob([JSON.stringify(manifest)], { type }));
}

// An installed app opens its start address at every launch. The progress in it is for the first.
// Returns whether this is such a launch, and leaves the fragment only if there is no saved game.
export function takeAppLaunch() {
  const marked = location.search === APP_LAUNCH;
  if (!location.hash.startsWith("#progress=") || !(marked || navigator.standalone)) return false;
  const fragment = read("localStorage", "match") === null ? location.hash : "";
  history.replaceState(null, "", location.pathname + (marked ? "" : location.search) + fragment);
  return true;
}
