// The shapes of dice. Each is turned so that its first face looks at the viewer, upright.

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a, b) => a.map((part, axis) => part - b[axis]);
const scaled = (a, factor) => a.map((part) => part * factor);
const unit = (a) => scaled(a, 1 / Math.hypot(...a));
const cross = (a, b) =>
  [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
const mean = (points) =>
  [0, 1, 2].map((i) => points.reduce((sum, p) => sum + p[i], 0) / points.length);

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const SIGNS = [1, -1];
const CUBE = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => [x, y, z])));
const cycled = ([x, y, z]) => [
  [x, y, z],
  [y, z, x],
  [z, x, y],
];
const rectangles = (a, b) => SIGNS.flatMap((i) => SIGNS.flatMap((j) => cycled([0, i * a, j * b])));

// Ten corners zigzag round the middle, at the height that makes each kite flat.
function tenSided() {
  const rise = (1 - Math.cos(Math.PI / 5)) / (1 + Math.cos(Math.PI / 5));
  const turns = Array.from({ length: 10 }, (_, corner) => (corner * Math.PI) / 5);
  const middle = turns.map((turn, corner) => [
    Math.cos(turn),
    Math.sin(turn),
    SIGNS[corner % 2] * rise,
  ]);
  return [[0, 0, 1], [0, 0, -1], ...middle];
}

// By sides: the corners, the reach from centre to corner and the numerals' size, in die widths.
const SHAPES = {
  4: { corners: CUBE.filter(([x, y, z]) => x * y * z > 0), reach: 0.74, type: 0.46 },
  6: { corners: CUBE, reach: 0.78, type: 0.6 },
  8: { corners: SIGNS.flatMap((sign) => cycled([sign, 0, 0])), reach: 0.76, type: 0.44 },
  10: { corners: tenSided(), reach: 0.64, type: 0.36 },
  12: { corners: [...CUBE, ...rectangles(1 / GOLDEN, GOLDEN)], reach: 0.6, type: 0.42 },
  20: { corners: rectangles(1, GOLDEN), reach: 0.65, type: 0.36 },
};
const built = new Map();

// A die that nobody makes borrows the next shape up. A d3 is a cube, as in a game shop.
export function solidFor(sides) {
  const shape = sides === 4 ? 4 : ([6, 8, 10, 12].find((most) => sides <= most) ?? 20);
  if (!built.has(shape)) built.set(shape, build(SHAPES[shape], shape === 6));
  return built.get(shape);
}

function build({ corners, reach, type }, isCube) {
  const longest = Math.max(...corners.map((corner) => Math.hypot(...corner)));
  const points = corners.map((corner) => scaled(corner, reach / longest));
  const faces = normalsOf(points).map((normal) => faceOn(normal, points, isCube));
  const [{ across, down, normal: front }] = faces;
  const turned = (v) => [dot(v, across), dot(v, down), dot(v, front)];
  for (const face of faces) {
    for (const name of ["normal", "across", "down", "centre"]) face[name] = turned(face[name]);
  }
  return { faces, type, isCube, rounding: isCube ? 0.27 : 0.08 };
}

// A face is a plane through three corners with no corner beyond it.
function normalsOf(points) {
  const found = [];
  const trios = points.flatMap((a, i) =>
    points.slice(0, i).flatMap((b, j) => points.slice(0, j).map((c) => [a, b, c])),
  );
  for (const [a, b, c] of trios) {
    const either = unit(cross(minus(b, a), minus(c, a)));
    const normal = scaled(either, Math.sign(dot(either, a)));
    const isOutside = points.every((point) => dot(point, normal) <= dot(a, normal) + 1e-6);
    const isNew = found.every((other) => dot(other, normal) < 0.999);
    if (isOutside && isNew && dot(a, normal) > 0.01) found.push(normal);
  }
  return found;
}

function faceOn(normal, points, isCube) {
  const depth = Math.max(...points.map((point) => dot(point, normal)));
  const corners = points.filter((point) => dot(point, normal) > depth - 1e-6);
  const centre = mean(corners);
  const spokes = corners.map((corner) => minus(corner, centre));
  spokes.sort((a, b) => dot(b, b) - dot(a, a));
  const beside = spokes.find((spoke) => Math.abs(dot(spoke, spokes[0])) < 1e-6);
  const down = unit(scaled(isCube ? mean([spokes[0], beside]) : spokes[0], -1));
  const across = cross(down, normal);
  const outline = spokes.map((spoke) => [dot(spoke, across), dot(spoke, down)]);
  outline.sort((a, b) => Math.atan2(a[1], a[0]) - Math.atan2(b[1], b[0]));
  return { normal, across, down, centre, depth, outline };
}

// Turns vectors about the x, y and z axes, in that order.
export function turning(...angles) {
  const [[sx, cx], [sy, cy], [sz, cz]] = angles.map((angle) => [Math.sin(angle), Math.cos(angle)]);
  return ([x, y, z]) => {
    const [y1, z1] = [y * cx - z * sx, y * sx + z * cx];
    const [x2, z2] = [x * cy + z1 * sy, z1 * cy - x * sy];
    return [x2 * cz - y1 * sz, x2 * sz + y1 * cz, z2];
  };
}
