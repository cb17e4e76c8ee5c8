// Draws again above the last whole multiple, which would favour the low numbers.
function below(count) {
  const [drawn] = crypto.getRandomValues(new Uint32Array(1));
  return drawn < 2 ** 32 - (2 ** 32 % count) ? drawn % count : below(count);
}

export function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(below(left.length), 1)[0]);
}
