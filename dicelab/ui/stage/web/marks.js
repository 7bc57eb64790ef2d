// What is written or drawn on a face: a numeral, a word, an emoji or a symbol.

const SMALLEST_WORD = 9;
const MOST_REMEMBERED = 2000;
const MEASURED_AT = 100;
const widths = new Map();
const paths = new Map();
const letters = new Map();

const lettersOf = (text) =>
  Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map((each) => each.segment) : [...text];

function remembered(store, key, make) {
  if (store.size > MOST_REMEMBERED) store.clear();
  if (!store.has(key)) store.set(key, make());
  return store.get(key);
}

// In heights of its type. Measuring is too slow to repeat in every frame.
export const widthOf = (surface, text) =>
  remembered(widths, text, () => surface.measure(text, MEASURED_AT, 750) / MEASURED_AT);

export const initialsOf = (text, count = 1) =>
  remembered(letters, text, () => lettersOf(text))
    .slice(0, count)
    .join("");

export function drawSymbol({ pen }, symbol, size, ink, y = 0) {
  pen.save();
  pen.translate(-size / 2, y - size / 2);
  pen.scale(size / 24, size / 24);
  pen.fillStyle = ink;
  pen.fill(
    remembered(paths, symbol, () => new Path2D(symbol)),
    "evenodd",
  );
  pen.restore();
}

// Narrowed to `room` if it must be.
export function write({ pen, family }, text, type, ink, { y = 0, room, halo } = {}) {
  pen.font = `750 ${Math.round(type)}px ${family}`;
  Object.assign(pen, { fillStyle: ink, textAlign: "center", textBaseline: "middle" });
  if (halo) {
    Object.assign(pen, { strokeStyle: halo, lineWidth: 3 });
    pen.strokeText(text, 0, y + type * 0.05, room);
  }
  pen.fillText(text, 0, y + type * 0.05, room);
}

// Centred on the pen's origin, in type of at most `type`, and no wider than `room`.
export function drawMark(surface, { text, symbol, parts }, { type, room, ink }) {
  if (parts) return drawParts(surface, parts, room, ink);
  if (symbol) return drawSymbol(surface, symbol, Math.min(room, type * 1.15), ink);
  // Letters may be narrowed a little, which keeps them taller.
  const fitting = (...lines) =>
    Math.min(type, ...lines.map((line) => (1.2 * room) / widthOf(surface, line)));
  const halves = halvesOf(text);
  const stacked = halves ? Math.min(room / 2.2, fitting(...halves)) : 0;
  if (stacked > Math.max(SMALLEST_WORD, fitting(text))) {
    halves.forEach((half, line) =>
      write(surface, half, stacked, ink, { y: (line - 0.5) * 1.05 * stacked, room }),
    );
  } else if (fitting(text) >= Math.min(type, SMALLEST_WORD) || /^[−\d,.]+$/.test(text)) {
    write(surface, text, Math.max(fitting(text), 0.5 * Math.min(type, 16)), ink, { room });
  } else {
    const cut = [4, 3, 2].map((count) => `${initialsOf(text, count).trim()}.`);
    const short = cut.find((each) => fitting(each) > SMALLEST_WORD) ?? initialsOf(text);
    write(surface, short, fitting(short), ink, { room });
  }
}

// The symbols of one face: pictures in a grid, and words one under another.
function drawParts(surface, parts, room, ink) {
  const areSmall = parts.every(({ text, symbol }) => symbol || initialsOf(text) === text);
  const columns = areSmall || parts.length > 3 ? Math.ceil(Math.sqrt(parts.length)) : 1;
  const rows = Math.ceil(parts.length / columns);
  const [width, height] = [room / columns, (areSmall ? room : 0.8 * room) / Math.max(rows, columns)];
  parts.forEach((part, place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, parts.length - row * columns);
    surface.pen.save();
    surface.pen.translate(((place % columns) - (inRow - 1) / 2) * width, (row - (rows - 1) / 2) * height);
    drawMark(surface, part, { type: 0.92 * height, room: width, ink });
    surface.pen.restore();
  });
}

// Split at the space nearest the middle.
function halvesOf(text) {
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const [at] = spaces.sort((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
  return at && [text.slice(0, at), text.slice(at + 1)];
}
