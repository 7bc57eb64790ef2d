// Traces parts of the page into plain SVG, which any drawing program or word processor can open.
// Everything keeps its place on the screen, so a caller moves it with a transform.

const SVG = "http://www.w3.org/2000/svg";
const LEFT_OUT = "button, select, input, style, link, .save-chart, .unseen";
const PAINTS = ["fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "opacity", "paint-order", "stroke-linejoin"];

export function shape(name, attributes = {}, ...children) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) {
    made.setAttribute(key, typeof value === "number" ? Number(value.toFixed(2)) : value);
  }
  made.append(...children);
  return made;
}

// Words that are kept for screen readers alone have a box of one pixel.
export function isShown(element) {
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1 && getComputedStyle(element).visibility === "visible";
}

// The presenting mode enlarges with `zoom`, which computed styles leave out.
const zoomOf = (element) => element.currentCSSZoom ?? 1;

export function traced(element) {
  const group = shape("g");
  const style = getComputedStyle(element);
  if (element.matches(LEFT_OUT) || style.display === "none" || style.clipPath === "inset(50%)") {
    return group;
  }
  if (element.matches(".js-plotly-plot")) return tracedPlot(element);
  if (Number(style.opacity) < 1) group.setAttribute("opacity", style.opacity);
  const box = element.getBoundingClientRect();
  group.append(...background(box, style), ...swatch(element, box));
  for (const child of element.childNodes) {
    if (child instanceof Text) group.append(...lines(child, style));
    else if (child instanceof HTMLElement) group.append(traced(child));
  }
  for (const empty of group.querySelectorAll(":scope > g:empty")) empty.remove();
  return group;
}

// SVG knows fewer ways of writing a colour than CSS does.
export function plainColour(colour) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return { fill: `rgb(${red},${green},${blue})`, "fill-opacity": alpha / 255 };
}

const percentages = (text) => [...text.matchAll(/(-?[\d.]+)(%|px)/g)].map(([, n]) => n / 100);

// A face of a die is a background: a colour, an outline, and pips or a symbol.
function background({ x, y, width, height }, style) {
  if (style.backgroundColor === "rgba(0, 0, 0, 0)" && style.backgroundImage === "none") return [];
  const at = (across, down) => [x + across * width, y + down * height];
  const paint = plainColour(style.backgroundColor);
  if (style.boxShadow.includes("0px 0px 0px 1px")) paint.stroke = "#8c96a3";
  const rx = Math.min(parseFloat(style.borderRadius), height / 2);
  const drawn = [shape("rect", { x, y, width, height, rx, ...paint })];
  const image = style.backgroundImage;
  const [, href] = image.match(/^url\("(data:.*)"\)/) ?? [];
  if (href) drawn.push(shape("image", { x, y, width, height, href }));
  if (image.startsWith("radial")) {
    const pips = style.backgroundPosition.split(",").slice(0, image.match(/radial/g).length);
    const [size] = percentages(style.backgroundSize);
    for (const pip of pips) {
      const [cx, cy] = at(...percentages(pip).map((part) => part * (1 - size) + size / 2));
      drawn.push(shape("circle", { cx, cy, r: 0.47 * size * width, fill: style.color }));
    }
  }
  return drawn;
}

// The square of colour before a contestant's name.
function swatch(element, { x, y }) {
  if (!element.matches(".name")) return [];
  const style = getComputedStyle(element, "::before");
  const width = parseFloat(style.width) * zoomOf(element);
  const range = document.createRange();
  range.selectNodeContents(element);
  const line = range.getClientRects()[0] ?? { y, height: width };
  const top = line.y - y < line.height / 2 ? line.y : y; // a long name starts on the next line
  const box = { x, y: top + (line.height - width) / 2, width, height: width };
  return width ? background(box, style) : [];
}

// Each line is told its length, so that it keeps its place in another typeface.
function lines(node, style) {
  const found = [];
  const range = document.createRange();
  for (const { 0: letter, index } of node.data.matchAll(/\S/gu)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const { left, right, top, height } = range.getBoundingClientRect();
    if (!height) continue;
    if (!(Math.abs(found.at(-1)?.top - top) < height / 2)) {
      found.push({ left, right, top, height, start: index });
    }
    const line = found.at(-1);
    line.left = Math.min(line.left, left);
    line.right = Math.max(line.right, right);
    line.end = index + letter.length;
  }
  const size = parseFloat(style.fontSize) * zoomOf(node.parentElement);
  const look = { "font-size": size, "font-weight": style.fontWeight };
  return found.map(({ left, right, top, height, start, end }) => {
    const place = { x: left, y: top + 0.72 * height, textLength: right - left };
    const fit = { lengthAdjust: "spacingAndGlyphs", ...plainColour(style.color) };
    return shape("text", { ...place, ...look, ...fit }, writable(node.data.slice(start, end)));
  });
}

// XML cannot hold control characters.
export const writable = (text) => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff\s]+/gu, " ");

// The page's styles fade the bars and colour the words, so what they come to is written in.
function tracedPlot(plot) {
  const { x, y } = plot.getBoundingClientRect();
  const group = shape("g", { transform: `translate(${x} ${y})` });
  for (const layer of plot.querySelectorAll("svg.main-svg")) {
    const copy = layer.cloneNode(true);
    const styles = [...layer.querySelectorAll("text, path")].map((each) => getComputedStyle(each));
    copy.querySelectorAll("text, path").forEach((part, place) => {
      const style = styles[place];
      for (const name of PAINTS) {
        const value = style.getPropertyValue(name);
        if (value.startsWith("url")) continue;
        part.style.setProperty(name, value === "currentcolor" ? style.color : value);
      }
      part.style.fontFamily = part.style.vectorEffect = ""; // lines must thicken with the picture
      if (style.display === "none") part.remove();
    });
    copy.querySelectorAll(".draglayer, .hoverlayer").forEach((part) => part.remove());
    group.append(...copy.childNodes);
  }
  return group;
}
