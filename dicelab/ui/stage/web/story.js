// What leads up to a result: the throws that `given` discards, or the rounds of a game.
//
// Each is shown in one beat. `frame.beatsLeft` counts down to 0, where the last throw begins.

import { figure, several } from "./dom.js";
import { drawHand } from "./hand.js";
import { between, during, smooth } from "./motion.js";
import { ROW, coloursOf, drawNumbers, rowsOf } from "./game_numbers.js";

const STILL = 0.5; // how far into a beat its dice lie still
const SWEPT = 0.76; // and a discarded throw starts to leave
const LINE = 18;
const MOST_GROUPS = 3;

// A round is { dice, game, now, before }. Dice that are rolled after the game have one of their own.
function roundsOf(thrown) {
  const rounds = (thrown.games ?? []).flatMap((game) =>
    game.rounds.map((now, place) => ({ dice: now, game, now, before: game.rounds[place - 1] })),
  );
  const last = rounds.at(-1);
  return last && thrown.faces.length ? [...rounds, { ...last, dice: thrown, before: last.now }] : rounds;
}

export const lastDice = (thrown) => roundsOf(thrown).at(-1)?.dice ?? thrown;

// Rounds take long to follow, so only a roll that `isUnhurried` shows them.
export function beatsIn({ throws }, isUnhurried) {
  const rounds = (thrown) => (isUnhurried ? Math.max(0, roundsOf(thrown).length - 1) : 0);
  return Math.max(...throws.map((thrown) => (thrown.discards?.length ?? 0) + rounds(thrown)));
}

// Such as " After 7 rounds: attackers 3, defenders 0."
export function storyOf({ discarded, games }) {
  const told = (games ?? []).map(({ names, roles, rounds }) => {
    const { round, values } = rounds.at(-1);
    const said = (name, place) => (roles[place] === "flag" ? values[place] && name : `${name} ${figure(values[place])}`);
    const numbers = names.map(said).filter(Boolean).join(", ");
    return ` After ${several(round, "round")}${numbers && ": "}${numbers}.`;
  });
  return told.join("") + (discarded ? ` ${several(discarded, "throw")} discarded first.` : "");
}

// `tumble` is for `drawHand`, and is that of the last throw.
export function drawStory(surface, tray, hand, thrown, tumble, { beatsLeft, isStill }) {
  const [discards, rounds] = [thrown.discards ?? [], roundsOf(thrown)];
  const beats = [...discards, ...(rounds.length ? rounds : [thrown])];
  const { hasFallen } = tumble;
  // A hand with a shorter story than another's waits at its first beat.
  const at = hasFallen ? Math.max(0, beats.length - 1 - beatsLeft) : discards.length;
  const beat = Math.floor(at);
  const isLast = beat === beats.length - 1;
  const t = isStill ? STILL + 0.2 : at - beat;
  const early = { ...tumble, t: during(t, 0, STILL), n: tumble.n + (beat + 1) / 64 };
  const toss = isLast || !hasFallen ? tumble : early;
  const changed = smooth(toss === tumble ? during(toss.t, 0.7, 1) : during(t, 0.4, 0.7));
  const box = hand.hasGiven ? { ...tray, height: tray.height - LINE } : tray;
  if (beat < discards.length) drawDiscard(surface, box, hand, beats[beat], toss, t);
  else if (!rounds.length) drawHand(surface, box, hand, thrown, toss);
  else drawRound(surface, box, hand, beats[beat], toss, toss.isSlow ? changed : 1);
  if (!hand.hasGiven || !hasFallen) return;
  const toCome = Math.max(0, discards.length - beat - Number(t >= STILL && !isLast));
  const [x, y] = [tray.x + tray.width / 2, tray.y + tray.height - LINE / 2];
  const count = (thrown.discarded ?? 0) - toCome;
  surface.text(`${figure(count)} discarded`, x, y, { room: tray.width, weight: count ? 650 : 400 });
}

function drawDiscard(surface, box, hand, thrown, toss, t) {
  const { pen } = surface;
  const swept = smooth(during(t, SWEPT, 1));
  const dice = lastDice(thrown);
  pen.save();
  if (swept) {
    pen.beginPath();
    pen.rect(box.x, box.y, box.width, box.height);
    pen.clip();
    pen.translate(-swept * box.width, 0);
  }
  drawHand(surface, box, hand, { ...dice, dropped: [...dice.faces.keys()] }, toss);
  pen.restore();
}

// `changed` is how far the bars have moved from the last round's values to this one's.
function drawRound(surface, tray, hand, { dice, game, now, before = now }, toss, changed) {
  const { x, y, width, height } = tray;
  const isRoomy = height > 110;
  const [size, top] = isRoomy ? [20, 28] : [14, LINE];
  const title = now.round && toss.hasFallen ? `Round ${figure(now.round)}` : "Start";
  const used = surface.text(title, x + 2, y + top / 2, { size, weight: 750, align: "left", room: width });
  const skipped = toss.hasFallen ? skippedIn(game, now) : 0;
  if (skipped) {
    const note = `${figure(skipped)} not shown`;
    surface.text(note, x + used + 10, y + top / 2 + 1, { size: 13, align: "left", room: width - used - 10 });
  }
  const isUnknown = (name) => !now.round && !(toss.hasFallen && changed) && hand.rolledFirst?.includes(name);
  const showsChange = changed > 0 && before.round === now.round - 1;
  const colours = coloursOf(hand, game);
  const numbers = game.names.map((name, place) => {
    const [role, from, to] = [game.roles[place], before.values[place], now.values[place]];
    const change = showsChange && role === "running" ? to - from : 0;
    return { name, role, change, colour: colours[place], value: isUnknown(name) ? null : between(from, to, changed) };
  });
  const rows = rowsOf(numbers);
  const [table, bars] = partsOf({ x, y: y + top, width, height: height - top }, rows.length);
  // The start may have no dice. Those of the first round then wait on the table.
  const waiting = !dice.faces.length && !now.round && game.rounds[1];
  drawGroups(surface, table, hand, waiting || dice, waiting ? { t: 1, n: 0, hasFallen: false } : toss, numbers);
  drawNumbers(surface, bars, rows, game.top);
}

// Dice that were thrown for one number lie together, in its colour and over its name.
function drawGroups(surface, box, hand, thrown, toss, numbers) {
  const fed = [...new Set(thrown.feeds)];
  if (!fed.length || fed.length > MOST_GROUPS) return drawHand(surface, box, hand, thrown, toss);
  const width = box.width / fed.length;
  fed.forEach((place, column) => {
    const { name, colour = hand.colour } = numbers[place] ?? {};
    const tray = { x: box.x + column * width, y: box.y, width, height: box.height - LINE };
    const dice = [...thrown.feeds.keys()].filter((die) => thrown.feeds[die] === place);
    drawHand(surface, tray, { ...hand, colour }, someOf(thrown, dice), toss);
    if (name) surface.text(`→ ${name}`, tray.x + width / 2, box.y + box.height - LINE / 2, { weight: 600, room: width });
  });
}

function someOf({ faces, kinds, dropped = [] }, dice) {
  const keys = kinds.flatMap(([key, count]) => Array(count).fill(key));
  return {
    faces: dice.map((die) => faces[die]),
    kinds: dice.map((die) => [keys[die], 1]),
    dropped: dropped.map((die) => dice.indexOf(die)),
  };
}

// The rounds of a long game that were passed over on the way to this one.
function skippedIn({ rounds }, now) {
  return rounds[0].round ? 0 : now.round - rounds.indexOf(now);
}

// The bars lie under the dice in a tall box, and beside them in a low one.
function partsOf(box, rows) {
  if (!rows) return [box, box];
  if (box.height > 0.6 * box.width) {
    const height = Math.min(0.55 * box.height, rows * ROW.most);
    const table = { ...box, height: box.height - height - 6 };
    return [table, { ...box, y: box.y + box.height - height, height }];
  }
  const width = 0.55 * box.width;
  return [{ ...box, width: box.width - width - 4 }, { ...box, x: box.x + box.width - width, width }];
}
