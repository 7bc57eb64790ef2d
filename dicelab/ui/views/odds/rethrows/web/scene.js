// Scene: the piles, with a table on which the visitor plays a line of rethrows.
// Roll and Play show the best play on the same table, and the visitor's game waits meanwhile.

import { element, set } from "../dicelab.stage/dom.js";
import { drawHand } from "../dicelab.stage/hand.js";
import { totalOf } from "../dicelab.stage/lanes.js";
import { binOf } from "../dicelab.stage/pile.js";
import piles from "../dicelab.stage/piles.js";
import { place } from "../dicelab.stage/place.js";
import { Game } from "./game.js";
import { Table } from "./table.js";

const TUMBLE = 550; // milliseconds
const NARROWEST = 150;
const OUT_OF_SIGHT = { y: -200, width: 300, height: 100 };
const STORED = "dicelab:rethrows";
const PREFERS_STILL = matchMedia("(prefers-reduced-motion: reduce)");

// A browser may refuse storage to a frame. The game then lasts until a reload.
function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED));
  } catch {
    return null;
  }
}

function store(saved) {
  try {
    sessionStorage.setItem(STORED, JSON.stringify(saved));
  } catch {
    // As above.
  }
}

export default function rethrows(stage) {
  const { setup, area, redraw, choose, kept } = stage;
  const watched = piles(stage);
  // `seen` is the stage's roll when the visitor last played: any other is a roll to watch.
  const saved = (kept.rethrows ??= stored() ?? { states: {} });
  const games = setup.games.map((advice) => new Game(advice, saved.states[advice.id]));
  const handOf = ({ advice }) => setup.hands[advice.lane];
  const names = games.map((each) => handOf(each).name);
  const title = setup.hands.length > 1 || setup.games[0].isNamed ? `Play for ${names[0]}` : "Your game";
  const table = new Table(names, title, {
    onAim: acting(aimAt),
    onDie: acting((die) => game.toggle(die)),
    onGo: acting(go),
  });
  new ResizeObserver(redraw).observe(table.tray);
  const marker = element("div", "marker", element("span", ""));
  area.append(table.root, marker);
  let game, rolled, thrownAt;
  let [isWatching, wereKept] = [false, []];
  aimAt(Math.max(0, names.indexOf(saved.aim)));
  table.show(game, handOf(game), false);

  function aimAt(aim) {
    [game, saved.aim, thrownAt] = [games[aim], names[aim], -Infinity];
    table.layOut(aim, game);
  }

  const tumbled = () => Math.min(1, (performance.now() - thrownAt) / TUMBLE);

  function go() {
    if (isWatching) choose(null); // any choice stops the rolling
    const isReturning = isWatching && game.isChoosing;
    [saved.seen, isWatching] = [rolled, false];
    // A double click must not spend a rethrow on dice that have not been seen.
    if (isReturning || tumbled() < 1) return;
    game.go();
    wereKept = [...game.state.kept];
    saved.states[game.advice.id] = game.state;
    thrownAt = performance.now();
    table.announce(game, handOf(game));
  }

  function acting(action) {
    return (value) => {
      action(value);
      table.show(game, handOf(game), isWatching);
      store(saved);
      redraw();
    };
  }

  function boxOf(node, { unit }) {
    const [box, origin] = [node, area].map((each) => each.getBoundingClientRect());
    const [x, y, width, height] = [box.x - origin.x, box.y - origin.y, box.width, box.height].map((n) => n / unit);
    return { x, y, width, height };
  }

  function drawDice(surface) {
    const { advice, state } = game;
    const t = PREFERS_STILL.matches ? 1 : tumbled();
    table.dice.forEach((button, die) => {
      const { x, y, width, height } = boxOf(button, surface);
      const tray = { x: x + 3, y: y + 3, width: width - 6, height: height - 6 - button.firstChild.offsetHeight / surface.unit };
      const thrown = { faces: [advice.faces[state.hand?.[die] ?? 0]] };
      const tumble = { t: wereKept[die] ? 1 : t, n: die, isSlow: true, hasFallen: Boolean(state.hand) };
      drawHand(surface, tray, advice.hand, thrown, tumble);
    });
    if (t < 1) redraw();
  }

  // Over the bar that the visitor's game has ended on. An element, since the canvas is under it.
  function markResult(surface) {
    const [total, hand] = [game.result?.total ?? null, handOf(game)];
    const pile = surface.piles.find(({ lane }) => lane === hand.lane);
    const isFlying = !PREFERS_STILL.matches && tumbled() < 1;
    set(marker, "hidden", isWatching || total === null || !pile || isFlying);
    if (marker.hidden) return;
    set(marker.firstChild, "textContent", `You: ${totalOf(hand, total)}`);
    const { panel } = pile;
    const { middle } = pile.placeOf(binOf(total, hand.lane));
    marker.classList.toggle("above", game.advice.isChance);
    marker.style.setProperty("--along", (middle - panel.x) / panel.width);
    place(marker, { ...panel, x: middle - 1, width: 0 }, surface);
  }

  return {
    ...watched,
    hasOwnMove: true,
    style: new URL("table.css", import.meta.url),
    say: (frame) => (frame.now ? watched.say(frame) : "Roll to watch the best play fill the bars."),

    draw(surface, frame) {
      rolled = frame.now?.n;
      if (!rolled) saved.seen = undefined;
      isWatching = rolled !== saved.seen;
      table.show(game, handOf(game), isWatching);
      // It has no size before its style sheet loads, or while Streamlit moves the stage.
      const tray = boxOf(table.tray, surface);
      if (getComputedStyle(table.root).visibility === "hidden" || tray.width < NARROWEST) return;
      // Dice that are not on the table lie out of sight above their bars, and their totals drop in.
      surface.slots.trays = setup.hands.map(({ lane }, each) =>
        isWatching && each === game.advice.lane
          ? tray
          : { ...surface.slots.panels[lane.panel], ...OUT_OF_SIGHT },
      );
      watched.draw(surface, frame);
      if (!isWatching) drawDice(surface);
      markResult(surface);
    },
  };
}
