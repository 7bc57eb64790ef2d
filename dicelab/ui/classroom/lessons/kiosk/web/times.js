// How long the kiosk waits, in seconds.

export const TIMES = {
  word: 0.3, // to read each word on the screen
  reading: 20, // but no more than this for all of them
  thinking: 5, // more, before a question is answered
  studying: 8, // more, for a why
  beforeRolling: 2.5,
  rolling: 25, // then the rest of a pile is rolled at once, and a game is played fast
  finishing: 30, // the most that this may take
  afterRolling: 5,
  adding: 1.2, // between one die and the next, in “Why the bell?”
  idle: 60, // without a touch, before the lesson starts again
  warning: 10, // the end of that time, which is counted down
  watching: 180, // instead of `idle`, while the visitor's dice are still rolling
};

// The page is reloaded when a lost connection has been back for this long,
export const RECONNECTED = 3;
// or when it is connected, but has not been drawn in this time.
export const STUCK = 90;
