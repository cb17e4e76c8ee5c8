// Times a visit from inside the page. `readyAt` resolves to the time of Python's first drawing.
window.readyAt = new Promise((resolve) =>
  new MutationObserver(() => {
    if (document.body?.dataset.phase === "pass") resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-phase"] }),
);

// Picks a card as soon as one is drawn and responds, and resolves to the time of that.
window.pick = async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const picked = () => document.querySelectorAll("#hand [aria-pressed=true]").length;
  for (;;) {
    await frame();
    const card = document.querySelector("#hand [aria-pressed=false]:not([inert])");
    if (!card || getComputedStyle(card.firstChild).backgroundImage === "none") continue;
    const before = picked();
    card.click();
    if (picked() > before) break;
  }
  await new Promise((resolve) => setTimeout(resolve)); // Past the frame that shows it.
  return performance.now();
};
