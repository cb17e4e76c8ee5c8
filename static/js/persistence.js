// Asks the browser to keep the saves, and warns the players of one that will not.
import { tell } from "./bridge.js";
import { read, write } from "./stored.js";

export function protectSaves() {
  // Firefox would put a question over the table, and deletes nothing until the disk is full.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (!navigator.vendor.startsWith("Apple") || installed || read("localStorage", "warned")) return;
  // As a second hand begins: there is something to lose, and no result for it to cover.
  const watcher = new MutationObserver(([{ oldValue }]) => {
    if (!oldValue.endsWith("over") || document.body.dataset.phase.endsWith("over")) return;
    watcher.disconnect();
    write("localStorage", "warned", true);
    setTimeout(tell, 0, "saves_at_risk");
  });
  watcher.observe(document.body, { attributeFilter: ["data-phase"], attributeOldValue: true });
}
