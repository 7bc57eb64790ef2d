// Scene: each player's turn grows along a track over their bars, and its score drops onto them.

import { figure, several } from "../dicelab.stage/dom.js";
import { drawHand } from "../dicelab.stage/hand.js";
import { between, clamp, during, popping, smooth } from "../dicelab.stage/motion.js";
import { Pile, binOf, countsAt } from "../dicelab.stage/pile.js";

const [TRACK, SCORE] = [26, 26]; // heights, over the bars
const LANDED = 0.55; // of a throw that does not end the turn
const [ENDS, DROPS] = [0.33, 0.72]; // of one that does: the dice lie still, and the score falls
const BUST = "#e5643c";

const isBust = (stop) => stop.isOver && !stop.total;
const turnsOf = (stop, player) => stop?.tallies[player].reduce((a, b) => a + b) ?? 0;

export default function match({ setup: { hands, stopAts, most } }) {
  function story(stop) {
    const who = stop.player ? "Best throws" : "You throw";
    const threw = `${who} ${figure(stop.throws[stop.player].total)}`;
    if (isBust(stop))
      return `${threw}: bust!${stop.held ? ` That loses ${several(stop.held, "point")}.` : ""}`;
    const next = stop.isOver ? "Stop, and keep it!" : "Throw again.";
    return `${threw}, making ${figure(stop.total)}. ${next}`;
  }

  function standing({ scores: [yours, best] }) {
    if (best === undefined) return `You have ${several(yours, "point")}.`;
    if (yours === best) return "The scores are level.";
    return `${yours > best ? "You lead" : "Best leads"} by ${several(Math.abs(yours - best), "point")}.`;
  }

  return {
    unit: "throw",
    landing: LANDED,
    length: (stop) => (stop.isOver ? 1 : 0.6),

    say({ now, isSlow, isLast }) {
      if (!now) return "Press Roll for one throw, or Play to watch the turns fill the bars.";
      return isSlow && !isLast ? story(now) : standing(now);
    },

    draw(surface, frame) {
      const { now, before, t, isSlow } = frame;
      const landed = now?.isOver ? ENDS : LANDED;
      hands.forEach((hand, player) => {
        const panel = surface.slots.panels[player];
        const boxes = boxesOf(panel, surface.slots.trays[player]);
        const stop = now?.player === player ? now : undefined;
        const time = stop && isSlow ? t : 1;
        const lying = now?.throws[player];
        const colour = stop && isBust(stop) && time > landed ? BUST : hand.colour;
        const fall = isSlow ? during(time, 0, landed) : stop ? t : 1;
        const tumble = { t: fall, n: lying?.n ?? 0, isSlow, hasFallen: Boolean(lying) };
        const thrown = lying ?? frame.dice?.throws[0];
        if (thrown) drawHand(surface, boxes.dice, { ...hand, colour }, thrown, tumble);

        const isFalling = stop?.isOver && time < 1;
        const growing = countsAt(frame, player, isSlow ? during(t, DROPS, 1) : t, hand.lane);
        const counts = isFalling ? countsAt(frame, player, 0, hand.lane) : growing;
        const pile = new Pile(panel, hand.lane, growing);
        const bin = stop?.isOver ? binOf(stop.total, hand.lane) : undefined;
        pile.drawLight(surface);
        if (now) pile.draw(surface, counts, () => hand.colour, isFalling ? undefined : bin);
        drawScore(surface, boxes.score, isFalling ? before : now, player);

        const track = { ...boxes.track, most, stopAt: stopAts[player], colour: hand.colour };
        const moved = during(time, landed, stop?.isOver ? DROPS : 1);
        const chip = drawTurn(surface, track, stop, moved);
        if (isFalling && time > DROPS)
          drawDrop(surface, chip, pile.summit(bin, counts), during(time, DROPS, 1));
      });
    },
  };
}

// Where the dice are above the bars, they share that room with the score.
function boxesOf(panel, tray) {
  const track = { x: panel.x, y: panel.y - TRACK - 4, width: panel.width };
  if (tray.y + tray.height > panel.y + 1) {
    const dice = { ...tray, y: tray.y + tray.height * 0.1, height: tray.height * 0.7 };
    return { track, dice, score: { ...track, y: track.y - SCORE / 2 - 2 } };
  }
  const width = Math.min(0.4 * tray.width, 120);
  const dice = { ...tray, y: tray.y + 3, width, height: track.y - tray.y - 8 };
  const score = { x: tray.x + width, y: dice.y + dice.height / 2, width: tray.width - width };
  return { track, dice, score: { ...score, isStacked: true } };
}

function drawScore(surface, { x, y, width, isStacked }, stop, player) {
  const [score, turns] = [stop?.scores[player] ?? 0, turnsOf(stop, player)];
  const look = { align: "left", room: width };
  const bold = { ...look, size: isStacked ? 15 : 19, weight: 750 };
  const taken = surface.text(several(score, "point"), x, y - (isStacked ? 15 : 0), bold);
  if (!turns) return;
  const facts = [`in ${several(turns, "turn")}`, `${(score / turns).toFixed(1)} a turn`];
  if (isStacked) facts.forEach((fact, line) => surface.text(fact, x, y + 1 + 14 * line, { ...look, size: 13 }));
  else surface.text(facts.join(": "), x + taken + 6, y + 1, { ...look, size: 15, room: width - taken });
}

// `stop` is undefined while it is the other player's turn. `t` runs from when the dice land.
// Returns the label of the turn's total.
function drawTurn(surface, { x, y, width, most, stopAt, colour }, stop, t) {
  const at = (points) => x + (width * (points + 0.5)) / (most + 1);
  const middle = y + TRACK / 2;
  surface.block(x, y, width, TRACK, surface.ink, { radius: 6, alpha: 0.08 });
  const isLost = stop && isBust(stop) && t > 0;
  const points = stop ? between(stop.held, stop.total, smooth(isLost ? during(t, 0.4, 1) : t)) : 0;
  if (points) surface.block(x, y, at(points) - x, TRACK, isLost ? BUST : colour, { radius: 6 });
  const line = at(stopAt - 0.5);
  surface.line([y - 2, y + TRACK + 2].map((down) => [line, down]), { width: 3 });
  if (!points && !isLost) {
    const isLate = line > x + width / 2;
    const look = { size: 13, alpha: 0.8, align: isLate ? "right" : "left" };
    surface.text(`stop at ${figure(stopAt)}`, line + (isLate ? -6 : 6), middle + 1, look);
    return undefined;
  }
  const words = isLost ? "Bust!" : figure(Math.round(points));
  const half = surface.measure(words, 17, 750) / 2 + 6;
  const across = clamp(at(points), x + half, x + width - half);
  const chip = { words, x: across, y: middle, colour: isLost ? BUST : colour };
  const scale = isLost ? popping(during(t, 0, 0.3)) : 1;
  surface.chip(words, across, middle, chip.colour, { size: 17, halo: true, scale });
  return chip;
}

function drawDrop(surface, { words, x, y, colour }, [toX, toY], t) {
  const [across, down] = [between(x, toX, smooth(t)), between(y, toY - 10, t * t)];
  surface.chip(words, across, down, colour, { size: between(17, 13, t), halo: true });
}
