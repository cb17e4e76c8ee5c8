// Draws what Python last showed, so that a returning player sees their cards at once.

export function readSnapshot() {
  try {
    return Object(JSON.parse(localStorage.getItem("hearts.snapshot")));
  } catch {
    return {};
  }
}

function element(tag, className, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}

export function paintSnapshot(snapshot, texts) {
  const list = (name) => (Array.isArray(snapshot[name]) ? snapshot[name] : []);
  for (const name of ["theme", "felt"]) document.documentElement.dataset[name] = snapshot[name];
  document.title = texts.title;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = texts[node.dataset.text];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", texts[node.dataset.label]);
  }
  const help = document.getElementById("help");
  help.href = `guides/${document.documentElement.lang}/how-to-play.html`;
  for (const seat of document.querySelectorAll(".seat")) {
    const number = seat.dataset.seat;
    seat.dataset.total = Number(list("totals")[number]) || 0;
    const name = list("names")[number] || texts[`seat.${number}`];
    seat.append(element("bdi", "name", name), element("span", "total", seat.dataset.total));
  }
  for (const card of list("cards").slice(0, 13)) {
    if (!/^[2-9TJQKA][CDHS]$/.test(card)) continue;
    const button = Object.assign(element("button", ""), { inert: true });
    button.dataset.card = card;
    button.append(element("span", `card face-${card}`));
    document.getElementById("hand").append(button);
  }
}
