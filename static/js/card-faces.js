// Draws each card's face once, out of sight, while the page is idle.
// A browser parses and lays out a face at its first use, which would otherwise delay a move.

const NAMES = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
const PAUSE_MS = 30;

// Draws the faces one by one. They stay in the page, or the browser would forget them.
export async function prepareCardFaces() {
  const holder = document.createElement("div");
  holder.id = "faces";
  document.getElementById("sprites").after(holder);
  for (const name of NAMES) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    holder.insertAdjacentHTML("beforeend", `<i class="face-${name}"></i>`);
  }
}
