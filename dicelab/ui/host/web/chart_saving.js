// Gives a Save button to the page's picture, and to every other chart.

import { saveFile } from "./frame.js";
import { asPng, oneChart, stageIn, wholePicture } from "./saved_picture.js";

const PAUSE = 300; // between two looks for new charts, in milliseconds

// Not in style.css, which cannot reach into the stage.
const STYLE = new CSSStyleSheet();
STYLE.replaceSync(`
  details.save-chart { position: absolute; z-index: 3; left: 0; bottom: 0; font-size: 0.875rem; }
  details.save-chart summary {
    display: flex; align-items: center; gap: 0.25em; padding: 0.2rem 0.4rem 0.2rem 0;
    border-radius: 0.5rem; cursor: pointer; line-height: 1.1; text-decoration: none;
  }
  details.save-chart summary:hover { text-decoration: underline; }
  details.save-chart summary::-webkit-details-marker { display: none; }
  details.save-chart summary::before {
    content: ""; width: 1.1em; height: 1.1em; background: currentColor;
    clip-path: polygon(42% 5%, 58% 5%, 58% 42%, 78% 42%, 50% 72%, 50% 80%, 90% 80%, 90% 94%,
      10% 94%, 10% 80%, 50% 80%, 50% 72%, 22% 42%, 42% 42%);
  }
  details.save-chart div { position: absolute; left: 100%; bottom: 0; display: flex; gap: 0.3rem; }
  details.save-chart button {
    min-height: 44px; padding: 0 0.9rem; border: 0; border-radius: 0.5rem; cursor: pointer;
    background: #1660b0; color: #fff; font: inherit; font-weight: 600;
    box-shadow: 0 2px 8px rgb(0 0 0 / 25%);
  }
  .bar > details.save-chart { left: auto; right: 0.25rem; bottom: calc(50% - 22px); }
  .bar > details.save-chart summary {
    flex-direction: column; justify-content: center; gap: 0.1em; width: 3rem; height: 44px; padding: 0;
  }
  .bar > details.save-chart div { left: auto; right: calc(100% + 0.2rem); bottom: 0; }
  @container (width < 40em) { .bar > details.save-chart { bottom: 0; } }
  @media print { .save-chart { display: none; } }
`);

// The horse race's picture is a stage with no charts.
const thePicture = () =>
  document.querySelector(".st-key-picture") ??
  [...document.querySelectorAll(".st-key-answer > .stElementContainer")].find(stageIn);

async function save(menu, format) {
  const picture = menu.getRootNode().host && thePicture();
  const { svg, name } = picture ? wholePicture(picture) : oneChart(menu.parentElement);
  saveFile(`${name}.${format.toLowerCase()}`, format === "PNG" ? await asPng(await svg) : await svg);
}

function addMenu(holder, label) {
  const root = holder.getRootNode(); // the stage takes its menu along when it is mounted anew
  if (!root.adoptedStyleSheets.includes(STYLE)) root.adoptedStyleSheets.push(STYLE);
  if (holder.querySelector(".save-chart")) return;
  const menu = holder.appendChild(document.createElement("details"));
  menu.className = "save-chart";
  const opener = menu.appendChild(document.createElement("summary"));
  opener.textContent = "Save";
  opener.ariaLabel = label;
  const close = () => {
    menu.open = false;
    opener.focus();
  };
  menu.addEventListener("keydown", (event) => event.key === "Escape" && close());
  menu.ontoggle = () => {
    if (!menu.open) return;
    const onPress = (event) => (menu.open &&= event.composedPath().includes(menu));
    addEventListener("pointerdown", onPress, { once: true, capture: true });
  };
  const formats = menu.appendChild(document.createElement("div"));
  for (const format of ["PNG", "SVG"]) {
    const button = formats.appendChild(document.createElement("button"));
    button.textContent = format;
    button.onclick = () => {
      close();
      save(menu, format);
    };
  }
}

// A menu goes beside its chart, since what is inside a picture is hidden from screen readers.
function addMenus() {
  // Streamlit gives a chart's container to whatever takes the chart's place.
  for (const menu of document.querySelectorAll(".save-chart")) {
    if (!menu.parentElement.querySelector("[data-testid=stPlotlyChart]")) menu.remove();
  }
  const picture = thePicture();
  const bar = stageIn(picture)?.querySelector(".bar");
  if (bar) addMenu(bar, "Save this picture");
  for (const chart of document.querySelectorAll("[data-testid=stPlotlyChart]")) {
    // With nothing to roll, the picture has no bar to hold its button.
    const isAlone = !picture?.contains(chart) || bar?.hidden;
    if (isAlone) addMenu(chart.parentElement, "Save this chart");
    else chart.parentElement.querySelector(".save-chart")?.remove();
  }
}

// The watcher sleeps from a redraw's first change, so the browser keeps no record of the rest.
export function offerSaving() {
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    setTimeout(look, PAUSE);
  });
  function look() {
    addMenus();
    watcher.observe(document.body, { childList: true, subtree: true });
  }
  look();
  // A stage is out of the watcher's sight, but the page is not ready until it is drawn.
  const root = document.documentElement;
  const readiness = new MutationObserver(() => root.dataset.ready === "true" && addMenus());
  readiness.observe(root, { attributeFilter: ["data-ready"] });
}
