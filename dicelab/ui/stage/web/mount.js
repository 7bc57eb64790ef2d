// Streamlit's way in. The rest of the stage loads only once the page's first chart is drawn.

import { component } from "../dicelab.host/component.js";
import { stages } from "./stages.js";

const PATIENCE = 1200; // for a page that has no chart, in milliseconds
let ready, latest;

function afterFirstChart() {
  const deadline = performance.now() + PATIENCE;
  return new Promise((resolve) => {
    const look = () => {
      const charts = document.querySelector("[data-testid=stPlotlyChart]");
      const isDrawn = !charts || document.querySelector(".js-plotly-plot .main-svg");
      if (isDrawn || performance.now() > deadline) resolve();
      else setTimeout(look, 50);
    };
    setTimeout(look, 50);
  });
}

// Streamlit also unmounts a stage that is coming back, so only a whole run tells that one has gone.
addEventListener("dicelab:run", ({ detail: parts }) => {
  for (const [key, stage] of stages) if (!parts.includes(key)) stage.leave();
});

const nextFrame = () => new Promise(requestAnimationFrame);

export default component(async (parent, data, link) => {
  latest = data;
  await (ready ??= afterFirstChart());
  const [{ Stage }, scene] = await Promise.all([import("./stage.js"), import(data.script)]);
  if (!stages.has(data.key)) stages.set(data.key, new Stage());
  const stage = stages.get(data.key);
  // After a slider has moved, the charts get a few frames to redraw before the stage does.
  if (stage.isShowingAnother(parent, data)) await nextFrame().then(nextFrame).then(nextFrame);
  if (data === latest) stage.show(parent, data, scene.default, link);
});
