// Shuffles the deck for a first visit's deal, before Python runs.

// Returns a uniform random integer below `count`. A draw above the last whole multiple of `count`
// is repeated, since it would favour the low numbers.
function randomBelow(count) {
  const [drawn] = crypto.getRandomValues(new Uint32Array(1));
  return drawn < 2 ** 32 - (2 ** 32 % count) ? drawn % count : randomBelow(count);
}

// Returns a copy of the items in a uniformly random order.
export function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(randomBelow(left.length), 1)[0]);
}
