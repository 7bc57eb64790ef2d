// A canvas in the page's colours. Its units grow with the type, as in the presenting mode.

import { set } from "./dom.js";

export const INK = "#10141a"; // on a contestant's colour, in either theme
export const GREY = "#aab2bd";
const SMALLEST_TYPE = 13;

// A colour made lighter (above 0) or darker (below 0).
export function shade(colour, amount) {
  const whole = parseInt(colour.slice(1), 16);
  const toward = amount > 0 ? 255 : 0;
  const mixed = [16, 8, 0].map((shift) => {
    const part = (whole >> shift) & 255;
    return Math.round(part + (toward - part) * Math.abs(amount));
  });
  return `rgb(${mixed})`;
}

export class Surface {
  constructor() {
    this.canvas = document.createElement("canvas");
    this.canvas.ariaHidden = "true";
    this.pen = this.canvas.getContext("2d");
    this.piles = [];
  }

  fit(parent, heightFor) {
    const style = getComputedStyle(parent);
    const unit = parseFloat(style.fontSize) / 16;
    this.width = parent.clientWidth / unit;
    this.height = heightFor(this.width, unit);
    this.unit = unit;
    this.ink = style.color;
    this.paper = style.getPropertyValue("--paper");
    this.family = style.fontFamily;
    this.density = unit * Math.min(2, devicePixelRatio);
    this.canvas.style.height = `${this.height * unit}px`;
    set(this.canvas, "width", Math.round(this.width * this.density));
    set(this.canvas, "height", Math.round(this.height * this.density));
  }

  // A picture of the same size that is painted once, for what does not move.
  static like(other, paint) {
    const still = new Surface();
    Object.assign(still, { ...other, ...still });
    Object.assign(still.canvas, { width: other.canvas.width, height: other.canvas.height });
    still.clear();
    paint(still);
    return still;
  }

  copy(other) {
    this.pen.drawImage(other.canvas, 0, 0, this.width, this.height);
  }

  clear() {
    this.pen.setTransform(this.density, 0, 0, this.density, 0, 0);
    this.pen.clearRect(0, 0, this.width, this.height);
    this.pen.lineJoin = this.pen.lineCap = "round";
    this.piles = []; // those drawn since, for taps to find
  }

  useType(size, weight = 400) {
    this.pen.font = `${weight} ${Math.max(SMALLEST_TYPE, Math.round(size))}px ${this.family}`;
  }

  measure(words, size, weight) {
    this.useType(size, weight);
    return this.pen.measureText(words).width;
  }

  // Words that would pass `room` are cut short. Returns their width.
  text(words, x, y, { size = 14, weight, align = "center", colour, alpha = 1, room, halo } = {}) {
    const { pen } = this;
    let shown = String(words);
    let width = this.measure(shown, size, weight);
    for (const letters = [...shown]; width > room && letters.pop();) {
      shown = `${letters.join("")}…`;
      width = pen.measureText(shown).width;
    }
    Object.assign(pen, { textAlign: align, textBaseline: "middle", globalAlpha: alpha });
    if (halo) {
      Object.assign(pen, { strokeStyle: this.paper, lineWidth: 4 });
      pen.strokeText(shown, x, y);
    }
    pen.fillStyle = colour ?? this.ink;
    pen.fillText(shown, x, y);
    pen.globalAlpha = 1;
    return width;
  }

  block(x, y, width, height, colour, { radius = 0, alpha = 1 } = {}) {
    const { pen } = this;
    Object.assign(pen, { fillStyle: colour, globalAlpha: alpha });
    pen.beginPath();
    pen.roundRect(x, y, width, height, radius);
    pen.fill();
    pen.globalAlpha = 1;
  }

  disc(x, y, radius, colour, alpha = 1) {
    this.block(x - radius, y - radius, 2 * radius, 2 * radius, colour, { radius, alpha });
  }

  line(points, { colour = this.ink, width = 2, alpha = 1, dash = [] } = {}) {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
    pen.setLineDash(dash);
    pen.beginPath();
    for (const [x, y] of points) pen.lineTo(x, y);
    pen.stroke();
    pen.setLineDash([]);
    pen.globalAlpha = 1;
  }

  // A contestant's name behind its colour. Returns the width of both.
  name({ name, colour }, x, y, room, size = 17) {
    this.block(x, y - 6, 12, 12, colour, { radius: 3 });
    return 18 + this.text(name, x + 18, y, { size, weight: 650, align: "left", room: room - 18 });
  }

  // Bold words on a rounded label, centred on a point and scaled about it.
  chip(words, x, y, colour, { size = 20, scale = 1, room, halo, ink = INK } = {}) {
    if (scale <= 0) return;
    const { pen } = this;
    const height = size * 1.45;
    const width = Math.max(
      height,
      Math.min(room ?? 1e4, this.measure(words, size, 750) + size * 0.7),
    );
    pen.save();
    pen.translate(x, y);
    pen.scale(scale, scale);
    if (halo)
      this.block(-width / 2 - 2, -height / 2 - 2, width + 4, height + 4, this.ink, {
        radius: size * 0.45,
      });
    this.block(-width / 2, -height / 2, width, height, colour, { radius: size * 0.35 });
    this.text(words, 0, size * 0.05, { size, weight: 750, colour: ink, room: width - size * 0.4 });
    pen.restore();
  }
}
