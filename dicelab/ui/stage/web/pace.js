// How long each step takes, in milliseconds, and how far it goes.

const ONE_ROLL = 1700;
const QUICKEST = 50;
const QUICKENING = 0.82;
const SHORT_GAME = { slow: 2200, normal: 1250, fast: 350 };
const PRESS = { slow: 2400, normal: ONE_ROLL, fast: 700 };

export const FOLLOWABLE = 300; // a step this long shows one roll from the throw to the bar
export const STILL = 600; // with reduced motion, the picture changes no more often than this

// Whether a step this long may show a game round by round.
export const isUnhurried = (time) => time >= ONE_ROLL;

// One of the beats that lead up to a roll: see story.js. The more there are, the quicker each is.
export const beatTime = (time, beats, isStill) =>
  isStill ? 1.5 * STILL : time * Math.max(0.19, Math.min(0.62, 7 / beats));

// Play starts slowly enough to follow one roll, and speeds up.
export function playingTime(speed, stepsDone, isShort) {
  if (isShort) return SHORT_GAME[speed];
  if (speed === "slow") return PRESS.slow;
  if (speed === "fast") return QUICKEST / 2;
  return Math.max(QUICKEST, ONE_ROLL * QUICKENING ** Math.max(0, stepsDone - 1));
}

// Presses are never dropped: the more that wait, the quicker each is shown.
export function pressedTime(speed, stillQueued, wasHurried) {
  if (stillQueued === 0) return wasHurried ? PRESS.fast : PRESS[speed];
  return Math.max(QUICKEST / 2, 350 / stillQueued);
}

export const pressedStride = (queued) => Math.max(1, Math.floor(queued / 6));

// Play rests at a round number, so a stage that is left running soon costs nothing.
export const playingGoal = (count) => Math.max(1e4, 10 ** Math.ceil(Math.log10(2 * count + 1)));
