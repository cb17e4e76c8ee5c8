// Times the coach from inside the page. It uses the helpers and the record of autoplay.js.
window.timeCoach = async (hands) => {
  const find = (selector) => document.querySelector(selector);
  Object.assign(measured, { hint: [], grade: [], why: [] });
  new PerformanceObserver((list) =>
    measured.tasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: "longtask" });

  // Presses a button if one is given, and records the time until something is shown.
  async function time(name, button, shown) {
    const start = performance.now();
    if (button) find(button).click();
    while (!find(shown)) await sleep(4);
    measured[name].push(performance.now() - start);
  }

  async function playHand(asksForHints) {
    for (;;) {
      while (phase() === "wait") await sleep(4);
      if (phase().endsWith("over")) return;
      const choices = document.querySelectorAll("#hand button:not([aria-disabled])");
      if (asksForHints && choices.length > 1) await time("hint", "#hint", "#hand [data-hint]");
      else await sleep(200);
      if (phase() === "play") await click("#hand button:not([aria-disabled])");
      else {
        for (let pick = 0; pick < 3; pick++) await click("#hand [aria-pressed=false]");
        await click("#pass");
      }
    }
  }

  for (let hand = 0; hand < 2 * hands; hand++) {
    await playHand(hand % 2 === 0);
    await time("grade", null, "[data-accuracy]");
    await click("#review");
    while (find("#next-mistake:not([aria-disabled])")) {
      await time("why", "#next-mistake", "#why[data-cause]");
    }
    while (find("#page[open]")) await click("#page [data-action=back]");
    await click("#next");
  }
  return measured;
};
