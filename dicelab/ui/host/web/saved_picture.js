// Lays out a saved picture from what is on the screen, so it can hold no answer that is hidden.

import { isShown, plainColour, shape, traced, writable } from "./tracing.js";

const PADDING = 20;
const SHARPNESS = 3;
const SENTENCES = ".st-key-guess .asked[role=status], .st-key-answer .answer";
const HOME = "twins"; // the page that has no path
const SIGNS = { "<": "under", "<=": "at most", ">": "over", ">=": "at least" };

// An SVG that is filled from the top down.
class Sheet {
  constructor(frame) {
    this.theme = getComputedStyle(document.querySelector(".stApp"));
    this.family = getComputedStyle(frame).fontFamily;
    ({ x: this.left, width: this.width } = frame.getBoundingClientRect());
    this.parts = [];
    this.top = PADDING;
    this.pen = new OffscreenCanvas(1, 1).getContext("2d");
  }

  write(text, size, weight = 400) {
    this.pen.font = `${weight} ${size}px ${this.family}`;
    const widthOf = (line) => this.pen.measureText(line.trim()).width;
    const lines = [""];
    // A word that is too long for a line is broken anywhere.
    const words = writable(text).match(/\S+ ?/g) ?? [];
    for (const word of words.flatMap((each) => (widthOf(each) > this.width ? [...each] : [each]))) {
      if (widthOf(lines.at(-1) + word) > this.width) lines.push("");
      lines[lines.length - 1] += word;
    }
    const look = { "font-size": size, "font-weight": weight, ...plainColour(this.theme.color) };
    for (const line of lines.filter(Boolean)) {
      const fit = { textLength: widthOf(line), lengthAdjust: "spacingAndGlyphs" };
      const place = { x: PADDING, y: this.top + size };
      this.parts.push(shape("text", { ...place, ...look, ...fit }, line.trim()));
      this.top += 1.3 * size;
    }
    if (words.length) this.top += 0.3 * size;
  }

  // A band of the screen, from `top` to `bottom`, with these shapes in it.
  copy({ top, bottom }, ...shapes) {
    const transform = `translate(${PADDING - this.left} ${this.top - top})`;
    this.parts.push(shape("g", { transform }, ...shapes));
    this.top += bottom - top + 8;
  }

  async finished() {
    const size = { width: Math.ceil(this.width + 2 * PADDING), height: Math.ceil(this.top + 8) };
    const svg = shape(
      "svg",
      {
        ...size,
        viewBox: `0 0 ${size.width} ${size.height}`,
        "text-rendering": "geometricPrecision",
        "font-family": `${this.family.split(",")[0]}, Helvetica, Arial, sans-serif`,
      },
      shape("style", {}, await typeface(this.family)),
      shape("rect", { ...size, ...plainColour(this.theme.backgroundColor) }),
      ...this.parts,
    );
    return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
  }
}

// A picture may load nothing, so the page's typeface goes inside it. Without it, another will do.
async function typeface(family) {
  const name = family.split(",")[0].replaceAll('"', "");
  const isOurs = ({ style }) =>
    style.getPropertyValue("font-family").replaceAll('"', "") === name &&
    style.getPropertyValue("font-style") !== "italic";
  try {
    const rule = [...document.styleSheets]
      .filter(({ href }) => !href || href.startsWith(location.origin))
      .flatMap((sheet) => [...sheet.cssRules])
      .find((each) => each instanceof CSSFontFaceRule && isOurs(each));
    const [, path] = rule.style.getPropertyValue("src").match(/url\("(.*?)"\)/);
    const reply = await fetch(new URL(path, rule.parentStyleSheet.href ?? document.baseURI));
    const reader = new FileReader();
    reader.readAsDataURL(await reply.blob());
    await new Promise((resolve) => (reader.onloadend = resolve));
    return `@font-face{font-family:"${name}";font-weight:100 900;src:url(${reader.result})}`;
  } catch {
    return "";
  }
}

export const stageIn = (holder) =>
  [...(holder?.querySelectorAll("[data-testid=stBidiComponentIsolated]") ?? [])]
    .map((host) => host.shadowRoot?.querySelector(".stage"))
    .find(Boolean);

const question = () => document.querySelector("h1")?.textContent ?? "";

function copyAnswer(sheet) {
  for (const sentence of document.querySelectorAll(SENTENCES)) {
    if (isShown(sentence)) sheet.copy(sentence.getBoundingClientRect(), traced(sentence));
  }
}

const hasDice = (heading) =>
  [...heading.querySelectorAll(".note, .face")]
    .filter(isShown)
    .some((part) => part.matches(".face") || /\b(dice|die|coins?)\b/.test(part.textContent));

// A line for each hand whose heading, among these, does not say what its dice are.
function nameDice(sheet, { hands, isHidden }, headings) {
  const named = headings.filter(hasDice).map((each) => each.querySelector(".name")?.textContent);
  if (isHidden || (hands.length === 1 && named.length)) return;
  const isOneRoll = new Set(hands.map(({ text, dice }) => text || dice)).size === 1;
  for (const { name, text, dice } of hands) {
    const roll = text || dice;
    if (!roll || named.includes(name) || name.replaceAll(" ", "") === roll) continue;
    if (isOneRoll) return sheet.write(`Dice: ${roll}`, 15);
    sheet.write(text ? `${name}: ${text}` : `Dice for “${name}”: ${dice}`, 15);
  }
}

// The part of the stage's canvas from `top` to `bottom` on the screen.
function bandOf(canvas, box, { top, bottom }) {
  const scale = canvas.width / box.width;
  const band = document.createElement("canvas");
  Object.assign(band, { width: canvas.width, height: Math.round((bottom - top) * scale) });
  band.getContext("2d").drawImage(canvas, 0, Math.round((box.top - top) * scale));
  const place = { x: box.x, y: top, width: box.width, height: bottom - top };
  return shape("image", { ...place, href: band.toDataURL() });
}

// The page's one picture. The count of rolls takes the place of the buttons.
export function wholePicture(holder) {
  const stage = stageIn(holder);
  const seen = stage.snapshot(SHARPNESS);
  const sheet = new Sheet(holder);
  sheet.write(question(), sheet.width < 500 ? 20 : 26, 700);
  copyAnswer(sheet);
  const [box, bar] = [holder, stage.querySelector(".bar")].map((e) => e.getBoundingClientRect());
  const canvasBox = stage.querySelector("canvas").getBoundingClientRect();
  const above = { top: box.top, bottom: bar.height ? bar.top : box.bottom };
  const html = [holder, stage.querySelector(".area")].map(traced);
  sheet.copy(above, bandOf(seen.canvas, canvasBox, above), ...html);
  const below = { top: bar.bottom, bottom: box.bottom };
  if (bar.height && below.bottom - below.top > 24) {
    sheet.copy(below, bandOf(seen.canvas, canvasBox, below));
  }
  if (seen.count) sheet.write(`${seen.count}. ${seen.caption}`, 17, 600);
  nameDice(sheet, seen, [...holder.querySelectorAll(".headings > *")]);
  return { svg: sheet.finished(), name: fileName(seen, seen.count) };
}

// A comparison of many rolls is a run of charts, each under a row of headings. A note may follow,
// which says what has been left off.
function rowsWith(holder) {
  const firstIn = (element) => element?.querySelector(".js-plotly-plot")?.layout.meta.first;
  const all = [...holder.parentElement.children];
  let start = all.indexOf(holder);
  let end = start;
  while (firstIn(all[start]) > 0 && start > 2) start -= 2;
  while (firstIn(all[end + 2]) > 0) end += 2;
  if (all[start - 1]?.querySelector(".headings")) start -= 1;
  if (all[end + 1]?.querySelector(".dl > .note:only-child")) end += 1;
  return all.slice(start, end + 1);
}

export function oneChart(holder) {
  const { title } = holder.querySelector(".js-plotly-plot").layout.meta;
  const sheet = new Sheet(holder);
  sheet.write(question(), 20, 700);
  if (holder.closest(".st-key-answer")) copyAnswer(sheet);
  else sheet.write(title, 16);
  const rows = rowsWith(holder.closest(".stElementContainer"));
  for (const row of rows) sheet.copy(row.getBoundingClientRect(), traced(row));
  // The stage knows the page's dice, but this chart may be about others.
  const { hands = [], isHidden } = stageIn(document)?.snapshot(0) ?? {};
  const words = [title, ...rows.map((row) => row.textContent)].join(" ");
  const isMeant = ({ name }) => hands.length === 1 || words.includes(name);
  const seen = { hands: hands.filter(isMeant), isHidden };
  const headings = rows.flatMap((row) => [...row.querySelectorAll(".headings > *")]);
  nameDice(sheet, seen, headings);
  return { svg: sheet.finished(), name: fileName(seen, title.split(/[:.]/)[0]) };
}

// Letters and digits of any script, with the signs that tell one roll from another.
function slug(text, most) {
  const spelt = text
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}\b)|['’]/g, "")
    .replace(/[<>]=?(?= ?\d)/g, (sign) => ` ${SIGNS[sign]} `);
  const words = spelt.match(/[\p{L}\p{M}\p{N}+]+/gu) ?? [];
  const letters = [...words.join("-")];
  const kept = letters.slice(0, most + 1).join("");
  return letters.length > most ? kept.replace(/-[^-]*$/, "") : kept;
}

// A short roll as typed; or its name, unless that is only notation, a number or an emoji.
function shortName({ name, text, dice }, isHidden) {
  if (text.length <= 16 && /d/i.test(text)) return text;
  const saysLittle = /d\{|^output \d+$|^\P{L}*$/u.test(name);
  return saysLittle && dice && !isHidden ? dice.replace(/^a | × \d+/g, "") : name;
}

// Such as duel-9d4-vs-6d6-500-rolls.
function fileName({ hands, isHidden }, subject) {
  const page = location.pathname.match(/([a-z]+)\/?$/)?.[1] ?? HOME;
  const names = [...new Set(hands.map((hand) => slug(shortName(hand, isHidden), 32)))];
  const more = names.length > 3 ? `and ${names.length - 3} more` : "";
  const rolls = names.slice(0, 3).filter(Boolean).join(" vs ");
  const numbers = question().match(/\d[\d,]*/g) ?? [];
  const start = slug([page, ...numbers, rolls, more].join(" "), 60);
  return [start, slug(subject, 56)].filter(Boolean).join("-");
}

export async function asPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  // Safari reads a typeface inside a picture only after it has called the picture ready.
  await new Promise((resolve) => setTimeout(resolve, 100));
  const canvas = new OffscreenCanvas(SHARPNESS * image.width, SHARPNESS * image.height);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
