// Joins the playback, the controls and a scene.
//
// A scene's script exports a function of { setup, area, choose, redraw, replay, kept } that returns:
//   draw(surface, frame)  paints one frame: see Playback.frame and Surface
//   say(frame)            the caption, in words, once a roll has landed
//   height(width, room)   optional: of a picture with no charts. `room` is left on the screen
//   length(stop)          optional: how many times longer than usual this roll takes to show
//   beats(stop, isUnhurried)  optional: how many beats lead up to this roll: see story.js
//   isVoid(stop)          optional: whether this roll must be made again
//   startAgain()          optional: in place of `replay`, which rolls afresh with the next seed
//   landing               optional: the `t` from which the caption may tell the result
//   unit                  optional: what one roll is called
//   style                 optional: the address of a style sheet for what it puts in `area`
//   isShort               optional: a game that ends, with no jumps and no speeding up
//   hasOwnMove            optional: its own button is the filled one, and Roll is not
//   autoplay              optional, for a kiosk: { before(), rolls, after(frame) }. It makes a
//                         visitor's choices before and after Play, which stops at `rolls`
// On charts, `surface.slots` says where to draw: see slots.js, and lanes.js for the piles.
// It may put elements of its own in `area`. `choose(value)` reaches the Scene's `on_choice`.
// A scene is made anew whenever its setup changes, but is handed the same object `kept`.

import { lastEdit } from "../dicelab.host/edits.js";
import { Controls } from "./controls.js";
import { element, set } from "./dom.js";
import { Overlay } from "./overlay.js";
import { Playback } from "./playback.js";
import { snapshotOf } from "./snapshot.js";
import { Surface } from "./surface.js";

const HEIGHT = 264;
const PREFERS_STILL = matchMedia("(prefers-reduced-motion: reduce)");

const isFocusLost = () => document.activeElement === document.body;

export class Stage {
  constructor() {
    this.surface = new Surface();
    this.area = element("div", "area");
    this.controls = new Controls((action, value) => this.press(action, value));
    this.picture = element("div", "picture", this.surface.canvas, this.area);
    this.side = element("div", "side");
    this.sheet = Object.assign(element("link", ""), { rel: "stylesheet" });
    this.root = element("section", "stage", this.sheet, this.picture, this.controls.root, this.side);
    this.overlay = new Overlay(this);
    this.surface.canvas.onclick = () => this.press("roll", 1);
    this.root.snapshot = (sharpness) => snapshotOf(this, sharpness);
    this.root.ariaLabel = "Roll the dice";
    this.root.addEventListener("focusin", (event) => (this.focused = event.target));
    this.root.addEventListener("focusout", (event) => event.relatedTarget && (this.focused = null));
    this.kept = {};
    this.early = { edit: 0, presses: [], report: 0 };
    new ResizeObserver(() => this.fit()).observe(this.root);
    addEventListener("resize", () => this.fit());
  }

  // A press just after an edit is meant for the new question, which the server has yet to send. So
  // a report is queued behind the edit. Until it is acknowledged, presses are kept, and are made
  // again on each new question that arrives.
  noteEarly(press) {
    if (this.early.edit !== lastEdit()) {
      this.early = { edit: lastEdit(), presses: [], report: this.playback.report() };
    }
    if (this.link.done < this.early.report) this.early.presses.push(press);
  }

  isNew = (data) => !this.playback || (data.id !== null && data.id !== this.playback.id);

  isShowingAnother(parent, data) {
    return this.root.parentNode === parent && this.isNew(data) && !this.root.matches(":focus-within");
  }

  show(parent, data, makeScene, link) {
    this.link = link;
    if (!this.playback && !link.isCurrent()) return; // after a reload, the server has yet to hear the last roll
    const isMoved = this.root.parentNode !== parent;
    // Streamlit drops the focus with the old parent, before the stage hears of the new one.
    const hadFocus = this.root.matches(":focus-within") || (isMoved && isFocusLost());
    if (isMoved) parent.append(this.root);
    this.data = data;
    this.root.classList.toggle("on-charts", data.isOnCharts);
    this.root.classList.toggle("with-side", data.hasSide);
    const isNew = this.isNew(data);
    if (isNew) {
      this.playback?.reportLastPlace();
      this.playback?.stopReporting();
      this.playback = new Playback(data, link);
    }
    const setup = JSON.stringify(data.setup);
    if (isNew || setup !== this.setup) {
      this.setup = setup;
      this.area.replaceChildren();
      this.playback.scene = this.scene = makeScene({
        setup: data.setup,
        area: this.area,
        kept: this.kept,
        choose: (choice) => this.choose(choice),
        redraw: () => this.wake(),
        replay: () => {
          this.playback.startAgain();
          this.wake();
        },
      });
      if (this.scene.style) set(this.sheet, "href", String(this.scene.style));
    }
    this.playback.receive(data, link.done);
    this.fit();
    if (isNew && this.early.edit === lastEdit()) this.early.presses.forEach((press) => this.act(...press));
    if (link.done >= this.early.report) this.early.presses = [];
    if (hadFocus && this.focused) this.refocus();
  }

  choose(choice) {
    this.early.presses = [];
    this.playback.choose(choice);
  }

  // A tapped choice may be gone now, and the keyboard must not be left with nothing.
  refocus() {
    const { name } = this.focused.dataset;
    const shown = [...this.root.querySelectorAll(":enabled")].filter((each) => each.offsetParent);
    const same = shown.find((each) => each === this.focused || (name && each.dataset.name === name));
    (same ?? shown[0])?.focus({ preventScroll: true });
  }

  leave() {
    this.playback?.stopReporting();
    this.overlay.leave();
    Object.assign(this, { playback: null, scene: null, kept: {}, focused: null });
  }

  press(action, value) {
    if (action === "again") this.early.presses = [];
    else this.noteEarly([action, value]);
    this.act(action, value);
  }

  act(action, value) {
    if (action === "roll") this.playback.roll(value);
    if (action === "play") this.playback.toggle(value);
    if (action === "again" && this.scene.startAgain) this.scene.startAgain();
    else if (action === "again") this.playback.startAgain();
    this.wake();
  }

  fit() {
    if (!this.scene || !this.root.clientWidth) return; // it has no width while it is remounted
    if (this.data.isOnCharts) this.overlay.fit();
    else this.fitAlone();
    this.paint();
    this.wake();
  }

  fitAlone() {
    this.overlay.leave();
    const scrolled = document.querySelector("[data-testid=stMain]").scrollTop;
    const top = this.picture.getBoundingClientRect().top + scrolled;
    const foot = parseFloat(getComputedStyle(this.root).getPropertyValue("--foot")) || 0;
    const room = innerHeight - top - this.controls.root.offsetHeight - foot;
    this.surface.fit(this.picture, (width, unit) => this.scene.height?.(width, room / unit) ?? HEIGHT);
  }

  // Frames are asked for only while something moves.
  wake() {
    this.waking ??= requestAnimationFrame((time) => {
      this.waking = null;
      if (!this.scene || !this.root.isConnected) return;
      const manner = { speed: this.controls.speed, isStill: PREFERS_STILL.matches };
      const isMoving = this.playback.advance(time, manner);
      this.paint();
      if (isMoving) this.wake();
    });
  }

  paint() {
    const frame = this.playback.frame();
    this.surface.clear();
    // A chart that is still being drawn has no slots yet.
    if (this.surface.slots || !this.data.isOnCharts) this.scene.draw(this.surface, frame);
    this.overlay.showPiling(Boolean(frame.now) && !this.data.isHidden);
    this.controls.show(this.playback, this.scene, this.data.isHidden);
  }
}
