// Ways for one of the kiosk's generators to wait. Each yields the words for the sign.

export const now = () => performance.now() / 1000;

export function* until(isDone, words) {
  while (!isDone()) yield words;
}

// `say` is given the whole seconds that are left.
export function* countdown(seconds, say) {
  const end = now() + seconds;
  while (now() < end) yield say?.(Math.ceil(end - now()));
}

export function* atMost(seconds, isDone) {
  const end = now() + seconds;
  yield* until(() => isDone() || now() >= end);
}
