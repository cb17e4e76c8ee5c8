// The default deck is in the page, so that it shows with the first paint. Any other is an asset.
import { tell } from "./bridge.js";
import { blobAddress } from "./python.js";

export function deckChooser(build, load) {
  const inPage = document.getElementById("deck").sheet;
  let chosen = build.deck;
  const dropOthers = (kept) => {
    for (const link of document.querySelectorAll("link.deck")) if (link !== kept) link.remove();
  };

  // `atOnce` hides the default deck meanwhile, for a player who is not used to seeing it.
  return async function useDeck(name, atOnce = false) {
    if (name === chosen || !(name === build.deck || `deck-${name}` in build.assets)) return;
    chosen = name;
    inPage.disabled = atOnce;
    if (name === build.deck) return dropOthers();
    const bytes = await load(`deck-${name}`).catch(() => null);
    if (name !== chosen) return;
    if (!bytes) {
      inPage.disabled = false;
      chosen = null; // So that it is tried again.
      return tell("deck_failed");
    }
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      className: "deck",
      href: blobAddress(bytes, "text/css"),
      onload() {
        dropOthers(link);
        URL.revokeObjectURL(link.href);
      },
    });
    document.head.append(link);
  };
}
