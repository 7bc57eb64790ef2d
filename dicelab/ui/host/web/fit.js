// Makes what is being shown fit the screen, by two CSS variables that the styles and stages follow:
// --stage-scale for the type, and --chart-height. --foot is the room to leave at the bottom.

const [MARGIN, PHONE] = [10, 640]; // pixels
const NOTCH = 0.05; // of the scale, so that a small change in the words seldom changes it
const REFITS = 8; // for each run or resize: a part that sizes itself could otherwise go on for ever
// `scale` is for a screen 720 pixels high. `chart` is the least share of the screen for the charts.
const PLANS = {
  guess: { part: "audience", scale: [0.9, 1.9] },
  room: { part: "audience", scale: [0.9, 1.4], chart: 0.5 },
  dice: { part: "answer", scale: [0.9, 1.35], chart: 0.5 },
  picture: { part: "answer", scale: [0.9, 1.35], chart: 0.5 },
  why: { part: "more", scale: [0.9, 1.6], chart: 0.5 },
  embedded: { part: "screen", scale: [0.8, 1], chart: 0.4 },
};
const [LOWEST_CHART, TALLEST_CHART] = [150, 0.75]; // pixels, and a share of the screen

const root = document.documentElement;
const named = (key) => document.querySelector(`.st-key-${key}`);
const watcher = new ResizeObserver(() => requestAnimationFrame(refit));
let screen = {};
let [watched, fitted, sizes, refits] = [[], null, "", 0];

function set(element, name, value) {
  if (element.style.getPropertyValue(name) !== String(value)) element.style.setProperty(name, value);
}

const fromTop = (element, edge) =>
  element.getBoundingClientRect()[edge] + document.querySelector("[data-testid=stMain]").scrollTop;

// The largest type that leaves the charts their share, and then all that is left for the charts.
function fill(part, { scale: [least, most], chart: share }, floor) {
  const spare = (scale, height) => {
    set(part, "--stage-scale", scale.toFixed(2));
    set(part, "--chart-height", `${Math.floor(height)}px`);
    return floor - fromTop(named("screen"), "top") - part.offsetHeight;
  };
  const rows = Math.round((spare(least, 400) - spare(least, 500)) / 100);
  const chart = rows && part.querySelector(".stPlotlyChart");
  const fits = (scale) => {
    const filled = 400 + spare(scale, 400) / Math.max(1, rows);
    const left = spare(scale, Math.max(LOWEST_CHART, Math.min(filled, TALLEST_CHART * innerHeight)));
    const hasShare = !chart || rows * chart.offsetHeight >= share * innerHeight;
    return left >= -1 && hasShare && part.scrollWidth <= part.clientWidth + 1;
  };
  const grown = Math.max(1, Math.min(innerHeight / 720, innerWidth / 1280));
  let [low, high] = [0, Math.round(((innerWidth > PHONE ? most * grown : 1) - least) / NOTCH)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(least + middle * NOTCH)) low = middle;
    else high = middle - 1;
  }
  fits(least + low * NOTCH);
}

// Under a guess, or over a lesson's bar, the charts give up what it takes to keep Roll in view.
function squeeze(part, floor) {
  const chart = named("picture")?.querySelector(".stPlotlyChart");
  const excess = chart ? fromTop(named("picture"), "bottom") - floor : 0;
  const height = excess > 0 && chart.offsetHeight - excess;
  if (height >= LOWEST_CHART) set(part, "--chart-height", `${Math.floor(height)}px`);
}

const measured = () =>
  [screen.step, screen.isAsking, innerWidth, innerHeight, watched.map((each) => [each.offsetWidth, each.offsetHeight])].join();

function refit() {
  const rail = innerWidth <= PHONE && document.querySelector(".rail"); // there, it lies along the foot
  const bar = (named("tour_bar")?.offsetHeight ?? 0) + (rail ? rail.offsetHeight : 0);
  const step = screen.step === "guess" && named("room") ? "room" : screen.step;
  const plan = PLANS[screen.isEmbedded ? "embedded" : step];
  const part = plan ? named(plan.part) : (bar || screen.isAsking) && named("answer");
  const controls = named("controls");
  const room = innerHeight - bar - (document.querySelector(".stAppHeader")?.offsetHeight ?? 0);
  controls?.toggleAttribute("data-fits", controls.offsetHeight + 2 * MARGIN < room);
  if (bar || plan) set(root, "--foot", `${bar + MARGIN}px`);
  else root.style.removeProperty("--foot");
  if ((part || null) === fitted && (!part || sizes === measured() || ++refits > REFITS)) return;
  for (const name of ["--stage-scale", "--chart-height"]) fitted?.style.removeProperty(name);
  fitted = part || null;
  if (!part) return;
  const floor = innerHeight - bar - MARGIN;
  if (plan) fill(part, plan, floor);
  else squeeze(part, floor);
  sizes = measured();
}

export function fit(told) {
  [screen, refits] = [told, 0];
  const now = ["heading", "audience", "answer", "controls", "more", "tour_bar"].map(named).filter(Boolean);
  if (now.length !== watched.length || now.some((each, place) => each !== watched[place])) {
    watcher.disconnect();
    watched = now;
    now.forEach((each) => watcher.observe(each));
  }
  refit();
}

for (const type of ["resize", "click", "keydown"]) addEventListener(type, () => (refits = 0), true);
addEventListener("resize", refit);
