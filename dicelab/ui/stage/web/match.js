// Scene: tap a die, and play the house. One visitor plays a short match, and two play on and on.

import { Circle } from "./circle.js";
import { button, element, set } from "./dom.js";
import { LANDED, drawLanes } from "./lanes.js";
import { place } from "./place.js";
import { drawPlaces, drawTugs } from "./score.js";
import { GREY } from "./surface.js";

const SCORE_ROW = 30;
const HOUSE = 1;

const scoresOf = (stop) => stop?.scores ?? [[0, 0], [0, 0]];
const marginOf = ({ throws }, hand) => Math.sign(throws[hand].total - throws[HOUSE].total);

export default function match(stage) {
  const { setup, area, choose, kept, redraw } = stage;
  const { hands, held, dice, isOffer, needed, exact } = setup;
  const game = needed ? alone(stage) : together(setup);
  const prompt = () => {
    if (isOffer) return `The house took ${dice[held[HOUSE]].name}. Tap yours`;
    return needed ? "Tap a die to pick it" : kept.turn ? "Now tap your friend’s die" : "Tap your die";
  };
  const circle = new Circle(setup, prompt, (die) => {
    const visitor = needed ? 0 : (kept.turn ?? 0);
    kept.turn = needed ? 0 : 1 - visitor;
    choose([visitor, die]);
    redraw();
  });
  area.prepend(circle.root);

  return {
    ...game,
    unit: "throw",
    style: new URL("match.css", import.meta.url),
    autoplay: { before: () => choose([0, Math.floor(Math.random() * dice.length)]) },

    draw(surface, frame) {
      const { slots } = surface;
      const rows = slots.trays.map((tray) => ({ ...tray, height: SCORE_ROW }));
      const trays = slots.trays.map((tray) => ({ ...tray, y: tray.y + SCORE_ROW, height: tray.height - SCORE_ROW }));
      const scores = scoresOf(frame.t >= LANDED || !frame.isSlow ? frame.now : frame.before);
      circle.draw(surface);
      game.drawScore(surface, rows, scores);
      game.showEnding?.(surface, frame, trays);
      const chipOf = (hand, words) => {
        if (!frame.isSlow) return {};
        const margins = hands.flatMap((_, other) => (other === HOUSE ? [] : marginOf(frame.now, other)));
        const hasWon = hand === HOUSE ? margins.every((margin) => margin < 0) : marginOf(frame.now, hand) > 0;
        if (!hasWon) return { colour: GREY };
        return needed ? { words: `★ ${words}` } : {}; // three trays leave no room for a star
      };
      surface.slots = { ...slots, trays };
      drawLanes(surface, frame, hands, { isHidden: !exact, chipOf });
      surface.slots = slots;
    },
  };
}

function alone({ setup: { hands, isOffer, needed, exact }, area, choose, replay }) {
  const headline = element("p", "headline");
  const next = isOffer
    ? button("", () => choose("first"), "Let me pick first")
    : button(exact ? "main" : "", () => choose("offer"), "Let the house pick first, with two dice each");
  const ending = element("div", "result", headline, element("div", "buttons", next, button("", replay, "Rematch")));
  ending.hidden = true;
  area.append(ending);

  function verdictOf(stop) {
    const [[won, lost]] = scoresOf(stop);
    if (Math.max(won, lost) < needed) return `Too many ties: it stops at ${won}–${lost}.`;
    return won > lost ? `You win ${won}–${lost}!` : `The house wins ${lost}–${won}.`;
  }

  return {
    isShort: true,
    drawScore: (surface, rows, [score]) => drawPlaces(surface, rows, hands, score, needed),

    say({ now, isLast }) {
      if (!now) return `The higher throw wins a point. First to ${needed} wins.`;
      const [[won, lost]] = scoresOf(now);
      const point = ["The house’s point", "A tie", "Your point"][marginOf(now, 0) + 1];
      if (!isLast) return `${point}. You ${won}, the house ${lost}.`;
      if (!exact) return `${verdictOf(now)} Was that luck?`;
      return `${won > lost && exact.isHouseAhead ? "You were lucky. " : ""}${exact.longRun}`;
    },

    // It lies over the dice, so that nothing has to make way for it.
    showEnding(surface, frame, [{ y, height }]) {
      const isOver = frame.isLast && frame.t === 1;
      set(ending, "hidden", !isOver);
      if (!isOver) return;
      const last = surface.slots.panels.at(-1);
      set(headline, "textContent", verdictOf(frame.now));
      place(ending, { x: 0, y, width: Math.min(surface.width, last.x + last.width + 14), height }, surface);
    },
  };
}

function together({ hands, exact }) {
  return {
    // A long score would give a guess away.
    drawScore(surface, [first, , last], scores) {
      const row = { ...first, width: last.x + last.width - first.x };
      if (exact) drawTugs(surface, row, hands, scores, exact.houseShares);
    },

    say({ now, isSlow }) {
      if (!now) return `You each play the house’s one throw.${exact ? " The marks show the exact shares." : ""}`;
      const beaten = (flags) => ["neither of you", "you", "your friend", "both of you"][flags[0] + 2 * flags[1]];
      const thrown = `The house’s throw beat ${beaten([0, 2].map((hand) => marginOf(now, hand) < 0))}.`;
      if (!exact) return thrown;
      const ahead = `The house is ahead of ${beaten(scoresOf(now).map(([own, house]) => house > own))}.`;
      return isSlow && now.n < 100 ? `${thrown} ${ahead}` : ahead;
    },
  };
}
