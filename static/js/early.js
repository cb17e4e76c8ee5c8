// Lets the hand be used before Python is running. It knows no rule: it shows what the snapshot
// allows, and remembers what was pressed for hearts/table/early.py to check and carry out.
import { places, slot } from "./fan.js";
import { read, write } from "./stored.js";

const PASS = "pass ";
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const ENDS = { Home: 0, End: -1 };

const byId = (id) => document.getElementById(id);
const nameOf = (button) => button.dataset.card;

export const keptPresses = () => read("localStorage", "pressed");

export function forgetPresses() {
  for (const storage of ["sessionStorage", "localStorage"]) write(storage, "pressed", null);
}

export class EarlyHand {
  constructor(snapshot, deck, texts, level) {
    Object.assign(this, { snapshot, texts, level, pointer: "", lastCard: "" });
    this.buttons = [...byId("hand").children];
    this.passing = snapshot.phase === "pass";
    this.traySize = snapshot.passLabels.length - 1;
    this.prompt = byId("status").innerHTML;
    const picks = this.buttons.filter((button) => button.matches("[aria-pressed=true]"));
    this.pressed = { position: snapshot.position, deck, picks: picks.map(nameOf) };
    const kept = read("sessionStorage", "pressed") ?? keptPresses();
    const same = kept?.position === snapshot.position && `${kept.deck}` === `${deck}`;
    if (same && Array.isArray(kept.picks)) this.pressed = kept;
    this.listening = new AbortController();
    this.show();
    if (snapshot.phase) this.listen();
    else this.freeze();
  }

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
    on("click", (event) => this.click(event));
    on("keydown", (event) => this.key(event));
    on("keyup", (event) => event.key === " " && event.target.matches("button") && stop(event));
    on("change", ({ target }) => this.remember({ level: target.value }));
    // Another tab has moved on.
    on("storage", ({ key }) => /^hearts\.(match|daily)$/.test(key) && this.freeze());
  }

  freeze() {
    this.listening.abort();
    for (const button of this.buttons) button.inert = true;
  }

  click(event) {
    const touch = event.detail > 0 && this.pointer === "touch";
    this.pointer = "";
    if (event.target.closest("a") && (event.ctrlKey || event.metaKey)) return;
    if (this.press(event.target, touch, event.detail > 1)) stop(event);
  }

  key(event) {
    const { key = "", target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.tagName === "SELECT") return;
    const current = this.buttons.findIndex((button) => button.tabIndex === 0);
    if (key === "Enter" || key === " ") {
      stop(event);
      if (!event.repeat) this.press(target, false, false);
    } else if (key in STEPS || key in ENDS) {
      stop(event);
      const step = this.buttons.includes(target) ? STEPS[key] : 0;
      this.reach(this.buttons.at((ENDS[key] ?? current + step) % this.buttons.length)).focus();
    } else if (!event.repeat) {
      const letter = /^[ -~]*$/.test(key) ? key : event.code.replace("Key", "");
      const button = this.snapshot.keys[letter.toLowerCase()];
      if (button) this.pressButton(button);
    }
  }

  reach(button) {
    for (const other of this.buttons) other.tabIndex = other === button ? 0 : -1;
    return button;
  }

  // Whether there was anything to press.
  press(target, touch, again) {
    const card = target.closest("#hand button");
    const control = target.closest("#table [data-action]")?.dataset;
    // The cards may have moved under a mouse that is still clicking twice.
    const slipped = again && !touch && !(this.passing && card && nameOf(card) === this.lastCard);
    this.lastCard = card ? nameOf(card) : "";
    if (slipped) return Boolean(card || control);
    if (card) this.pressCard(this.reach(card), touch);
    else if (control) this.pressButton(`${control.action} ${control.value ?? ""}`);
    else if (this.pressed.raised) this.remember({ raised: "" });
    return Boolean(card || control);
  }

  pressCard(button, touch) {
    const card = nameOf(button);
    const { picks, raised, move } = this.pressed;
    if (move) return;
    if (this.passing) {
      const next = picks.includes(card) ? picks.filter((pick) => pick !== card) : [...picks, card];
      if (next.length > this.traySize) this.say(this.snapshot.trayFull, "refusal");
      else this.remember({ picks: next });
    } else if (button.matches("[aria-disabled=true]")) {
      this.remember({ later: card }); // Python will say why not.
    } else if (touch && this.snapshot.twoTaps && raised !== card) {
      this.remember({ raised: card, later: "" });
    } else {
      this.remember({ move: card, raised: "", later: "" });
    }
  }

  pressButton(name) {
    if (name === "dismiss ") this.remember({ dismissed: true });
    else if (name !== PASS) this.remember({ later: name });
    else if (this.pressed.picks.length === this.traySize) this.remember({ move: name, later: "" });
  }

  remember(changes) {
    write("sessionStorage", "pressed", Object.assign(this.pressed, changes));
    // A move outlives the tab. A button that was pressed would surprise on another day.
    write("localStorage", "pressed", { ...this.pressed, later: "", raised: "" });
    this.show();
  }

  show() {
    const { picks, raised, move, later, dismissed, level = this.level } = this.pressed;
    const fan = places(this.buttons.map(nameOf).filter((card) => !picks.includes(card)));
    for (const button of this.buttons) {
      const card = nameOf(button);
      button.setAttribute("style", fan[card] ?? slot(picks.indexOf(card), this.traySize));
      if (this.passing) button.setAttribute("aria-pressed", picks.includes(card));
      if (card === raised || card === move) button.dataset.raised = true;
      else delete button.dataset.raised;
    }
    const missing = this.traySize - picks.length;
    byId("pass").innerHTML = this.snapshot.passLabels[missing];
    byId("pass").setAttribute("aria-disabled", missing > 0);
    byId("pass").setAttribute("aria-busy", move === PASS);
    if (dismissed) byId("notice").replaceChildren();
    if (level !== this.levelShown && this.snapshot.levels?.[level]) {
      this.levelShown = level;
      byId("seats").innerHTML = this.snapshot.levels[level];
      for (const chooser of byId("notice").querySelectorAll("select")) chooser.value = level;
    }
    if (move || later) this.say(this.texts[move ? "boot.move_waits" : "boot.waits"], "answer");
    else if (raised) this.say(this.texts["boot.raised"], "answer");
    else if (this.said) byId("status").innerHTML = this.prompt;
  }

  say(textContent, className) {
    this.said = true;
    const line = Object.assign(document.createElement("p"), { textContent, className });
    byId("status").replaceChildren(line);
  }

  handOver() {
    this.listening.abort();
    delete document.body.dataset.early;
    byId("pass").removeAttribute("aria-busy");
    return JSON.stringify(this.pressed);
  }
}

const stop = (event) => event.preventDefault();

// Presses that were still on their way were aimed at cards that are no longer there.
export function dropPressesSoFar() {
  const now = performance.now();
  let pressedAt = 0;
  const screen = (event) => {
    if (event.type === "pointerdown") pressedAt = event.timeStamp;
    if ((event.type === "click" && event.detail ? pressedAt : event.timeStamp) >= now) return;
    event.stopPropagation();
    stop(event);
  };
  for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, screen, true);
}
