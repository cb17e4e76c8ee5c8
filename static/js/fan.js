// Where each held card lies. tests/site/test_scripts.py holds this to hearts/web/screens/fan.py.

const ONE_ROW = 7;
const LONGEST_ROW = 8;

const longest = (lines) => Math.max(...lines.map((line) => line.length));

function rows(cards) {
  if (cards.length <= ONE_ROW) return [cards];
  const count = Math.ceil(cards.length / ONE_ROW);
  const suits = [...new Set(cards.map((card) => card[1]))];
  const eachRow = (make) => Array.from({ length: count }, (_, row) => make(row));
  const size = Math.ceil(cards.length / count);
  let best = { cost: Infinity, lines: eachRow((row) => cards.slice(row * size).slice(0, size)) };
  for (let number = 0; number < count ** suits.length; number++) {
    const plan = [...number.toString(count).padStart(suits.length, "0")].map(Number);
    const lines = eachRow((row) => cards.filter((card) => plan[suits.indexOf(card[1])] === row));
    const reordered = plan.some((row, at) => row < plan[at - 1]);
    const cost = reordered * cards.length + longest(lines);
    const fits = longest(lines) <= LONGEST_ROW && lines.every((line) => line.length);
    if (fits && cost < best.cost) best = { cost, lines };
  }
  return best.lines;
}

const fromMiddle = (at, count) => (at - (count - 1) / 2).toFixed(1);

export function places(cards) {
  const lines = rows(cards).reverse();
  const tight = Number(longest(lines) > ONE_ROW);
  const place = (card, at) => {
    const row = lines.findIndex((line) => line.includes(card));
    const { length } = lines[row];
    return (
      `--place:${fromMiddle(at, cards.length)};--count:${cards.length};--row:${row};` +
      `--row-place:${fromMiddle(lines[row].indexOf(card), length)};--row-count:${length};` +
      `--tight:${tight}`
    );
  };
  return Object.fromEntries(cards.map((card, at) => [card, place(card, at)]));
}

export const slot = (at, count) => `--slot:${fromMiddle(at, count)}`;
