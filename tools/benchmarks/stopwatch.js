// Times a visit from inside the page: Python's first drawing, and a card picked as soon as can be.
window.readyAt = new Promise((resolve) =>
  new MutationObserver(() => {
    if (document.body?.dataset.phase === "pass") resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-phase"] }),
);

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
