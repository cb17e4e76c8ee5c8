// Lists what is cut off, covered or hard to touch on the screen that is showing.
(() => {
  const faults = [];
  const layers = ["#dialog[open]", "#page[open]", "#table"];
  const screen = layers.map((layer) => document.querySelector(layer)).find(Boolean);
  const clipped = new Map([[screen, false]]);
  const isClipped = (node) => {
    if (!clipped.has(node))
      clipped.set(node, isClipped(node.parentNode) || getComputedStyle(node).clipPath !== "none");
    return clipped.get(node);
  };
  const shown = (query) =>
    [...screen.querySelectorAll(query)].filter((node) => {
      const { width, height } = node.getBoundingClientRect();
      const unseen = isClipped(node) || Math.min(width, height) < 2;
      return !unseen && node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    });
  const name = (node) => {
    const holder = node.closest("[data-card], [data-at], [id]");
    const own = node.classList[0] ?? node.tagName;
    return `${holder.dataset.card ?? holder.dataset.at ?? holder.id} ${own}`;
  };

  // A tap at a control's centre must reach it, once whatever scrolls has brought it into sight.
  const scrollersOver = (node) => {
    const parent = node.parentElement;
    if (!screen.contains(parent)) return [];
    const scrolls = /auto|scroll/.test(getComputedStyle(parent).overflow);
    return scrolls ? [parent, ...scrollersOver(parent)] : scrollersOver(parent);
  };
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  for (const control of shown("button, a[href], input, select, textarea, summary, label")) {
    const place = () => centre(control.getClientRects()[0]);
    const scrollers = scrollersOver(control).map((box) => [box, box.scrollLeft, box.scrollTop]);
    for (const [box] of scrollers) {
      const [[x, y], [middleX, middleY]] = [place(), centre(box.getBoundingClientRect())];
      box.scrollBy({ left: x - middleX, top: y - middleY, behavior: "instant" });
    }
    const hit = document.elementFromPoint(...place());
    if (!(control.closest("label") ?? control).contains(hit))
      faults.push(
        `${name(control)} cannot be tapped, for ${hit?.closest("[id]") ? name(hit) : "the edge"}`,
      );
    for (const [box, left, top] of scrollers) box.scrollTo({ left, top, behavior: "instant" });
  }
  if (screen.id === "dialog") return faults; // The rest is about screens that do not scroll.

  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");

  // Parts of one group may cover each other.
  const group = (node) => node.closest(".seat, #hand, #counsel, #trick, .open, .laid") ?? node;
  const parts = shown(`.bar > button, .bar nav, .bar > div > *, .sitter .face, .plate, .pile > *,
    .seat .void-badge, #legend, #trick .card, #tray p, #pass, #hand > button, #sheet, #actions button, #finish,
    #messages .paper, #status p, .owner, .shown .card, .laid .card, .note, #play-on, .timeline,
    .sitters li, .asking, #deck, .cost-legend, .entered, .entry-tools > *`);
  parts.forEach((one, at) => {
    const a = one.getBoundingClientRect();
    const below = a.bottom > innerHeight + 1 && !one.matches(".shown .card");
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || below)
      faults.push(`${name(one)} is off the screen`);
    for (const other of parts.slice(at + 1)) {
      const b = other.getBoundingClientRect();
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      // A tilted card's box is a little larger than the card.
      const slack = [one, other].some((node) => node.matches(".card, #hand > *")) ? 4 : 1;
      const apart = group(one) !== group(other) && !one.contains(other);
      const tucked = one.matches(".shown .card") && other.matches(".timeline");
      if (apart && !tucked && Math.min(width, height) > slack)
        faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  });

  for (const box of shown(
    `.standings, .standings ol, .plate, .stub, #facts, .home, .panel, .option > span, .sitters li, .answers,
    .friends-page, .board, .new, .cover`,
  )) {
    const tall =
      box.scrollHeight > box.clientHeight + 2 && !box.matches(".home, .friends-page, #facts");
    if (tall || box.scrollWidth > box.clientWidth + 2) faults.push(`${name(box)} overflows`);
  }

  const least = innerWidth === 390 ? 44 : 24;
  for (const control of shown("button:not([data-card]), select, .button, .option")) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < least - 0.5) faults.push(`${name(control)} is small`);
  }
  for (const card of shown("#hand button:not([aria-disabled=true])")) {
    const { x, y, width, height } = card.getBoundingClientRect();
    const turn = (Number.parseFloat(getComputedStyle(card).rotate) * Math.PI) / 180 || 0;
    const [cos, sin, reach] = [Math.cos(turn), Math.sin(turn), least / 2 - 1];
    const isOwn = (dx, dy) => {
      const at = [x + width / 2 + dx * cos - dy * sin, y + height / 2 + dx * sin + dy * cos];
      return card.contains(document.elementFromPoint(...at));
    };
    const square = (up) =>
      [-reach, reach].every((dx) => [-reach, reach].every((dy) => isOwn(dx, dy - up)));
    if (!isOwn(0, 0) || ![0, 4, 8].some(square)) faults.push(`${name(card)} is hard to touch`);
  }
  return faults;
})();
