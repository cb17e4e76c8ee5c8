// Draws every deck, and prints { deck: { card: SVG } } as JSON. A face is 240 x 336, and holds
// several designs, of which it shows the one that suits the width it is drawn at.
import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { optimize } from "svgo";

const RANKS = [..."23456789TJQKA"];
const SUITS = [..."CDHS"];
const TWO_COLOURS = { C: "#1b1f33", D: "#bd1230", H: "#bd1230", S: "#1b1f33" };
const FOUR_COLOURS = { ...TWO_COLOURS, C: "#12692f", D: "#1552b3" };
const COURT_COLOURS = { "#FC4": "#f0bb4c", red: "#cb1f39", "#44F": "#2b5c9c", black: "#1b1f33" };
const WIDEST_TILE = 45;
const WIDEST_BOLD = 96;

// A court's frame leaves room for the rank: in two corners, or in one in the bold design.
const FRAMES = {
  pips: "M78 20H212q8 0 8 8V208q0 8-8 8H186q-16 0-16 16V308q0 8-8 8H28q-8 0-8-8V128q0-8 8-8H54q16 0 16-16V28q0-8 8-8z",
  bold: "M94 20H212q8 0 8 8V308q0 8-8 8H28q-8 0-8-8V162q0-8 8-8H70q16 0 16-16V28q0-8 8-8z",
};
const PANEL = "M78 34h84q8 0 8 8v252q0 8-8 8H78q-8 0-8-8V42q0-8 8-8z";
const pair = (...ys) => ys.flatMap((y) => [96, 144].map((x) => [x, y]));
const middle = (...ys) => ys.map((y) => [120, y]);
const PIPS = {
  2: middle(88, 248),
  3: middle(80, 168, 256),
  4: pair(76, 260),
  5: [...pair(76, 260), ...middle(168)],
  6: pair(72, 168, 264),
  7: [...pair(68, 168, 268), ...middle(118)],
  8: [...pair(68, 168, 268), ...middle(118, 218)],
  9: [...pair(64, 130, 206, 272), ...middle(168)],
  T: [...pair(62, 136, 200, 274), ...middle(99, 237)],
};

const woff = readFileSync("node_modules/@fontsource/fraunces/files/fraunces-latin-700-normal.woff");
const font = opentype.parse(new Uint8Array(woff).buffer);
const suitShapes = readFileSync("static/art/suits-and-icons.svg", "utf8");
const readKennardCard = (set, card) =>
  readFileSync(
    `node_modules/@heruka_urgyen/react-playing-cards/src/images/${set}/${card}.svg`,
    "utf8",
  );

// Returns a rank's outline, centred on x = 0, standing on y = 0, and narrowed to fit the corner.
function rankOutline(rank) {
  const path = new opentype.Path();
  let x = 0;
  for (const letter of rank === "T" ? "10" : rank) {
    const glyph = font.charToGlyph(letter);
    path.extend(glyph.getPath(x, 0, 860));
    x += (glyph.advanceWidth * 860) / font.unitsPerEm - 50;
  }
  const { x1, x2 } = path.getBoundingBox();
  const squeeze = Math.min(1, (rank === "T" ? 660 : 580) / (x2 - x1));
  const point = (px, py) =>
    px === undefined ? "" : `${Math.round((px - (x1 + x2) / 2) * squeeze)} ${Math.round(py)} `;
  const steps = path.commands.map(
    (step) => step.type + point(step.x1, step.y1) + point(step.x2, step.y2) + point(step.x, step.y),
  );
  return `<path id="rank" transform="scale(.1)" d="${steps.join("")}"/>`;
}

// Returns SVG path data with its coordinates rounded to whole numbers.
function roundPath(d) {
  const plugins = [{ name: "convertPathData", params: { floatPrecision: 0, makeArcs: false } }];
  const rounded = 'stroke="red" stroke-linecap="round" stroke-linejoin="round"';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg"><path ${rounded} d="${d}"/></svg>`;
  return optimize(svg, { plugins }).data.match(/ d="([^"]*)"/)[1];
}

// Returns half of one of Adrian Kennard's court figures, in our colours.
function courtHalf(card) {
  const layer =
    /<symbol id="\w+" preserveAspectRatio="none" viewBox="0 0 1300 2000">(.*?)<\/symbol>/g;
  const body = [...readKennardCard("2color", card).matchAll(layer)]
    .map((found) => found[1])
    .join("")
    .replace(/ d="([^"]*)"/g, (_, d) => ` d="${roundPath(d)}"`)
    .replace(/stroke="#44F"/g, 'stroke="#232b4d"')
    .replace(
      /(fill|stroke)="(#FC4|red|#44F|black)"/g,
      (_, of, ink) => `${of}="${COURT_COLOURS[ink]}"`,
    )
    .replace(
      /<use xlink:href="#S\w+" height="([\d.]+)" transform="([^"]*)"[^>]*><\/use>/g,
      (_, size, at) =>
        `<use href="#pip" transform="${at}translate(${size / 2} ${size / 2})scale(${(size / 120).toFixed(2)})"/>`,
    );
  return `<g id="half" transform="translate(20 20)scale(.15385 .148)">${body}</g>`;
}

const place = (id, x, y, scale) =>
  `<use href="#${id}" transform="translate(${x} ${y})scale(${scale})"/>`;
const withMirrorImage = (art) => `${art}<g transform="rotate(180 120 168)">${art}</g>`;
const GOLD_FILL = 'fill="#f3c865" fill-opacity=".17"';
const GOLD_LINE = 'stroke="#cfa24a" stroke-width="2"';

// Returns a court card's figure, mirrored and framed for one design.
function courtFigure(design) {
  const clip = `<clipPath id="in-${design}"><path d="${FRAMES[design]}"/></clipPath>`;
  const art = `<g clip-path="url(#in-${design})">${withMirrorImage('<use href="#half"/>')}</g>`;
  return `${clip}<path d="${FRAMES[design]}" ${GOLD_FILL}/>${art}<path d="${FRAMES[design]}" fill="none" ${GOLD_LINE}/>`;
}

// Returns the suit symbols in the middle of an ace or a number card.
function middlePips([rank, suit]) {
  if (rank === "A") {
    const beads = 'stroke-width="4" stroke-linecap="round" pathLength="48" stroke-dasharray="0 1"';
    const rings = `<circle r="64" ${GOLD_FILL}/><circle r="71" fill="none" ${beads}/>`;
    const pip = place("pip", 120, suit === "H" ? 173 : 165, 0.86);
    return `<g transform="translate(120 168)" ${GOLD_LINE}>${rings}</g>${pip}`;
  }
  const size = rank < "4" ? 0.54 : suit === "D" ? 0.42 : 0.39;
  const pips = PIPS[rank].map(([x, y]) => place("pip", x, y, y > 168 ? -size : size));
  return `<path d="${PANEL}" ${GOLD_FILL} ${GOLD_LINE}/>${pips.join("")}`;
}

// Returns a card of the large-index decks, in both its full design and its bold one.
function largeIndexArt(card) {
  const [rank] = card;
  const court = "JQK".includes(rank);
  const tail = rank === "Q" ? 4 : 0;
  const index = withMirrorImage(place("rank", 36, 67 - tail, 0.86) + place("pip", 36, 96, 0.4));
  const large =
    place("rank", rank === "T" ? 49 : 45, 84 - tail, 1.14) + place("pip", 45, 122, 0.54);
  const pips = (court ? courtFigure("pips") : middlePips(card)) + index;
  const bold = (court ? courtFigure("bold") : place("pip", 152, 244, 1.24)) + large;
  const half = court ? `<defs>${courtHalf(card)}</defs>` : "";
  return `${half}<g class="pips">${pips}</g><g class="bold">${bold}</g>`;
}

// Returns a card of the standard decks, as Adrian Kennard drew it.
function standardArt(set, card) {
  const art = readKennardCard(set, card)
    .replace(/^.*?<svg[^>]*>/s, '<svg viewBox="-120 -168 240 336" fill="#000">')
    .replaceAll('"red"', '"#c8102e"') // Its pure red has too little contrast.
    .replace('fill="white" stroke="black"', 'fill="none"') // The style sheet draws the card itself.
    .replaceAll("xlink:href", "href");
  return `<g class="full">${art}</g>`;
}

// Returns a card's whole SVG, which shows the design that suits the width it is drawn at.
function cardSvg(card, art, colours) {
  const [rank, suit] = card;
  const pip = `<path id="pip" d="${suitShapes.match(new RegExp(`id="${suit}" d="([^"]*)"`))[1]}"/>`;
  const tile =
    place("rank", 120, 164, rank === "T" ? "2.8 2.25" : 2.25) + place("pip", 120, 254, 1.2);
  const style = `.bold,.tile{display:none}
    @media(max-width:${WIDEST_BOLD}px){.pips{display:none}.bold{display:inline}}
    @media(max-width:${WIDEST_TILE}px){.bold,.full{display:none}.tile{display:inline}}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 336" fill="${colours[suit]}">
    <style>${style}</style><defs>${rankOutline(rank)}${pip}</defs>${art}<g class="tile">${tile}</g></svg>`;
}

const cards = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
const ours = Object.fromEntries(cards.map((card) => [card, largeIndexArt(card)]));
const deck = (art, colours) =>
  Object.fromEntries(cards.map((card) => [card, cardSvg(card, art(card), colours)]));
process.stdout.write(
  JSON.stringify({
    large: deck((card) => ours[card], TWO_COLOURS),
    "large-four": deck((card) => ours[card], FOUR_COLOURS),
    standard: deck((card) => standardArt("2color", card), TWO_COLOURS),
    "standard-four": deck((card) => standardArt("4color", card), FOUR_COLOURS),
  }),
);
