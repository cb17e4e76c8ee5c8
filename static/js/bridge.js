// What the page's scripts and Python ask of each other once the game runs.
import morphdom from "morphdom";

// The outcomes are those of hearts/table/intents.py.
export const tell = (outcome) => dispatchEvent(new CustomEvent("hearts", { detail: outcome }));

// What a person has typed is kept while they type, and in a field that the table does not fill.
const typed = (old, fresh) =>
  old.matches("input:is([type=text], [type=number])") &&
  (old === document.activeElement || !fresh.hasAttribute("value"));

export function morph(element, html, childrenOnly) {
  const onBeforeElUpdated = (old, fresh) => !typed(old, fresh);
  morphdom(element, html, { childrenOnly, onBeforeElUpdated });
}

// The trick, the tray and the sheet make room for whatever is being said.
export function watchMessages() {
  const messages = document.getElementById("messages");
  new ResizeObserver(([{ contentRect }]) => {
    for (const part of document.querySelectorAll(".gives-way")) {
      part.style.setProperty("--talk", `${contentRect.height}px`);
    }
    document.getElementById("sheet").style.setProperty("--said", `${contentRect.height}px`);
  }).observe(messages);
}
