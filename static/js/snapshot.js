// Paints the table before Python can: as Python last saved it, or with a first visit's deal.
// A snapshot is made by hearts/web/screens/snapshot.py.
import { shuffled } from "./shuffle.js";
import { read, write } from "./stored.js";

const LOOKS = ["theme", "felt", "deck", "pace"];

const byId = (id) => document.getElementById(id);

export function paintFrame(looks, texts) {
  const root = document.documentElement;
  for (const name of LOOKS) root.dataset[name] = looks[name] ?? "";
  document.title = texts.title;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = texts[node.dataset.text];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", texts[node.dataset.label]);
  }
  byId("help").href = `guides/${root.lang}/how-to-play.html`;
}

// The one that Python will open on, as far as can be told without it; or null.
export function chooseSnapshot(saved, build, parameters) {
  const { lang } = document.documentElement;
  const elsewhere = location.hash || build.elsewhere.some((name) => parameters.has(name));
  const match = read("localStorage", "match");
  if (match === null) {
    return elsewhere || read("localStorage", "settings") !== null ? null : build.first[lang];
  }
  // Another build's markup may not suit these styles.
  const current = saved.build === build.id && saved.lang === lang && saved.stamp === match.stamp;
  const reloaded = saved.query === location.search && !location.hash;
  return current && (reloaded || !(elsewhere || saved.onlyByQuery)) ? saved : null;
}

// Returns the deck in the order dealt, if the snapshot is one to deal from.
export function paintSnapshot(snapshot) {
  for (const [id, markup] of Object.entries(snapshot.parts)) byId(id).innerHTML = markup;
  byId("table").dataset.players = snapshot.players;
  byId("table").classList.toggle("tracking", Boolean(snapshot.parts.tracker));
  byId("tracker").hidden = byId("open-tracker").hidden = !snapshot.parts.tracker;
  return snapshot.handSize ? deal(snapshot.handSize) : undefined;
}

function deal(handSize) {
  const buttons = [...byId("hand").children];
  const cards = buttons.map((button) => button.dataset.card);
  const kept = read("localStorage", "deal");
  const whole = Array.isArray(kept) && `${[...kept].sort()}` === `${[...cards].sort()}`;
  const deck = whole ? kept : shuffled(cards);
  write("localStorage", "deal", deck);
  for (const button of buttons) if (deck.indexOf(button.dataset.card) >= handSize) button.remove();
  return deck;
}

export function paintEmptyTable(first) {
  for (const id of Object.keys(first.parts)) if (id !== "facts") byId(id).innerHTML = "";
  byId("seats").innerHTML = first.parts.seats;
  byId("table").dataset.players = first.players;
  delete document.body.dataset.early;
  byId("pass").hidden = true;
}
