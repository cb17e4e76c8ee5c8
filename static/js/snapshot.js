// Paints the table before Python can: as Python last saved it, or with a first visit's deal.
// A snapshot is made by hearts/web/snapshot.py.
import { inAlternatingColours } from "./hand-layout.js";
import { shuffled } from "./shuffle.js";
import { readStored, writeStored } from "./web-storage.js";

const APPEARANCE_SETTINGS = ["theme", "felt", "deck", "pace", "large"];

const byId = (id) => document.getElementById(id);

// Lays the body out afresh, or Chromium would go on answering its queries for the old text size.
function renewContainerQueries() {
  for (const display of ["none", ""]) {
    document.body.style.display = display;
    document.body.getBoundingClientRect();
  }
}

// Applies the player's appearance settings, and translates the page's fixed labels.
export function paintThemeAndLabels(settings, texts) {
  const root = document.documentElement;
  for (const name of APPEARANCE_SETTINGS) root.dataset[name] = settings[name] ?? "";
  if (settings.large) renewContainerQueries();
  document.title = texts.title;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = texts[node.dataset.text];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", texts[node.dataset.label]);
  }
  byId("help").href = `guides/${root.lang}/how-to-play.html`;
}

// Returns the snapshot of the table that Python will open on, or null if only Python can tell.
export function chooseSnapshot(saved, build, parameters) {
  const { lang } = document.documentElement;
  const opensElsewhere = location.hash || build.elsewhere.some((name) => parameters.has(name));
  const match = readStored("localStorage", "match");
  if (match === null) {
    return opensElsewhere || readStored("localStorage", "settings") !== null
      ? null
      : build.first[lang];
  }
  // Another build's markup may not suit these styles.
  const current = saved.build === build.id && saved.lang === lang && saved.stamp === match.stamp;
  const reloaded = saved.query === location.search && !location.hash;
  return current && (reloaded || !(opensElsewhere || saved.onlyByQuery)) ? saved : null;
}

// Paints a snapshot. For a first visit's, it also deals a hand and returns the shuffled deck.
export function paintSnapshot(snapshot) {
  for (const [id, markup] of Object.entries(snapshot.parts)) byId(id).innerHTML = markup;
  Object.assign(byId("table").dataset, snapshot.marks);
  return snapshot.handSize ? deal(snapshot.handSize) : undefined;
}

// Removes every card but the player's hand, and returns the deck. A reload gets the same deal.
function deal(handSize) {
  const buttons = [...byId("hand").children];
  const cards = buttons.map((button) => button.dataset.card);
  const kept = readStored("localStorage", "deal");
  const isWholeDeck = Array.isArray(kept) && `${[...kept].sort()}` === `${[...cards].sort()}`;
  const deck = isWholeDeck ? kept : shuffled(cards);
  writeStored("localStorage", "deal", deck);
  const held = inAlternatingColours(cards.filter((card) => deck.indexOf(card) < handSize));
  byId("hand").replaceChildren(...held.map((card) => buttons[cards.indexOf(card)]));
  return deck;
}

// Paints the seats with no cards, from a first visit's snapshot.
export function paintEmptyTable(first) {
  for (const id of Object.keys(first.parts)) if (id !== "facts") byId(id).innerHTML = "";
  byId("seats").innerHTML = first.parts.seats;
  Object.assign(byId("table").dataset, first.marks, { message: "news" });
  delete document.body.dataset.early;
  byId("pass").hidden = true;
}
