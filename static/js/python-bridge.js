// Connects the page to the running game: sends Python events, and applies the HTML that it draws.
import morphdom from "morphdom";

// Sends Python the name of something that happened. hearts/ui/messages.py lists the names.
export const notifyPython = (outcome) =>
  dispatchEvent(new CustomEvent("hearts", { detail: outcome }));

// Returns whether a field must keep what was typed: it has the focus, or Python gave it no value.
const keepsTypedText = (old, fresh) =>
  old.matches("input:is([type=text], [type=number])") &&
  (old === document.activeElement || !fresh.hasAttribute("value"));

// Updates an element to match new HTML, changing only what differs.
export function morph(element, html, childrenOnly) {
  const onBeforeElUpdated = (old, fresh) => !keepsTypedText(old, fresh);
  morphdom(element, html, { childrenOnly, onBeforeElUpdated });
}

// Keeps the messages' height in CSS variables, so that the trick, tray and result can make room.
export function trackMessageHeight() {
  const messages = document.getElementById("messages");
  new ResizeObserver(([{ contentRect }]) => {
    for (const part of document.querySelectorAll(".gives-way")) {
      part.style.setProperty("--talk", `${contentRect.height}px`);
    }
    document.getElementById("sheet").style.setProperty("--said", `${contentRect.height}px`);
  }).observe(messages);
}
