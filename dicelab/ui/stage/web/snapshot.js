// What a saved picture takes from the stage: see host/web/chart_saving.js.

import { Surface } from "./surface.js";

// `canvas` is the frame that is showing, drawn again so many times finer than the page.
export function snapshotOf({ surface, scene, playback, data, controls }, sharpness) {
  const fine = new Surface();
  Object.assign(fine, { ...surface, ...fine, density: surface.unit * sharpness });
  fine.canvas.width = Math.round(fine.width * fine.density);
  fine.canvas.height = Math.round(fine.height * fine.density);
  fine.clear();
  if (fine.slots || !data.isOnCharts) scene.draw(fine, playback.frame());
  const { now, isInTheAir } = playback.landed();
  const { hands, hand } = data.setup;
  return {
    canvas: fine.canvas,
    hands: (hands ?? [hand]).filter((each) => each && !each.isWithheld),
    isHidden: data.isHidden,
    count: now ? controls.count.textContent : "",
    caption: now && !isInTheAir ? controls.caption.textContent : "",
  };
}
