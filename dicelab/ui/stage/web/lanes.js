// Each hand tumbles in its tray, and its total drops onto its bar.

import { figure } from "./dom.js";
import { arc, between, during, popping, smooth } from "./motion.js";
import { Pile, binOf, countsAt, sum } from "./pile.js";
import { drawStory } from "./story.js";

export const LANDED = 0.55; // the dice lie still, and the total appears
const LEAVES = 0.7; // the total sets off for its bar
const WORDS_WIDER = 2.5; // how many times wider a word is than a number, in a row of totals

export const totalOf = ({ lane }, total) => lane.words[total] ?? figure(total);

// `hands` are from lanes.py. With `isHidden` there are no piles.
// `chipOf(place, words)` may change the label of a hand's total, as { words, colour }.
export function drawLanes(surface, frame, hands, { isHidden, chipOf } = {}) {
  const { now, before, t, isSlow } = frame;
  const isFalling = now && isSlow && t < 1 && now.n === (before?.n ?? 0) + 1;
  const flights = [];
  const grown = isSlow ? smooth(during(t, LEAVES, 1)) : t;
  const piles = hands.map(({ lane, isWithheld }, place) =>
    isHidden || isWithheld ? null : new Pile(surface.slots.panels[lane.panel], lane, countsAt(frame, place, grown, lane)),
  );
  Pile.shareScale(piles);
  const { game, trays } = surface.slots;
  const shared = game && sharedParts(game, hands);
  hands.forEach((hand, place) => {
    const tray = trays[place];
    if (hand.isWithheld) return drawUnknown(surface, tray, hand.colour);
    const words = now && totalOf(hand, now.throws[place].total);
    const paint = (now && hand.wordColours?.[now.throws[place].total]) || { colour: hand.colour };
    const chip = { words, ...paint, ...(now && chipOf?.(place, words)) };
    const parts = shared?.[place] ?? partsOf(tray, Object.keys(hand.lane.words).length);
    const from = drawThrow(surface, parts, frame, hand, place, chip);
    if (isHidden) return;
    const pile = piles[place];
    pile.drawLight(surface);
    if (!now) return;
    const bin = binOf(now.throws[place].total, hand.lane);
    const counts = isFalling ? countsAt(frame, place, 0, hand.lane) : pile.counts;
    const colourOf = (total) => hand.wordColours?.[total]?.colour ?? hand.colour;
    pile.draw(surface, counts, colourOf, t === 1 ? bin : undefined, (total) => hand.wordColours?.[total]?.ink);
    if (isFalling && t > LEAVES) flights.push([from, pile.summit(bin, counts), words, paint]);
  });
  for (const flight of flights) drawFlight(surface, during(t, LEAVES, 1), ...flight);
}

// The total stands under the dice in a tall tray, and beside them in a low one.
function partsOf({ x, y, width, height }, hasWords) {
  if (height > 125) {
    const dice = Math.min(height - 50, Math.max(width * 1.6, 200));
    const top = y + (height - dice - 50) / 2;
    const total = { x: x + width / 2, y: top + dice + 20, size: 26, room: width - 4 };
    return { dice: { x: x + 2, y: top, width: width - 4, height: dice }, total };
  }
  const room = Math.min(hasWords ? 110 : 64, width * (hasWords ? 0.45 : 0.27));
  const total = { x: x + width - room / 2 - 2, y: y + height / 2, size: 24, room };
  return { dice: { x, y: y + 2, width: width - room, height: height - 4 }, total };
}

// The first hand shows the game that they share, and all the totals stand in a row under it.
function sharedParts(box, hands) {
  const [height, size] = box.height > 200 ? [50, 26] : [32, 19];
  const shares = hands.map(({ lane }) => (Object.keys(lane.words).length ? WORDS_WIDER : 1));
  const widthOf = (some) => (box.width * sum(some)) / sum(shares);
  return shares.map((share, place) => {
    const x = box.x + widthOf([...shares.slice(0, place), share / 2]);
    const total = { x, y: box.y + box.height - height / 2, size, room: widthOf([share]) - 4 };
    return { dice: !place && { ...box, height: box.height - height }, total };
  });
}

// Returns where the total stands.
function drawThrow(surface, { dice, total }, frame, hand, place, { words, colour, ink }) {
  const { now, t, isSlow } = frame;
  const thrown = frame.dice?.throws[place];
  const tumble = { t: isSlow ? during(t, 0, LANDED) : t, n: now?.n ?? 0, isSlow };
  if (thrown && dice) drawStory(surface, dice, hand, thrown, { ...tumble, hasFallen: Boolean(now) }, frame);
  if (!now) return total;
  const size = Math.min(total.size, (1.5 * total.room) / (words.length + 1));
  const scale = popping(isSlow ? during(t, LANDED - 0.04, LANDED + 0.08) : 1);
  surface.chip(words, total.x, total.y, colour, { size, scale, ink, room: total.room });
  return { ...total, size };
}

function drawUnknown(surface, { x, y, width, height }, colour) {
  surface.chip("?", x + width / 2, y + height / 2, colour, { size: Math.min(36, height / 2) });
}

// Over to the bar, then straight down onto it.
function drawFlight(surface, t, from, [toX, toY], words, { colour, ink }) {
  const over = smooth(during(t, 0, 0.6));
  const above = Math.max(toY - 110, Math.min(from.y, toY - 30), 20);
  const y = between(between(from.y, above, over) - 12 * arc(over), toY - 10, during(t, 0.6, 1) ** 2);
  const size = between(from.size, 16, over);
  surface.chip(words, between(from.x, toX, over), y, colour, { size, ink, room: 120, halo: true });
}
