// Where a scene may draw, measured from the charts and the margins that picture.css leaves.
//
// A box is { x, y, width, height } on the canvas. The slots are:
//   panels  each chart's plotting area, with `xRange` and `yRange`: what its axes span
//   trays   a box for each hand's dice
//   game    in place of a tray for each hand, the box of the one game that they all read
//   side    a box beside the charts, or under the buttons on a phone, for a scene that has one

const NARROWEST_MARGIN = 40;
const AXIS_TITLES = 44; // the height of what is written under a plotting area

// `count` boxes in a row, or in a column.
export function split(box, count, isColumn = false) {
  const [start, length] = isColumn ? ["y", "height"] : ["x", "width"];
  const each = box[length] / count;
  return Array.from({ length: count }, (_, place) => ({
    ...box,
    [start]: box[start] + place * each,
    [length]: each,
  }));
}

// `panelOf` is each hand's panel, if it is not one hand to a panel. Null while a chart is missing.
export function measureSlots(holder, sideBelow, unit, panelOf) {
  const origin = holder.getBoundingClientRect();
  const boxOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const [left, top] = [x - origin.x, y - origin.y].map((length) => Math.round(length) / unit);
    return { x: left, y: top, width: Math.round(width) / unit, height: Math.round(height) / unit };
  };
  const blocks = [...holder.querySelectorAll(".headings")];
  const headings = blocks.map(boxOf);
  const charts = [...holder.querySelectorAll(".stPlotlyChart")];
  const rows = charts.map((chart) => panelsOf(chart, boxOf));
  if (!rows.length || rows.length !== headings.length || rows.some((row) => !row.length)) return null;
  const panels = rows.flat();
  const owners = panelOf ?? [...panels.keys()];
  if (Math.max(...owners) >= panels.length) return null;

  const [heading, chart] = [headings[0], boxOf(charts[0])];
  if (holder.querySelector(".st-key-figure_game")) {
    const game =
      heading.x > NARROWEST_MARGIN
        ? { x: 0, y: heading.y, width: heading.x - 20, height: chart.y + chart.height - heading.y }
        : { x: 0, y: 0, width: origin.width / unit, height: heading.y - 4 };
    return { panels, side: boxOf(sideBelow), game, trays: owners.map(() => game) };
  }
  const sideAt = heading.x + heading.width;
  const beside = { x: sideAt + 12, y: heading.y, width: origin.width / unit - sideAt - 12 };
  const side =
    beside.width > NARROWEST_MARGIN
      ? { ...beside, height: chart.y + chart.height - heading.y }
      : boxOf(sideBelow);
  if (chart.x > NARROWEST_MARGIN) return { panels, side, trays: traysBeside(chart, sideAt, owners) };
  const above = rows.flatMap((row, place) => {
    const y = headings[place].y + headings[place].height;
    const cells = [...blocks[place].children].map(boxOf);
    return row.map((panel, column) => ({ ...cells[column], y, height: panel.y - y - 6 }));
  });
  const trays = owners.map((panel, hand) => {
    const sharing = [...owners.keys()].filter((other) => owners[other] === panel);
    return split(above[panel], sharing.length)[sharing.indexOf(hand)];
  });
  return { panels, side, trays };
}

function panelsOf(chart, boxOf) {
  const plot = chart.querySelector(".js-plotly-plot");
  return [...chart.querySelectorAll(".nsewdrag")].map((area) => {
    const number = area.dataset.subplot.match(/^x(\d*)/)[1];
    const [xRange, yRange] = [`xaxis${number}`, "yaxis"].map((axis) => plot.layout[axis].range);
    return { ...boxOf(area), xRange, yRange };
  });
}

function traysBeside(chart, end, owners) {
  const left = { x: 0, y: chart.y + 6, width: chart.x, height: chart.height - AXIS_TITLES / 2 };
  const right = { ...left, x: chart.x + chart.width, width: end - chart.x - chart.width };
  const isEitherSide = right.width > NARROWEST_MARGIN && owners.length === 2;
  return isEitherSide ? [left, right] : split(left, owners.length, true);
}
