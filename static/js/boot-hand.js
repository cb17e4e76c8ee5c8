// Lets the player use the hand before Python is running. It knows no rule: it shows what the
// snapshot allows, and records what was pressed for hearts/web/boot_handover.py to check and play.
import { cardStyles, trayStyle } from "./hand-layout.js";
import { readStored, writeStored } from "./web-storage.js";

const PASS_ACTION = "pass ";
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const END_INDEXES = { Home: 0, End: -1 };

const byId = (id) => document.getElementById(id);
const cardOf = (button) => button.dataset.card;

// Returns what the player pressed before Python ran, on this visit or an earlier one, or null.
export const savedPresses = () => readStored("localStorage", "pressed");

// Deletes the saved record of what was pressed before Python ran.
export function forgetPresses() {
  for (const storage of ["sessionStorage", "localStorage"]) writeStored(storage, "pressed", null);
}

// The player's hand while Python loads: cards can be picked, and one move is queued for Python.
export class BootHand {
  constructor(snapshot, deck, texts) {
    Object.assign(this, { snapshot, texts, pointer: "", lastCard: "" });
    this.buttons = [...byId("hand").children];
    this.passing = snapshot.phase === "pass";
    this.traySize = snapshot.passLabels.length - 1;
    this.prompt = byId("status").innerHTML;
    const picks = this.buttons.filter((button) => button.matches("[aria-pressed=true]"));
    this.pressed = { position: snapshot.position, deck, picks: picks.map(cardOf) };
    const kept = readStored("sessionStorage", "pressed") ?? savedPresses();
    const same = kept?.position === snapshot.position && `${kept.deck}` === `${deck}`;
    if (same && Array.isArray(kept.picks)) this.pressed = kept;
    this.listening = new AbortController();
    this.draw();
    if (snapshot.phase) this.listen();
    else this.freeze();
  }

  // Enables the hand and its buttons, and starts to handle input.
  listen() {
    document.body.dataset.early = this.snapshot.phase;
    byId("pass").hidden = !this.passing;
    byId("hint").removeAttribute("aria-disabled");
    if (this.snapshot.undo) byId("undo").removeAttribute("aria-disabled");
    this.buttons[0].tabIndex = 0;
    const on = (type, handle) => addEventListener(type, handle, { signal: this.listening.signal });
    on("pointerdown", (event) => {
      this.pointer = event.pointerType;
    });
    on("click", (event) => this.onClick(event));
    on("keydown", (event) => this.onKey(event));
    on("keyup", (event) => {
      if (event.key === " " && event.target.matches("button")) event.preventDefault();
    });
    // If another tab saves a move, this hand is out of date.
    on("storage", ({ key }) => {
      if (/^hearts\.(match|daily)$/.test(key)) this.freeze();
    });
  }

  // Stops handling input, and disables the cards.
  freeze() {
    this.listening.abort();
    for (const button of this.buttons) button.inert = true;
  }

  // Handles a click or tap anywhere on the page.
  onClick(event) {
    const touch = event.detail > 0 && this.pointer === "touch";
    this.pointer = "";
    if (event.target.closest("a") && (event.ctrlKey || event.metaKey)) return;
    if (this.press(event.target, touch, event.detail > 1)) event.preventDefault();
  }

  // Handles a key: Enter and Space press, the arrows move the focus, and letters are shortcuts.
  onKey(event) {
    const { key = "", target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const current = this.buttons.findIndex((button) => button.tabIndex === 0);
    if (key === "Enter" || key === " ") {
      event.preventDefault();
      if (!event.repeat) this.press(target, false, false);
    } else if (key in ARROW_STEPS || key in END_INDEXES) {
      event.preventDefault();
      const step = this.buttons.includes(target) ? ARROW_STEPS[key] : 0;
      this.setTabStop(
        this.buttons.at((END_INDEXES[key] ?? current + step) % this.buttons.length),
      ).focus();
    } else if (!event.repeat) {
      const letter = /^[ -~]*$/.test(key) ? key : event.code.replace("Key", "");
      const button = this.snapshot.keys[letter.toLowerCase()];
      if (button) this.pressButton(button);
    }
  }

  // Makes that card the only one that Tab stops at, and returns it.
  setTabStop(button) {
    for (const other of this.buttons) other.tabIndex = other === button ? 0 : -1;
    return button;
  }

  // Presses the card or button at `target`, and returns whether there was one.
  press(target, touch, isDoubleClick) {
    const card = target.closest("#hand button");
    const control = target.closest("#table [data-action]")?.dataset;
    // The cards may have moved under a mouse that is still clicking twice.
    const isStrayClick =
      isDoubleClick && !touch && !(this.passing && card && cardOf(card) === this.lastCard);
    this.lastCard = card ? cardOf(card) : "";
    if (isStrayClick) return Boolean(card || control);
    if (card) this.pressCard(this.setTabStop(card), touch);
    else if (control) this.pressButton(`${control.action} ${control.value ?? ""}`);
    else if (this.pressed.raised) this.record({ raised: "" });
    return Boolean(card || control);
  }

  // Picks a card for the pass, raises it on a first tap, or queues it as the move.
  pressCard(button, touch) {
    const card = cardOf(button);
    const { picks, raised, move } = this.pressed;
    if (move) return;
    if (byId("table").dataset.message === "welcome") this.pressed.dismissed = true;
    if (this.passing) {
      const next = picks.includes(card) ? picks.filter((pick) => pick !== card) : [...picks, card];
      if (next.length > this.traySize) this.showStatus(this.snapshot.trayFull, "refusal");
      else this.record({ picks: next });
    } else if (button.matches("[aria-disabled=true]")) {
      this.record({ later: card }); // Python will say why not.
    } else if (touch && this.snapshot.twoTaps && raised !== card) {
      this.record({ raised: card, later: "" });
    } else {
      this.record({ move: card, raised: "", later: "" });
    }
  }

  // Queues a button's action for Python. `name` is its action and value, with a space between.
  pressButton(name) {
    if (name === "dismiss ") this.record({ dismissed: true });
    else if (name !== PASS_ACTION) this.record({ later: name });
    else if (this.pressed.picks.length === this.traySize) this.record({ move: name, later: "" });
  }

  // Saves changes to the record of presses, and redraws the hand.
  record(changes) {
    writeStored("sessionStorage", "pressed", Object.assign(this.pressed, changes));
    // A move is kept after the tab closes. Other presses are not: they would surprise on a return.
    writeStored("localStorage", "pressed", { ...this.pressed, later: "", raised: "" });
    this.draw();
  }

  // Draws the hand, the Pass button and the status line from the record of presses.
  draw() {
    const { picks, raised, move, later, dismissed } = this.pressed;
    const styles = cardStyles(this.buttons.map(cardOf).filter((card) => !picks.includes(card)));
    for (const button of this.buttons) {
      const card = cardOf(button);
      // Only a pass moves cards. Otherwise they stay where the snapshot has them.
      if (this.passing) {
        button.setAttribute("style", styles[card] ?? trayStyle(picks.indexOf(card), this.traySize));
        button.setAttribute("aria-pressed", picks.includes(card));
      }
      if (card === raised || card === move) button.dataset.raised = true;
      else delete button.dataset.raised;
    }
    const missing = this.traySize - picks.length;
    byId("pass").innerHTML = this.snapshot.passLabels[missing];
    byId("pass").setAttribute("aria-disabled", missing > 0);
    byId("pass").setAttribute("aria-busy", move === PASS_ACTION);
    if (dismissed) {
      byId("notice").replaceChildren();
      byId("table").dataset.message = "news";
    }
    if (move || later)
      this.showStatus(this.texts[move ? "boot.move_waits" : "boot.waits"], "answer");
    else if (raised) this.showStatus(this.texts["boot.raised"], "answer");
    else if (this.statusReplaced) byId("status").innerHTML = this.prompt;
  }

  // Replaces the status line with a message.
  showStatus(textContent, className) {
    this.statusReplaced = true;
    const line = Object.assign(document.createElement("p"), { textContent, className });
    byId("status").replaceChildren(line);
  }

  // Stops handling input, and returns the record of presses as JSON for Python.
  handOver() {
    this.listening.abort();
    delete document.body.dataset.early;
    byId("pass").removeAttribute("aria-busy");
    return JSON.stringify(this.pressed);
  }
}

// Discards input that began before now, since it was aimed at cards that are no longer there.
export function ignoreQueuedInput() {
  const now = performance.now();
  let pressedAt = 0;
  const discardIfOld = (event) => {
    if (event.type === "pointerdown") pressedAt = event.timeStamp;
    if ((event.type === "click" && event.detail ? pressedAt : event.timeStamp) >= now) return;
    event.stopPropagation();
    event.preventDefault();
  };
  for (const type of ["pointerdown", "click", "keydown"])
    addEventListener(type, discardIfOld, true);
}
