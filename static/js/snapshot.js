// Keeps what Python last drew, so that a returning player sees their table at once.

const KEY = "hearts.snapshot";
const PARTS = ["facts", "seats", "trick", "hand"];
const LOOKS = ["theme", "felt", "deck", "pace"];
const QUIET_MS = 200;

const byId = (id) => document.getElementById(id);

export function readSnapshot() {
  try {
    return Object(JSON.parse(localStorage.getItem(KEY)));
  } catch {
    return {};
  }
}

export function paintSnapshot(snapshot, texts, build) {
  const root = document.documentElement;
  for (const name of LOOKS) root.dataset[name] = snapshot[name] ?? "";
  document.title = texts.title;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = texts[node.dataset.text];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", texts[node.dataset.label]);
  }
  byId("help").href = `guides/${root.lang}/how-to-play.html`;
  // Another build's markup may not suit these styles.
  const parts = snapshot.build === build && snapshot.lang === root.lang ? snapshot.parts : null;
  if (!parts) return byId("seats").append(byId(`seats-${root.lang}`).content);
  for (const id of PARTS) byId(id).innerHTML = parts[id] ?? "";
  for (const button of byId("hand").children) Object.assign(button, { inert: true, className: "" });
}

// Saves once the table is quiet, which keeps the work away from a click.
export function snapshotKeeper(build) {
  let timer = 0;
  const keeper = {
    looks: {},
    drawn() {
      clearTimeout(timer);
      timer = setTimeout(save, QUIET_MS);
    },
  };
  function save() {
    timer = 0;
    const parts = Object.fromEntries(PARTS.map((id) => [id, byId(id).innerHTML]));
    const { lang } = document.documentElement;
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...keeper.looks, build, lang, parts }));
    } catch {
      // It is safe to lose.
    }
  }
  addEventListener("pagehide", () => timer && save());
  return keeper;
}
