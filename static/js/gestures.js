// Follows a pointer without calling Python. A gesture that is completed ends as a plain click.

const TAP_PIXELS = 14; // A finger moves this much in a tap.
const FLICK_PIXELS = 24;
const FLICK_SPEED = 0.45; // In pixels a millisecond.
const SPEED_MS = 90; // The speed is that of the last part of the way.
const SWIPE_PIXELS = 80;

const byId = (id) => document.getElementById(id);

// Discards the click that the browser may make of a press, now that it has been a drag.
function discardClick() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const discard = (event) => event.detail && event.stopImmediatePropagation();
  addEventListener("click", discard, options);
  addEventListener("pointerdown", () => listening.abort(), options);
}

// Calls `move(x, y)` as a pressed pointer is dragged, and then `drop(x, y, speed)`, where the speed
// is downwards. A drag that the browser cancels is dropped where it began.
function follow(down, move, drop) {
  const listening = new AbortController();
  const on = (type, handle) => {
    const ifSamePointer = (event) => event.pointerId === down.pointerId && handle(event);
    addEventListener(type, ifSamePointer, { signal: listening.signal });
  };
  const offset = (event) => [event.clientX - down.clientX, event.clientY - down.clientY];
  const way = [down];
  let isDragging = false;
  on("pointermove", (event) => {
    way.push(event);
    isDragging ||= Math.hypot(...offset(event)) > TAP_PIXELS;
    if (isDragging) move(...offset(event));
  });
  on("pointerup", (event) => {
    listening.abort();
    if (!isDragging) return;
    discardClick();
    const from = way.find((each) => event.timeStamp - each.timeStamp < SPEED_MS) ?? event;
    const speed = (event.clientY - from.clientY) / Math.max(1, event.timeStamp - from.timeStamp);
    drop(...offset(event), speed);
  });
  on("pointercancel", () => {
    listening.abort();
    drop(0, 0, 0);
  });
}

// Lets a card be dragged or flicked towards the table, to play it or to pick it for the pass.
export function enableDragging() {
  byId("hand").addEventListener("pointerdown", (down) => {
    const button = down.target.closest("button:not([aria-pressed=true])");
    const { phase, early } = document.body.dataset;
    if (!button || down.button || !down.isPrimary || !/^(pass|play)$/.test(early ?? phase)) return;
    const card = button.firstElementChild;
    const move = (x, y) => {
      byId("hand").classList.add("dragging");
      button.classList.add("dragged");
      card.style.transform = `translate(${x}px, ${y}px)`;
    };
    follow(down, move, (x, y, speed) => {
      const isFar = -y > card.offsetWidth * 0.9;
      byId("hand").classList.remove("dragging");
      button.classList.remove("dragged");
      card.style.transform = "";
      if (!(isFar || (-y > FLICK_PIXELS && -speed > FLICK_SPEED))) return;
      button.click();
      // The played card goes on from where it was let go.
      const played = byId("trick").querySelector(`[data-card="${button.dataset.card}"]`);
      played?.style.setProperty("--dragged-x", `${x}px`);
      played?.style.setProperty("--dragged-y", `${y}px`);
    });
  });
}

// Lets the hand so far, which is a sheet on a phone, be swiped down by its heading.
export function enableSwipeToClose() {
  const sheet = byId("dialog");
  sheet.addEventListener("pointerdown", (down) => {
    const head = down.target.closest("[data-screen=so_far] .dialog-head");
    if (!head || down.pointerType === "mouse") return;
    const move = (_, y) => {
      sheet.style.transform = `translateY(${Math.max(0, y)}px)`;
    };
    follow(down, move, (_, y, speed) => {
      sheet.style.transform = "";
      if (y > SWIPE_PIXELS || speed > FLICK_SPEED) head.querySelector("button").click();
    });
  });
}

// Fades the welcome out once a click has removed it, so that the table need not wait.
export function fadeWelcomeOnTouch() {
  const fade = ({ target }) => {
    const welcome = document.querySelector("#notice .welcome");
    if (!welcome || !target.closest("#hand button, .welcome .plain")) return;
    if (document.documentElement.dataset.pace === "instant") return;
    const { x, y, width } = welcome.getBoundingClientRect();
    const table = byId("table").getBoundingClientRect();
    requestAnimationFrame(() => {
      if (welcome.isConnected) return;
      welcome.inert = true;
      welcome.classList.add("fading");
      welcome.style.cssText = `left:${x - table.x}px;top:${y - table.y}px;width:${width}px`;
      welcome.onanimationend = () => welcome.remove();
      byId("table").append(welcome);
    });
  };
  addEventListener("click", fade, true);
}
