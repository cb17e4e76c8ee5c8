// Loads the card deck that the player chose. The default deck is in the page, so that it shows with
// the first paint. Any other is an asset.
import { notifyPython } from "./python-bridge.js";
import { blobUrl } from "./python-runtime.js";

// Returns a function that switches the cards' faces to a named deck, downloading it if need be.
export function createDeckLoader(build, load) {
  const defaultSheet = document.getElementById("default-deck").sheet;
  let chosen = build.deck;
  const removeOtherDecks = (kept) => {
    for (const link of document.querySelectorAll("link.deck")) if (link !== kept) link.remove();
  };

  // `hideDefault` hides the default deck during the download, for a player who never sees it.
  return async function useDeck(name, hideDefault = false) {
    if (name === chosen || !(name === build.deck || `deck-${name}` in build.assets)) return;
    chosen = name;
    defaultSheet.disabled = hideDefault;
    if (name === build.deck) return removeOtherDecks();
    const bytes = await load(`deck-${name}`).catch(() => null);
    if (name !== chosen) return;
    if (!bytes) {
      defaultSheet.disabled = false;
      chosen = null; // So that it is tried again.
      return notifyPython("deck_failed");
    }
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      className: "deck",
      href: blobUrl(bytes, "text/css"),
      onload() {
        removeOtherDecks(link);
        URL.revokeObjectURL(link.href);
      },
    });
    document.head.append(link);
  };
}
