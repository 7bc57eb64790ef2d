// Scene: tap a die, the house picks one too, and the first to so many wins takes the match.

import { drawCircle } from "./circle.js";
import { LANDED, drawContest, higherSide } from "./contest.js";
import { button, element, set } from "./dom.js";
import { picker } from "./picker.js";

const WIDE = 640;

const scoreOf = (stop) => (stop ? [stop.tallies[2][2], stop.tallies[2][0]] : [0, 0]);

export default function match(stage) {
  return stage.setup.yours === null ? choosing(stage) : playing(stage);
}

function choosing({ setup: { dice, house, each, isOffer, needed }, area, choose }) {
  const rolled = each > 1 ? `You and the house each throw ${each} dice, and add them. ` : "";
  const [ask, terms] = isOffer
    ? [
        `The house picks first: ${dice[house].name}. Now tap yours.`,
        `${rolled}First to ${needed} wins.`,
      ]
    : [
        "Tap any die. You get first pick.",
        `Then the house picks. ${rolled}First to ${needed} wins.`,
      ];
  const back = isOffer ? [button("", () => choose("first"), "Let me pick first")] : [];
  const words = [element("p", "ask", ask), element("p", "", terms)];
  area.append(element("div", "choosing", ...words, picker(dice, house, choose), ...back));
  return { height: () => 0, draw() {}, say: () => "" };
}

function playing({ setup, area, choose, replay }) {
  const { dice, yours, house, each, isOffer, needed, exact } = setup;
  const hands = [
    ["You", yours],
    ["House", house],
  ].map(([who, die]) => ({ ...dice[die], name: `${who}: ${dice[die].name}` }));
  const [headline, moral] = [element("p", "ask"), element("p", "")];
  const another = button("", () => choose("another"), "Pick another die");
  const next = isOffer
    ? button("", () => choose("first"), "Let me pick first")
    : button("main", () => choose("offer"), "Let the house pick first, with two dice each");
  const rematch = button("", replay, "Rematch");
  const ending = element(
    "div",
    "ending",
    headline,
    moral,
    element("div", "buttons", next, another, rematch),
  );
  ending.classList.toggle("alone", !exact);
  area.append(ending);

  function verdictOf(stop) {
    const [won, lost] = scoreOf(stop);
    if (Math.max(won, lost) < needed) return `Too many ties. The match stops at ${won}–${lost}.`;
    return won > lost ? `You win ${won}–${lost}!` : `The house wins ${lost}–${won}.`;
  }

  function moralOf(stop) {
    if (!exact) return "Make your guess to see why.";
    const [won, lost] = scoreOf(stop);
    const luck = won > lost && exact.isHouseAhead ? "You were lucky. " : "";
    const odds = `${luck}Leaving out ties, the house’s ${dice[house].name} beats your ${dice[yours].name} ${exact.houseWins} of the time.`;
    if (!exact.circle.length) return `${odds} Each arrow points from winner to loser.`;
    return each > 1 && isOffer
      ? `${odds} With ${each} dice each, the arrows can turn round.`
      : `${odds} These dice beat each other in a circle.`;
  }

  return {
    unit: "throw",
    isShort: true,
    startAgain: () => choose("another"),
    height: (width) => (width < WIDE ? 370 : 264),

    say({ now, isLast }) {
      if (!now)
        return `Your ${dice[yours].name} against the house’s ${dice[house].name}. First to ${needed} wins.`;
      if (isLast) return verdictOf(now);
      const [won, lost] = scoreOf(now);
      return `${["Your point", "The house’s point"][higherSide(now)] ?? "A tie"}. You ${won}, the house ${lost}.`;
    },

    draw(surface, frame) {
      const { width, height } = surface;
      const isOver = frame.isLast && frame.t === 1;
      set(ending, "hidden", !isOver);
      if (isOver) {
        set(headline, "textContent", verdictOf(frame.now));
        set(moral, "textContent", moralOf(frame.now));
        const box =
          width < WIDE
            ? { x: 8, y: 6, width: width - 16, height: 160 }
            : { x: 12, y: 10, width: width * 0.42, height: height - 16 };
        if (exact) drawCircle(surface, box, dice, exact, [yours, house]);
        return;
      }
      const across = Math.min(width - 20, 680);
      const tall = Math.min(height - 80, 200);
      const table = {
        x: (width - across) / 2,
        y: (height + 68 - tall) / 2,
        width: across,
        height: tall,
      };
      const score = scoreOf(frame.t >= LANDED || !frame.isSlow ? frame.now : frame.before);
      hands.forEach((hand, side) => drawScore(surface, table, side, hand, score[side], needed));
      const winner = frame.now && higherSide(frame.now);
      drawContest(surface, table, hands, frame, winner);
    },
  };
}

// The name, over a row of places that fill as throws are won.
function drawScore(surface, table, side, hand, wins, needed) {
  const half = table.width / 2;
  const middle = table.x + (side + 0.5) * half;
  const step = Math.min(28, (half - 20) / needed);
  surface.text(hand.name, middle, table.y - 52, { size: 19, weight: 700, room: half - 12 });
  for (let place = 0; place < needed; place += 1) {
    const x = middle + (place - (needed - 1) / 2) * step;
    if (place < wins) surface.disc(x, table.y - 22, step * 0.42, hand.colour);
    else surface.disc(x, table.y - 22, step * 0.22, surface.ink, 0.25);
  }
}
