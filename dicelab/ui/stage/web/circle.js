// The dice in a ring, each with its faces, and an arrow from each winner to its loser.
// It is also how a die is picked: a clear button lies over each.

import { PIPS } from "./die.js";
import { button, element, figure } from "./dom.js";
import { place } from "./place.js";
import { INK, Surface } from "./surface.js";

const PLAYERS = ["You", "House", "Friend"]; // in the order of the hands

const [NAME, PAD, GAP] = [17, 4, 2]; // a card's row for its name, its margin, and between faces
const [PROMPT, KEY] = [44, 36]; // the rows above and under the ring
const [LARGEST, SMALLEST] = [42, 13]; // a face

export class Circle {
  // `held` is each player's die. `prompt()` says who picks. Without `exact` there are no arrows.
  constructor({ dice, held, isOffer, exact }, prompt, pick) {
    Object.assign(this, { dice, held, exact, prompt });
    this.buttons = dice.map(({ name, faces }, die) => {
      const card = button("pick", () => card.ariaDisabled === "true" || pick(die));
      const holder = ["yours", "the house’s", "your friend’s"][held.indexOf(die)];
      card.title = name;
      card.dataset.name = `die ${die}`;
      card.ariaLabel = [name, faces.length && `with faces ${faces.join(", ")}`, holder].filter(Boolean).join(", ");
      card.ariaDisabled = String(isOffer && die === held[1]);
      return card;
    });
    this.root = element("div", "circle", ...this.buttons);
    Object.assign(this.root, { role: "group", ariaLabel: "Pick a die" });
  }

  // Painted once for each size and theme, since nothing in it moves.
  draw(surface) {
    const box = surface.slots.side;
    const look = JSON.stringify([box, this.prompt(), surface.ink, surface.density, surface.width, surface.height]);
    if (look !== this.look) {
      const ring = { ...box, y: box.y + PROMPT, height: box.height - PROMPT - KEY };
      const cards = layOut(ring, this.dice);
      cards.forEach((card, die) => place(this.buttons[die], card, surface));
      this.still = Surface.like(surface, (still) => this.paint(still, box, cards));
      this.look = look;
    }
    surface.copy(this.still);
  }

  paint(surface, box, cards) {
    const [middle, room] = [box.x + box.width / 2, box.width];
    surface.text(this.prompt(), middle, box.y + 16, { size: 17, weight: 650, room });
    if (this.exact) {
      this.paintArrows(surface, cards);
      surface.text("Arrows point from winner to loser", middle, box.y + box.height - 10, { room });
    }
    const hasPips = this.dice.every(({ faces }) => faces.every((face) => face in PIPS));
    this.dice.forEach((die, at) => paintCard(surface, cards[at], die, PLAYERS[this.held.indexOf(at)], hasPips));
  }

  // The arrows between the dice in play are heaviest, then those of the circle.
  paintArrows(surface, cards) {
    const { beats, circle, turned } = this.exact;
    const weighed = beats.map(([winner, loser]) => {
      const isMet = [winner, loser].includes(this.held[1]) && [winner, loser].every((die) => this.held.includes(die));
      const isInCircle = circle.includes(winner) && circle[(circle.indexOf(winner) + 1) % circle.length] === loser;
      return { winner, loser, width: isMet ? 5.5 : isInCircle || cards.length < 4 ? 3 : 1.3 };
    });
    for (const { winner, loser, width } of weighed.sort((a, b) => a.width - b.width)) {
      const isTurned = turned.some(([from, to]) => from === winner && to === loser);
      const colour = width > 2 ? this.dice[winner].colour : surface.ink;
      const look = { colour, width, alpha: width > 2 ? 1 : 0.3, dash: isTurned ? [1, 2 * width + 1] : [] };
      paintArrow(surface, edgeOf(cards[winner], cards[loser]), edgeOf(cards[loser], cards[winner]), look);
    }
  }
}

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

// The largest cards that leave room for the arrows. At worst they show only names.
function layOut(box, dice) {
  const most = Math.max(...dice.map(({ faces }) => faces.length));
  const digits = Math.max(2, ...dice.flatMap(({ faces }) => faces.map((face) => figure(face).length)));
  const columns = most === 4 ? 2 : most > 6 ? 4 : 3;
  const rows = Math.ceil(most / columns);
  for (let size = LARGEST; most && size >= SMALLEST; size -= 1) {
    const across = Math.max(size, 7.5 * digits + 2); // numerals have a smallest size
    const width = Math.max(58, columns * (across + GAP) - GAP + 2 * PAD);
    const cards = inRing(box, dice.length, width, NAME + rows * (size + GAP) + 2 * PAD);
    if (isClear(cards, Math.min(64, 3 + 4.5 * (size - SMALLEST)))) return cards.map((card) => ({ ...card, size, across, columns }));
  }
  return inRing(box, dice.length, dice.length > 6 ? 58 : 96, NAME + 2 * PAD + 6);
}

function inRing(box, count, width, height) {
  const turns = Array.from({ length: count }, (_, die) => (2 * Math.PI * die) / count);
  const widest = Math.max(0.5, ...turns.map(Math.sin));
  const lowest = Math.max(...turns.map((turn) => 1 - Math.cos(turn)));
  const wide = (Math.min(box.width, 1.4 * box.height) - width) / 2 - 4;
  const tall = Math.min(box.height - height - 8, count === 3 ? 2.1 * wide : 3 * wide);
  return turns.map((turn) => ({
    x: box.x + (box.width - width) / 2 + (wide * Math.sin(turn)) / widest,
    y: box.y + (box.height - height - tall) / 2 + (tall * (1 - Math.cos(turn))) / lowest,
    width,
    height,
    isHigh: Math.cos(turn) > 0, // its player's name goes outside the ring, clear of the arrows
  }));
}

const isClear = (cards, gap) =>
  cards.every((one, at) =>
    cards.slice(at + 1).every(
      (other) => Math.abs(one.x - other.x) >= one.width + gap || Math.abs(one.y - other.y) >= one.height + gap,
    ),
  );

function paintCard(surface, card, { name, colour, faces }, player, hasPips) {
  const { x, y, width, height, size, across, columns } = card;
  if (player) surface.block(x - 2.5, y - 2.5, width + 5, height + 5, colour, { radius: 11 });
  surface.block(x, y, width, height, surface.paper, { radius: 9 });
  surface.block(x, y, width, height, colour, { radius: 9, alpha: 0.16 });
  const hasFaces = size && faces.length;
  const type = { size: size > 22 ? 16 : 13, weight: 700 };
  surface.text(fitted(surface, name, type, width - 6), x + width / 2, y + (hasFaces ? PAD + NAME / 2 : height / 2), type);
  const left = x + (width - Math.min(columns, faces.length) * (across + GAP) + GAP) / 2;
  (hasFaces ? faces : []).forEach((face, at) => {
    const corner = [left + (at % columns) * (across + GAP), y + PAD + NAME + 1 + Math.floor(at / columns) * (size + GAP)];
    paintFace(surface, ...corner, across, size, colour, face, hasPips);
  });
  if (player) paintTag(surface, x + width / 2, card.isHigh ? y - 8 : y + height + 8, player);
}

// Long names often begin alike, so it is the middle that is left out.
function fitted(surface, name, { size, weight }, room) {
  const letters = [...name];
  let shown = name;
  for (let kept = letters.length >> 1; kept && surface.measure(shown, size, weight) > room; kept -= 1) {
    shown = [...letters.slice(0, kept), "…", ...letters.slice(-kept)].join("");
  }
  return shown;
}

function paintFace(surface, x, y, width, size, colour, face, hasPips) {
  surface.block(x, y, width, size, colour, { radius: size * 0.2 });
  if (!hasPips) {
    surface.text(figure(face), x + width / 2, y + size * 0.54, { size: size * 0.58, weight: 700, colour: INK });
    return;
  }
  for (const spot of PIPS[face]) {
    const [across, down] = [spot % 3, Math.floor(spot / 3)].map((step) => 0.24 + 0.26 * step);
    surface.disc(x + across * width, y + down * size, size * 0.095, INK);
  }
}

function paintTag(surface, x, y, words) {
  const width = surface.measure(words, 13, 700) + 12;
  surface.block(x - width / 2, y - 9, width, 18, surface.ink, { radius: 9 });
  surface.text(words, x, y + 0.5, { size: 13, weight: 700, colour: surface.paper });
}

// Where the line to another card leaves this one.
function edgeOf(card, other) {
  const [from, to] = [card, other].map(middleOf);
  const [across, down] = to.map((part, axis) => part - from[axis]);
  const reach = Math.max(Math.abs(across) / (card.width / 2 + 5), Math.abs(down) / (card.height / 2 + 5));
  return [from[0] + across / reach, from[1] + down / reach];
}

function paintArrow(surface, from, tip, look) {
  const { pen } = surface;
  const heading = Math.atan2(tip[1] - from[1], tip[0] - from[0]);
  const head = 7 + 2 * look.width;
  const back = (turn, length) => [tip[0] - length * Math.cos(heading + turn), tip[1] - length * Math.sin(heading + turn)];
  surface.line([from, back(0, 0.8 * head)], look);
  Object.assign(pen, { fillStyle: look.colour, globalAlpha: look.alpha });
  pen.beginPath();
  for (const point of [back(0.48, head), tip, back(-0.48, head)]) pen.lineTo(...point);
  pen.fill();
  pen.globalAlpha = 1;
}
