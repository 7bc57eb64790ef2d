// A table shaded as a heat map, and a button that puts it on the clipboard as a table.

import { component } from "../dicelab.host/component.js";
import { button, element } from "../dicelab.stage/dom.js";

const BLUE = [69, 149, 224];
const STRONGEST = 0.7; // any more, and the text of the dark theme would be hard to read
const COPY = "Copy the table";
const SAID_FOR = 3000; // milliseconds

const onThePage = (heat) => `rgb(${BLUE.join(" ")} / ${heat * STRONGEST})`;
// Word processors have no transparency.
const onWhite = (heat) => `rgb(${BLUE.map((part) => Math.round(255 + (part - 255) * heat * STRONGEST))})`;

const made = (tag, className, properties, ...children) => Object.assign(element(tag, className, ...children), properties);

function tableOf({ rows, columns, cells }, colourOf) {
  const cellOf = ([text, heat, isMarked]) => {
    const cell = element("td", heat === null ? "empty" : "", text);
    if (heat !== null) cell.style.backgroundColor = colourOf(heat);
    if (isMarked) cell.ariaCurrent = "true";
    return cell;
  };
  const across = { scope: "col", colSpan: columns.labels.length };
  const titles = element(
    "tr",
    "",
    made("th", "side", { scope: "col", rowSpan: 2 }, rows.title),
    made("th", "top", across, element("span", "", columns.title)),
  );
  const labels = element("tr", "", ...columns.labels.map((label) => made("th", "", { scope: "col" }, label)));
  const body = cells.map((row, at) => element("tr", "", made("th", "side", { scope: "row" }, rows.labels[at]), ...row.map(cellOf)));
  return element("table", "", element("thead", "", titles, labels), element("tbody", "", ...body));
}

function asHtml(data) {
  const table = tableOf(data, onWhite);
  table.style.cssText = "border-collapse:collapse";
  for (const cell of table.querySelectorAll("th, td")) {
    cell.style.cssText += "border:1px solid #999;padding:2px 6px;text-align:center";
    if (cell.style.backgroundColor) cell.style.color = "#000";
  }
  const notes = data.notes.map((note) => element("p", "", note));
  const whole = element("div", "", element("p", "", element("b", "", data.title)), table, ...notes);
  return `<meta charset="utf-8">${new XMLSerializer().serializeToString(whole)}`;
}

function asText({ title, rows, columns, cells, notes }) {
  const body = cells.map((row, at) => [rows.labels[at], ...row.map(([text]) => text)]);
  const lines = [[title], ["", columns.title], [rows.title, ...columns.labels], ...body, ...notes.map((note) => [note])];
  return lines.map((line) => line.join("\t")).join("\n");
}

async function copy(data) {
  const forms = { "text/html": asHtml(data), "text/plain": asText(data) };
  try {
    const blobs = Object.entries(forms).map(([type, text]) => [type, new Blob([text], { type })]);
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    return true;
  } catch {
    return copyByCommand(forms);
  }
}

// A page that is served over plain HTTP, as on a school's own network, has only the older way.
function copyByCommand(forms) {
  const fill = (event) => {
    event.preventDefault();
    for (const [type, text] of Object.entries(forms)) event.clipboardData.setData(type, text);
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

class HeatTable {
  constructor(parent) {
    this.title = element("p", "title");
    this.said = made("span", "said", { role: "status" });
    this.frame = made("div", "frame", { role: "group", tabIndex: 0 });
    this.notes = element("div", "notes");
    const press = button("", () => this.copy(), COPY);
    parent.append(element("div", "bar", this.title, this.said, press), this.frame, this.notes);
  }

  show(data) {
    const written = JSON.stringify(data);
    if (written === this.written) return;
    Object.assign(this, { data, written });
    this.title.textContent = this.frame.ariaLabel = data.title;
    this.said.textContent = "";
    const table = tableOf(data, onThePage);
    table.ariaLabel = data.title;
    this.frame.replaceChildren(table);
    const marked = table.querySelector("[aria-current]") ? " The outlined cell is where the sliders stand." : "";
    const notes = [`The stronger the blue, the higher the figure.${marked}`, ...data.notes];
    this.notes.replaceChildren(...notes.map((note) => element("p", "", note)));
  }

  async copy() {
    const isCopied = await copy(this.data);
    this.said.textContent = isCopied ? "Copied" : "The browser would not copy it. Save it instead.";
    clearTimeout(this.timer);
    if (isCopied) this.timer = setTimeout(() => (this.said.textContent = ""), SAID_FOR);
  }
}

const mounted = new WeakMap();

export default component((parent, data) => {
  if (!mounted.has(parent)) mounted.set(parent, new HeatTable(parent));
  mounted.get(parent).show(data);
});
