// Plays the game from inside the page, so that the driver's own round trips are not measured.
window.measured = { clicks: [], tasks: [], moves: [] };
const phase = () => document.body.dataset.phase;
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function click(selector) {
  const start = performance.now();
  document.querySelector(selector).click();
  await painted();
  measured.clicks.push(performance.now() - start);
}

// Records the time from each saved move to the next, with the position that it led to.
function timeMoves() {
  const setItem = Storage.prototype.setItem;
  let last = performance.now();
  Storage.prototype.setItem = function (key, text) {
    if (key === "hearts.match") {
      const now = performance.now();
      const { rules, rounds } = JSON.parse(text).game;
      measured.moves.push([now - last, { rules, rounds: rounds.slice(-1) }]);
      last = now;
    }
    setItem.call(this, key, text);
  };
}

Object.assign(window, { phase, sleep, click }); // For coach-waits.js.

// Plays `rounds` hands, waiting `pause` ms before each move, and resolves to what was measured.
// A hand is counted when its phase ends in `counted`. With `timed`, moves and long tasks are timed.
window.playRounds = async (rounds, pause, timed, counted = "over") => {
  if (timed) {
    timeMoves();
    new PerformanceObserver((list) =>
      measured.tasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: "longtask" });
  }
  for (let played = 0; played < rounds; ) {
    while (phase() === "wait") await sleep(4);
    await sleep(pause);
    if (phase() === "error") throw new Error("the page failed");
    if (phase() === "pass") {
      for (let pick = 0; pick < 3; pick++) await click("#hand [aria-pressed=false]");
      await click("#pass");
    } else if (phase() === "play") {
      await click("#hand button:not([aria-disabled])");
    } else {
      played += phase().endsWith(counted);
      await click("#next");
    }
  }
  return measured;
};
