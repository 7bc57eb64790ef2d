// Scene: a lane for each total. Each throw moves one horse a step, until one is over the line.

import { element, several } from "../dicelab.stage/dom.js";
import { drawHand } from "../dicelab.stage/hand.js";
import { between, clamp, during, popping, smooth } from "../dicelab.stage/motion.js";
import { INK, Surface } from "../dicelab.stage/surface.js";
import { SHAPE, drawHorse } from "./horse.js";

const WIDE = 640;
const [BESIDE, ABOVE, TITLES, EDGE] = [170, 66, 26, 8]; // room for the dice, and round the track
const [THINNEST, THICKEST] = [17, 76]; // of a lane
const LANDED = 0.5;
const [TURF, GOLD] = ["#58a846", "#f2c230"];
const WAITING = ".buttons, .count { display: none; } canvas { pointer-events: none; }";

let onLight; // of the latest scene

export default function track({ setup, area, redraw }) {
  const { hand, finish, exact, spare } = setup;
  // A horse called Red is red. Any other takes its roll's colour.
  const usual = { colour: hand.colour, ink: INK };
  const horses = setup.horses.map((horse) => ({ ...horse, ...usual, ...hand.wordColours?.[horse.total] }));
  let course, backdrop, lit;
  // A race that was run before the guess would give the favourite away.
  if (!exact) area.append(element("style", "", WAITING));

  // Tapping a lane lights its throws in the grid under "Why?", and a cell there lights its lane.
  const lanes = element("div", "");
  if (exact) area.append(lanes);
  lanes.onclick = ({ offsetY }) => {
    const place = Math.floor((horses.length * offsetY) / lanes.clientHeight);
    const total = place === lit ? null : horses[place]?.total;
    dispatchEvent(new CustomEvent("dicelab:light", { detail: { total, from: "track" } }));
  };
  removeEventListener("dicelab:light", onLight);
  onLight = ({ detail }) => {
    lit = horses.findIndex(({ total }) => total === detail.total);
    if (lanes.isConnected) redraw();
  };
  addEventListener("dicelab:light", onLight);

  const called = ({ horse }) => horses[horse].name;

  return {
    unit: "throw",
    isShort: true,
    landing: LANDED,
    length: () => 0.8,

    height(width, room) {
      course = new Course(width, room - spare, { ...setup, horses });
      backdrop = undefined;
      const [left, top] = [course.left / 16, course.top / 16];
      lanes.style.cssText = `position: absolute; inset: ${top}em 0 ${EDGE / 16}em ${left}em; cursor: pointer`;
      return course.bottom + EDGE;
    },

    say({ now, isLast }) {
      if (!exact) return "The horses wait at the start until you have guessed.";
      if (!now) return `Press Roll or Play. The first to take ${several(finish, "step")} wins.`;
      if (isLast) return `${called(now)} wins! Its chance was ${exact.chances[now.horse].words}.`;
      const left = finish - now.steps[now.horse];
      return `${called(now)} moves, and has ${several(left, "step")} to go.`;
    },

    draw(surface, frame) {
      backdrop ??= Surface.like(surface, (still) => course.draw(still));
      surface.copy(backdrop);
      const { t, isSlow, dice } = frame;
      const now = exact && frame.now;
      const fall = isSlow ? during(t, 0, LANDED) : t;
      const run = isSlow ? during(t, LANDED, 1) : t;
      const tumble = { t: fall, n: now?.n ?? 0, isSlow, hasFallen: Boolean(now) };
      if (dice) drawHand(surface, course.tray, hand, dice.throws[0], tumble);
      if (lit >= 0) course.light(surface, lit, surface.ink, 0.18);
      const isWon = now && frame.isLast && run === 1;
      if (now && run) course.light(surface, now.horse, isWon ? GOLD : horses[now.horse].colour, isWon ? 0.5 : 0.25);
      horses.forEach((horse, place) => {
        const isMoving = now?.horse === place && run < 1;
        const steps = (now?.steps[place] ?? 0) - (isMoving ? 1 - smooth(run) : 0);
        drawHorse(surface, {
          ...course.standing(place, steps),
          place,
          cloth: horse.colour,
          stride: 2 * run,
          effort: isMoving ? Math.min(1, 5 * run, 5 * (1 - run)) : 0,
        });
      });
      if (now && run) course.announce(surface, now.horse, popping(Math.min(1, 2 * run)), isWon);
    },
  };
}

class Course {
  constructor(width, room, { horses, finish, exact }) {
    Object.assign(this, { horses, finish, chances: exact?.chances, isWide: width >= WIDE });
    this.top = TITLES + (this.isWide ? 0 : ABOVE);
    this.lane = clamp((room - this.top - EDGE) / horses.length, THINNEST, THICKEST);
    this.bottom = this.top + this.lane * horses.length;
    this.left = this.isWide ? BESIDE : EDGE;
    const letters = Math.max(...horses.map(({ label }) => label.length));
    this.gate = this.left + clamp(14 + 9 * letters, 32, width / 5);
    this.horse = Math.min(this.lane + 4, width / 9);
    this.start = this.gate + 4 + SHAPE * this.horse;
    this.right = width - EDGE;
    this.end = this.right - (this.isWide ? 176 : 66);
    this.line = this.end - 22;
    const middle = (this.top + this.bottom) / 2;
    this.tray = this.isWide
      ? { x: EDGE, y: middle - 110, width: BESIDE - 2 * EDGE, height: 170 }
      : { x: EDGE, y: 4, width: width / 2, height: ABOVE - 4 };
    this.board = this.isWide ? [BESIDE / 2, middle + 90] : [0.75 * width, ABOVE / 2 + 2];
  }

  middle = (place) => this.top + (place + 0.5) * this.lane;
  // The last step takes a horse's nose over the line.
  at = (steps) => between(this.start, this.line + 16, steps / this.finish);

  standing(place, steps) {
    const ground = this.middle(place) + Math.min(this.lane, this.horse) / 2 - 1;
    return { nose: this.at(steps) - 2, ground, height: this.horse };
  }

  light(surface, place, colour, alpha) {
    const top = this.top + place * this.lane;
    surface.block(this.gate, top, this.end - this.gate, this.lane, colour, { alpha });
  }

  announce(surface, place, scale, isWon) {
    const { label, colour, ink } = this.horses[place];
    const look = { size: 26, scale, room: BESIDE - EDGE, ink: isWon ? INK : ink };
    surface.chip(isWon ? `${label} wins!` : label, ...this.board, isWon ? GOLD : colour, look);
  }

  draw(surface) {
    const { top, bottom, lane, left, gate } = this;
    this.horses.forEach(({ label, colour, ink }, place) => {
      this.light(surface, place, TURF, place % 2 ? 0.3 : 0.18);
      surface.block(left, top + place * lane + 1, gate - left - 3, lane - 2, colour, { radius: 5 });
      const look = { size: Math.min(18, 0.62 * lane), weight: 750, colour: ink, room: gate - left - 6 };
      surface.text(label, (left + gate - 3) / 2, this.middle(place) + 1, look);
    });
    for (let step = 0; step < this.finish; step += 1) {
      const ends = [top, bottom].map((y) => [this.at(step), y]);
      surface.line(ends, step ? { width: 1, alpha: 0.22, dash: [3, 5] } : { alpha: 0.55 });
    }
    this.drawFinish(surface);
    const title = { size: 14, weight: 650 };
    surface.text("Start", this.start, top - 12, title);
    surface.text("Finish", this.line, top - 12, title);
    const heading = this.isWide ? "Chance of winning" : "Chance";
    surface.text(heading, this.right, top - 12, { ...title, align: "right" });
    this.horses.forEach((_, place) => this.drawChance(surface, place));
  }

  drawFinish(surface) {
    const rows = Math.round((this.bottom - this.top) / 6);
    const side = (this.bottom - this.top) / rows;
    for (let square = 0; square < 2 * rows; square += 1) {
      const [row, column] = [square >> 1, square & 1];
      const colour = (row + column) % 2 ? INK : "#fff";
      surface.block(this.line + (column - 1) * side, this.top + row * side, side, side, colour);
    }
  }

  drawChance(surface, place) {
    const [y, chance] = [this.middle(place), this.chances?.[place]];
    const size = this.isWide ? Math.min(17, 0.6 * this.lane) : 13;
    const look = { size, weight: chance?.share === 1 ? 750 : 450, align: "right" };
    if (chance) {
      const thick = Math.min(26, this.lane - 8);
      const length = Math.max(1.5, chance.share * (this.isWide ? 108 : 60));
      const fill = { radius: 2, alpha: this.isWide ? 1 : 0.35 };
      surface.block(this.end + 6, y - thick / 2, length, thick, this.horses[place].colour, fill);
    }
    const words = chance ? chance[this.isWide ? "words" : "brief"] : "?";
    surface.text(words, this.right, y + 1, look);
  }
}
