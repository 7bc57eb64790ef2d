// Small tools for things that move. Time `t` runs from 0 to 1.

export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
export const between = (from, to, t) => from + (to - from) * t;
// The part of a step from `start` to `end`, as a time of its own.
export const during = (t, start, end) => clamp((t - start) / (end - start), 0, 1);
export const slowing = (t) => 1 - (1 - t) ** 2;
export const smooth = (t) => t * t * (3 - 2 * t);
export const popping = (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
export const arc = (t) => 4 * t * (1 - t);

// The height of something tossed up, which bounces twice.
export const bouncing = (t) =>
  arc(during(t, 0, 0.44)) + 0.38 * arc(during(t, 0.44, 0.72)) + 0.1 * arc(during(t, 0.72, 0.87));

// From -1 to 1, always the same for the same numbers, so that a reload shows the same scatter.
// It only decides how a die looks as it lies: no face comes from here.
export function scatter(a, b) {
  const wave = Math.sin(a * 12.9898 + b * 78.233) * 43758.5453;
  return 2 * (wave - Math.floor(wave)) - 1;
}
