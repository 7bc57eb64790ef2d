// A die laid out flat. Each face goes up or down by a tap, a held press, an arrow key or typing.

import { button, element, figure } from "../dicelab.stage/dom.js";

// Places on a three-by-three grid, counted from the top left.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];
const HOLD = 450; // milliseconds until a press repeats
const REPEAT = 110;
const TYPING_PAUSE = 900;

// Changes `faces` in place, and calls `tapped` after each change.
export function tappableDie(faces, number, rules, tapped) {
  const sum = element("span", "sum");
  const addUp = () => (sum.textContent = `faces add to ${figure(faces.reduce((a, b) => a + b))}`);
  const columns = faces.map((value, place) =>
    tappableFace(value, `Die ${number}, face ${place + 1}`, rules, (changed) => {
      faces[place] = changed;
      addUp();
      tapped();
    }),
  );
  addUp();
  const row = element("div", "faces", ...columns);
  oneTabStop(row, columns.map((column) => column.querySelector(".face")));
  return element("div", "die", element("p", "label", element("b", "", `Die ${number}`), " ", sum), row);
}

function tappableFace(value, name, { lowest, highest, hasPips }, changed) {
  const face = element("div", "face");
  Object.assign(face, { role: "spinbutton", ariaLabel: name, ariaValueMin: Math.min(lowest, value) });
  const draw = () => {
    face.ariaValueNow = value;
    const isPips = face.classList.toggle("pips", hasPips && value in PIPS);
    face.replaceChildren(...(isPips ? pips(value) : [element("span", "numeral", String(value).replace("-", "−"))]));
    face.style.setProperty("--digits", Math.max(2, String(value).length));
    down.ariaDisabled = String(value <= lowest);
  };
  const change = (wanted) => {
    // A link's face may be out of range. It can still be brought back, a step at a time.
    const next = Math.max(Math.min(lowest, value), Math.min(Math.max(highest, value), wanted));
    if (next === value) return;
    value = next;
    draw();
    changed(value);
  };
  const step = (by) => {
    change(value + by);
    face.focus({ preventScroll: true, focusVisible: false });
  };
  const up = stepButton("up", `${name}: up`, () => step(1));
  const down = stepButton("down", `${name}: down`, () => step(-1));
  const typed = typing();
  face.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const by = { ArrowUp: 1, "+": 1, ArrowDown: -1, "-": -1 }[event.key];
    if (by) change(value + by);
    else if (/^\d$/.test(event.key)) change(typed(event));
    else return;
    event.preventDefault();
  };
  draw();
  return element("div", "column", up, face, down);
}

function pips(count) {
  return [...PIPS[count]].map((place) => {
    const pip = element("i", "");
    pip.style.gridArea = `${1 + Math.floor(place / 3)} / ${1 + (place % 3)}`;
    return pip;
  });
}

// Digits typed in quick succession make one number.
function typing() {
  let [digits, last] = ["", -Infinity];
  return ({ key, timeStamp }) => {
    digits = (timeStamp - last < TYPING_PAUSE ? digits : "") + key;
    last = timeStamp;
    return Number(digits);
  };
}

function stepButton(className, label, step) {
  let timer;
  let wasHeld = false;
  const repeat = () => {
    wasHeld = true;
    step();
    if (made.isConnected) timer = setTimeout(repeat, REPEAT);
  };
  const made = button(className, () => {
    if (!wasHeld) step();
    wasHeld = false;
  });
  Object.assign(made, { ariaLabel: label, tabIndex: -1 });
  made.onpointerdown = (event) => {
    clearTimeout(timer);
    wasHeld = false;
    if (event.button === 0) timer = setTimeout(repeat, HOLD);
  };
  made.onpointerup = made.onpointerleave = made.onpointercancel = () => clearTimeout(timer);
  made.oncontextmenu = (event) => event.preventDefault();
  return made;
}

// Tab goes from die to die, and the left and right arrows from face to face.
function oneTabStop(row, faces) {
  const makeStop = (stop) => faces.forEach((face) => (face.tabIndex = face === stop ? 0 : -1));
  makeStop(faces[0]);
  row.addEventListener("focusin", ({ target }) => faces.includes(target) && makeStop(target));
  row.onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation(); // a lesson changes its step with these keys
    faces[faces.indexOf(event.target) + by]?.focus();
  };
}
