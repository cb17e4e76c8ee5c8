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
    const sheet = document.getElementById("sheet");
    sheet.style.setProperty("--said", `${contentRect.height}px`);
    sheet.toggleAttribute("data-crowded", contentRect.height > 0);
  }).observe(messages);
}

let usesKeyboard = false;
let awaitingFocus;

function giveFocus() {
  awaitingFocus?.focus();
  awaitingFocus = null;
}

for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    usesKeyboard = type === "keydown";
  };
  addEventListener(type, note, true);
}

// Gives an element the focus. That lays the page out, so it waits for the next frame, which does so
// anyway, unless a key might be pressed before then.
export function focus(element) {
  awaitingFocus = element;
  if (usesKeyboard) giveFocus();
  else requestAnimationFrame(giveFocus);
}

// Resolves just after the next frame has been painted, or soon anyway if the page draws none.
export const afterPaint = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve, 2));
    setTimeout(resolve, 100);
  });
