// Wraps the script of each of our components, and tells when the page is ready.
//
// On <html>, `data-runs` counts the whole runs that have arrived. `data-ready` is "true" when every
// action is acknowledged, and every component has drawn the data of the last run.

import * as channel from "./channel.js";

const drawn = new Map(); // by key: the run whose data it shows
let last = null; // the last whole reply

function showReadiness() {
  const isDrawn = last?.parts.every((key) => String(drawn.get(key)) === String(last.run));
  const { dataset } = document.documentElement;
  const ready = String(Boolean(isDrawn) && channel.isEmpty());
  if (dataset.ready !== ready) dataset.ready = ready;
}
addEventListener("dicelab:change", showReadiness);

export function countRun(reply) {
  const { dataset } = document.documentElement;
  last = reply;
  dispatchEvent(new CustomEvent("dicelab:run", { detail: reply.parts }));
  dataset.runs = Number(dataset.runs ?? 0) + 1;
  showReadiness();
}

// `show(parent, data, link)` draws the data, and may return a function that cleans up. In `link`:
//   send(value, options), hold(value)  as in channel.js, for this component's topic
//   done                               the number of the last action that the data includes
//   isCurrent()                        whether it includes all of this component's actions
//   waiting()                          the values of those that it does not include
export const component = (show) =>
  async function ({ data: [data, { topic, done, run }], parentElement }) {
    await channel.connected;
    const leave = await show(parentElement, data, {
      done,
      send: (value, options) => channel.send(topic, value, options),
      hold: (value) => channel.hold(topic, value),
      isCurrent: () => channel.lastNumber(topic) <= done,
      waiting: () => channel.waiting(topic).flatMap((each) => (each.number > done ? [each.value] : [])),
    });
    const [session, count] = drawn.get(topic) ?? [];
    if (session !== run[0] || count < run[1]) drawn.set(topic, run);
    showReadiness();
    return leave;
  };
