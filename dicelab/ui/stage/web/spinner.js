// A spinner: sectors in proportion, and a pointer that slows to a stop in one of them.

import { drawSymbol, initialsOf, widthOf, write } from "./marks.js";
import { GREY, INK } from "./surface.js";

const TURN = 2 * Math.PI;
const TOP = -TURN / 4;
const RIM = "#6b7582"; // shows on both themes, and round white or black
const MOST_NOTCHES = 24;
const SMALLEST_LABEL = 10;
const KEY = { type: 15, row: 19, swatch: 18, gap: 10, widest: 130 };

const sectorsOf = ({ sectors, marks }) => {
  let end = 0;
  return sectors.map(([value, share]) => {
    end += share;
    return { value, share, start: end - share, mark: marks[value] };
  });
};

// In turns from the top. It keeps clear of a sector's edges, so the result is never in doubt, and
// of the label in its middle. `luck`, from -1 to 1, says where, and in which of several sectors.
export function restingPlace(kind, face, luck = 0) {
  const own = sectorsOf(kind).filter(({ value }) => value === face);
  if (!own.length) return 0;
  const { start, share } = own[Math.floor(Math.abs(luck) * 997) % own.length];
  return start + share * (0.5 + (luck < 0 ? -1 : 1) * (0.2 + 0.14 * Math.abs(luck)));
}

// It is drawn about the pen's origin.
export function drawSpinner(surface, { size, kind, face, turns = 0, luck, hasLanded, isDropped }) {
  const { pen } = surface;
  const radius = size * 0.48;
  const sectors = sectorsOf(kind);
  const wedge = ({ start, share }) => {
    pen.beginPath();
    if (share < 1) pen.moveTo(0, 0);
    pen.arc(0, 0, radius, TOP + TURN * start, TOP + TURN * (start + share));
    pen.closePath();
  };
  if (isDropped) pen.globalAlpha = 0.6;
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: Math.max(1, size / 110) });
  for (const sector of sectors) {
    wedge(sector);
    pen.fillStyle = sector.mark.colour;
    pen.fill();
    if (sector.share * size > 1) pen.stroke();
  }
  if (kind.sides <= MOST_NOTCHES && size > 44) drawNotches(pen, kind.sides, radius);
  wedge({ start: 0, share: 1 });
  Object.assign(pen, { strokeStyle: RIM, lineWidth: Math.max(1.5, size / 45) });
  pen.stroke();
  const place = restingPlace(kind, face, luck);
  if (hasLanded && !isDropped) {
    wedge(sectors.find(({ start, share }) => place <= start + share) ?? sectors[0]);
    pen.strokeStyle = surface.ink;
    pen.stroke();
  }
  drawPointer(pen, TURN * (place - turns), radius);
  for (const sector of sectors) {
    drawLabel(surface, sector, labelOf(surface, sector, radius), radius);
  }
}

// One for each equal share, so that "3 of the 6" can be counted.
function drawNotches(pen, count, radius) {
  pen.beginPath();
  for (let notch = 0; notch < count; notch += 1) {
    const [x, y] = [Math.cos, Math.sin].map((part) => radius * part(TOP + (TURN * notch) / count));
    pen.moveTo(x, y);
    pen.lineTo(0.88 * x, 0.88 * y);
  }
  pen.stroke();
}

// The whole word, across the sector or along it; or else its first letters; or nothing.
function labelOf(surface, { share, mark: { text, symbol } }, radius) {
  const across = Math.min(0.8, 1.15 * Math.sin(Math.PI * Math.min(share, 0.5))) * radius;
  const largest = Math.min(Math.max(13, radius * 0.26), 0.85 * across);
  if (symbol) return { symbol, type: Math.min(0.42 * radius, 0.8 * across), isWhole: across > 14 };
  const level = Math.min(largest, (0.95 * across) / widthOf(surface, text));
  const along = Math.min(largest * 0.9, (0.68 * radius) / widthOf(surface, text));
  const type = level >= 13 ? level : Math.max(level, along);
  if (type >= SMALLEST_LABEL) return { text, type, isAlong: type > level, isWhole: true };
  // A number cannot be cut short, and needs no key.
  if (/^[−\d,]+$/.test(text)) return { isWhole: true };
  if (largest < SMALLEST_LABEL || radius < 16) return {};
  const hasRoomForThree = text.length > 6 && across > 2.4 * SMALLEST_LABEL + 8;
  const short = initialsOf(text, hasRoomForThree ? 3 : 1);
  return { text: short, type: Math.min(largest, (0.95 * across) / widthOf(surface, short)) };
}

function drawLabel(surface, { start, share, mark }, { text, symbol, type, isAlong }, radius) {
  if (!type) return;
  const { pen } = surface;
  const angle = TOP + TURN * (start + share / 2);
  const out = radius * (share > 0.3 ? 0.54 : 0.6);
  pen.save();
  pen.translate(out * Math.cos(angle), out * Math.sin(angle));
  if (isAlong) pen.rotate(Math.cos(angle) < 0 ? angle + Math.PI : angle);
  if (symbol) drawSymbol(surface, symbol, type, mark.ink);
  else write(surface, text, type, mark.ink, { halo: mark.colour });
  pen.restore();
}

function drawPointer(pen, angle, radius) {
  const half = [
    [0.03, 0.24],
    [0.045, -0.62],
    [0.125, -0.6],
  ];
  const outline = [...half, [0, -0.93], ...half.map(([x, y]) => [-x, y]).reverse()];
  pen.save();
  pen.rotate(angle);
  pen.beginPath();
  for (const [x, y] of outline) pen.lineTo(x * radius, y * radius);
  pen.closePath();
  Object.assign(pen, { fillStyle: INK, strokeStyle: "#fff", lineWidth: Math.max(2, radius / 20) });
  pen.stroke();
  pen.fill();
  pen.beginPath();
  pen.arc(0, 0, 0.1 * radius, 0, TURN);
  pen.fillStyle = GREY;
  pen.stroke();
  pen.fill();
  pen.restore();
}

// Room for a list of the words, beside a lone spinner or under it, if they do not all fit on it.
// `rest` is what is left of the tray.
export function placeKey(surface, tray, kind) {
  const radius = 0.45 * Math.min(tray.width, tray.height, 240);
  if (sectorsOf(kind).every((each) => labelOf(surface, each, radius).isWhole)) return undefined;
  const longest = Math.max(...kind.faces.map((face) => widthOf(surface, kind.marks[face].text)));
  const column = Math.min(KEY.widest, longest * KEY.type) + KEY.swatch + KEY.gap;
  const wheel = Math.min(tray.width, tray.height);
  const isBeside = tray.width > tray.height;
  const most = Math.floor((isBeside ? tray.height : tray.height - wheel) / KEY.row);
  const columns = Math.ceil(kind.faces.length / Math.max(0, most));
  const rows = Math.ceil(kind.faces.length / columns);
  const [width, height] = [columns * column, rows * KEY.row];
  if (!(width <= (isBeside ? tray.width - wheel : tray.width))) return undefined;
  const x = tray.x + (tray.width - (isBeside ? wheel + width : width)) / 2;
  const y = tray.y + (tray.height - (isBeside ? height : wheel + height)) / 2;
  return isBeside
    ? { x: x + wheel + KEY.gap, y, column, rows, rest: { ...tray, x, width: wheel } }
    : { x: x + KEY.gap / 2, y: y + wheel, column, rows, rest: { ...tray, y, height: wheel } };
}

export function drawKey(surface, key, { kind, face, hasLanded }) {
  kind.faces.forEach((value, place) => {
    const { text, colour } = kind.marks[value];
    const x = key.x + Math.floor(place / key.rows) * key.column;
    const y = key.y + ((place % key.rows) + 0.5) * KEY.row;
    surface.disc(x + 6, y, 7, RIM);
    surface.disc(x + 6, y, 6, colour);
    surface.text(text, x + KEY.swatch, y, {
      size: KEY.type,
      weight: hasLanded && value === face ? 750 : 400,
      align: "left",
      room: key.column - KEY.swatch - KEY.gap + 2,
    });
  });
}
