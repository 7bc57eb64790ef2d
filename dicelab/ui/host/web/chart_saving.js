// Gives every chart a Save button. The picture is the chart's own SVG, under a title.

import { saveFile } from "./frame.js";

const SVG = "http://www.w3.org/2000/svg";
const PADDING = 16;
const SHARPNESS = 3;

function element(name, attributes) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

// Lines of text that fit a width, going by an average letter.
function wrapped(text, size, width) {
  const letters = Math.max(6, Math.floor(width / (0.55 * size)));
  return text.trim().match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, "g")) ?? [];
}

function pictureOf(plot) {
  const { meta, margin } = plot.layout;
  const { width, height } = plot.getBoundingClientRect();
  const theme = getComputedStyle(document.querySelector(".stApp"));
  const picture = element("svg", { "font-family": "Helvetica, Arial, sans-serif" });
  picture.append(element("rect", { width: "100%", height: "100%", fill: theme.backgroundColor }));

  // Writes under `y`, and gives the height reached.
  function write(text, x, y, size, weight, room) {
    for (const line of wrapped(text, size, room)) {
      y += 1.3 * size;
      const style = { "font-size": size, "font-weight": weight, fill: theme.color };
      picture.appendChild(element("text", { x: x + PADDING, y, ...style })).textContent = line;
    }
    return y;
  }
  let top = write(document.querySelector("h1")?.textContent ?? "", 0, PADDING, 20, 700, width);
  top = write(meta.title, 0, top + 2, 15, 400, width) + 10;
  const inner = width - margin.l - margin.r;
  const names = (meta.panels ?? []).map((name, place) => {
    const [from, to] = plot.layout[`xaxis${place ? place + 1 : ""}`].domain;
    return write(name, margin.l + from * inner, top, 16, 700, (to - from) * inner);
  });
  top = Math.max(top, ...names) + 6;

  const body = picture.appendChild(element("g", { transform: `translate(${PADDING} ${top})` }));
  for (const layer of plot.querySelectorAll("svg.main-svg")) {
    const copy = layer.cloneNode(true);
    const looks = [...layer.querySelectorAll("text")].map((text) => getComputedStyle(text));
    copy.querySelectorAll("text").forEach((text, place) => {
      text.style.fontFamily = "";
      text.style.fill = looks[place].fill === "currentcolor" ? theme.color : looks[place].fill;
      if (looks[place].display === "none") text.remove();
    });
    copy.querySelectorAll(".draglayer, .hoverlayer").forEach((part) => part.remove());
    body.append(...copy.childNodes);
  }
  picture.setAttribute("width", Math.ceil(width + 2 * PADDING));
  picture.setAttribute("height", Math.ceil(top + height + PADDING));
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

async function asPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(SHARPNESS * image.width, SHARPNESS * image.height);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

async function save(holder, format) {
  const plot = holder.querySelector(".js-plotly-plot");
  const svg = pictureOf(plot);
  const words = plot.layout.meta.title.toLowerCase().match(/[a-z0-9]+/g) ?? ["chart"];
  const name = `${words.slice(0, 8).join("-")}.${format.toLowerCase()}`;
  saveFile(name, format === "PNG" ? await asPng(svg) : svg);
}

function menuFor(holder) {
  const menu = document.createElement("details");
  menu.className = "save-chart";
  const opener = menu.appendChild(document.createElement("summary"));
  opener.textContent = "Save";
  opener.ariaLabel = "Save this chart";
  const formats = menu.appendChild(document.createElement("div"));
  for (const format of ["PNG", "SVG"]) {
    const button = formats.appendChild(document.createElement("button"));
    button.textContent = format;
    button.onclick = () => {
      menu.open = false;
      opener.focus();
      save(holder, format);
    };
  }
  return menu;
}

// The menu goes beside the chart, since what is inside a picture is hidden from screen readers.
function addMenus() {
  for (const chart of document.querySelectorAll("[data-testid=stPlotlyChart]")) {
    const holder = chart.parentElement;
    if (!holder.querySelector(".save-chart")) holder.append(menuFor(holder));
  }
}

export function offerSaving() {
  let timer = 0;
  const watcher = new MutationObserver(() => {
    timer ||= setTimeout(() => {
      timer = 0;
      addMenus();
    }, 300);
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  addMenus();
}
