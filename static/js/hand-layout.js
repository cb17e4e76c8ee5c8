// Works out where each card lies in the hand, before Python runs.
// tests/site/test_scripts.py checks that Python lays out every hand in the same way.

const USUAL_ROW_LENGTH = 7;
const MAX_ROW_LENGTH = 8;

const longestLength = (rows) => Math.max(...rows.map((row) => row.length));

// Splits a hand into rows for a tall screen, keeping each suit whole and in order if it can.
function splitIntoRows(cards) {
  if (cards.length <= USUAL_ROW_LENGTH) return [cards];
  const count = Math.ceil(cards.length / USUAL_ROW_LENGTH);
  const suits = [...new Set(cards.map((card) => card[1]))];
  const eachRow = (make) => Array.from({ length: count }, (_, row) => make(row));
  const size = Math.ceil(cards.length / count);
  let best = { cost: Infinity, rows: eachRow((row) => cards.slice(row * size).slice(0, size)) };
  for (let number = 0; number < count ** suits.length; number++) {
    const plan = [...number.toString(count).padStart(suits.length, "0")].map(Number);
    const rows = eachRow((row) => cards.filter((card) => plan[suits.indexOf(card[1])] === row));
    const reordered = plan.some((row, at) => row < plan[at - 1]);
    const cost = (reordered ? cards.length : 0) + longestLength(rows);
    const fits = longestLength(rows) <= MAX_ROW_LENGTH && rows.every((row) => row.length);
    if (fits && cost < best.cost) best = { cost, rows };
  }
  return best.rows;
}

// Returns a sorted hand with its suits in alternating colours, though one of them is missing.
export function inAlternatingColours(cards) {
  const held = [...new Set(cards.map((card) => card[1]))].join("");
  const suits = { CSH: "CHS", CDH: "DCH" }[held] ?? held;
  return [...suits].flatMap((suit) => cards.filter((card) => card[1] === suit));
}

const offsetFromMiddle = (at, count) => (at - (count - 1) / 2).toFixed(1);

// Returns each card's inline style, which places it in the hand, by the card's name.
export function cardStyles(cards) {
  const rows = splitIntoRows(cards).reverse();
  const tight = longestLength(rows) > USUAL_ROW_LENGTH ? 1 : 0;
  const place = (card, at) => {
    const row = rows.findIndex((held) => held.includes(card));
    const { length } = rows[row];
    return (
      `--place:${offsetFromMiddle(at, cards.length)};--count:${cards.length};--row:${row};` +
      `--row-place:${offsetFromMiddle(rows[row].indexOf(card), length)};--row-count:${length};` +
      `--rows:${rows.length};--tight:${tight}`
    );
  };
  return Object.fromEntries(cards.map((card, at) => [card, place(card, at)]));
}

// Returns the inline style that places a picked card in the pass tray.
export const trayStyle = (at, count) => `--slot:${offsetFromMiddle(at, count)}`;
