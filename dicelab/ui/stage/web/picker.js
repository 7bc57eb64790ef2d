// Dice to tap, each with all its faces shown.

import { PIPS } from "./die.js";
import { button, element, figure } from "./dom.js";

const MOST_FACES = 12;

function faceOf(number, hasPips) {
  if (!hasPips) return element("span", "face", figure(number));
  const pips = [...PIPS[number]].map((place) => {
    const pip = element("i", "");
    pip.style.gridArea = `${1 + Math.floor(place / 3)} / ${1 + (place % 3)}`;
    return pip;
  });
  return element("span", "face pips", ...pips);
}

// A roll that is more than one plain die has only its name to show.
const facesOf = ({ kinds, order }) =>
  order.length === 1 && kinds[0].sides <= MOST_FACES ? kinds[0].faces : [];

// The die at `taken` is the house's.
export function picker(dice, taken, pick) {
  const hasPips = dice.flatMap(facesOf).every((number) => number in PIPS);
  const cards = dice.map((die, place) => {
    const faces = facesOf(die);
    const name = place === taken ? `${die.name}: the house’s` : die.name;
    const drawn = element("span", "faces", ...faces.map((number) => faceOf(number, hasPips)));
    const card = button("card", () => pick(place), drawn, element("span", "name", name));
    card.ariaLabel = faces.length ? `${name}, with faces ${faces.join(", ")}` : name;
    card.disabled = place === taken;
    card.style.setProperty("--colour", die.colour);
    return card;
  });
  return element("div", dice.length > 4 ? "cards many" : "cards", ...cards);
}
