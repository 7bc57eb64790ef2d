// Steps through the stops that Python has rolled, and asks ahead for more: see reel.py.
//
//   count          the roll that is showing, or that `step` is moving to
//   queuedTo       the roll that the presses of Roll have asked for
//   goal           the roll at which Play ends
//   reported       the last roll that the server was told to put in the link
//   awaitedReport  the number of a report whose reel has not come yet

import { during } from "./motion.js";
import * as pace from "./pace.js";

const REST_AFTER = 500; // milliseconds without a press before the link is told
const LOOK_AHEAD = 3;
const SEEDS = 2 ** 32;
const LANDING = 0.62;

export class Playback {
  constructor(data, link) {
    Object.assign(this, { id: data.id, seed: data.seed, link });
    this.restart(data.at);
  }

  restart(count) {
    this.stops = new Map();
    this.order = [];
    this.count = this.queuedTo = this.reported = count;
    this.step = this.awaitedReport = null;
    this.isPlaying = false;
  }

  // `done` is the number of the last report that the data answers.
  receive(data, done) {
    if (data.seed !== this.seed) return;
    Object.assign(this, { most: data.most, asked: data.asked, problem: data.problem });
    for (const stop of data.stops) {
      const known = this.stops.get(stop.n);
      if (!known?.throws || (known.isBrief && stop.throws && stop.n > this.count)) this.stops.set(stop.n, stop);
    }
    this.order = [...this.stops.values()].sort((a, b) => a.n - b.n);
    if (done >= this.awaitedReport) this.awaitedReport = null;
    this.queuedTo = Math.min(this.queuedTo, this.problem ? this.count : this.most);
    if (this.problem) this.isPlaying = false;
  }

  roll(more) {
    this.wasTouched = true;
    this.isPlaying = false;
    this.queuedTo = Math.min(this.most, this.queuedTo + more);
    if (this.step) this.hurry();
  }

  toggle(goal = pace.playingGoal(this.queuedTo)) {
    this.wasTouched = true;
    this.isPlaying = !this.isPlaying && !this.isOver();
    this.played = 0;
    this.goal = Math.min(this.most, goal);
    if (!this.isPlaying && this.step) this.hurry();
    if (this.isPlaying && !this.canStopAt(this.goal)) this.report({ goal: this.goal });
  }

  startAgain() {
    this.wasTouched = true;
    this.idle = this.frame().dice;
    this.reportLastPlace();
    this.seed = (this.seed + 1) % SEEDS;
    this.restart(0);
    if (this.scene.isShort) this.most = Infinity; // the next game's length is not known yet
    this.report();
  }

  hurry() {
    this.step.left = Math.min(this.step.left, 250);
    this.wasHurried = true;
  }

  isOver = () => this.count >= this.most && !this.step;
  isBusy = () => Boolean(this.step) || this.isPlaying || this.queuedTo > this.count;
  canStopAt = (n) => Boolean(this.stops.get(n)?.throws);

  // Returns whether another frame is needed. While a reel is awaited, none is.
  advance(time, manner) {
    if (this.step) {
      const passed = time - this.time;
      this.step.t += (1 - this.step.t) * Math.min(1, passed / this.step.left);
      this.step.left -= passed;
      if (this.step.left <= 0) this.step = null;
    }
    this.time = time;
    if (!this.step) this.begin(manner);
    if (this.isBusy()) {
      clearTimeout(this.restTimer);
      this.restTimer = null;
    } else {
      this.wasHurried = false;
      if (this.count !== this.reported) this.restTimer ??= setTimeout(() => this.rest(), REST_AFTER);
    }
    return Boolean(this.step);
  }

  begin({ speed, isStill }) {
    if (this.count >= Math.min(this.goal, this.most)) this.isPlaying = false;
    if (!this.isBusy()) return;
    const isQueued = this.queuedTo > this.count;
    const next = isQueued ? this.nextQueued(speed, isStill) : this.nextPlayed(speed, isStill);
    const { to, time, isUnhurried = pace.isUnhurried(time) } = next;
    const goal = isQueued ? this.queuedTo : this.goal;
    const isSlow = time >= pace.FOLLOWABLE;
    const soon = Math.min(this.most, this.count + LOOK_AHEAD);
    const needsReel =
      !to || !this.canStopAt(Math.min(goal, this.most)) || (isSlow && !this.canStopAt(soon));
    if (needsReel && !this.awaitedReport) this.report({ goal });
    if (!to) return;
    const length = isSlow && !isStill ? (this.scene.length?.(to) ?? 1) : 1;
    const hasBeats = isSlow && to.n === this.count + 1 && (!isStill || isUnhurried);
    const beats = (hasBeats && this.scene.beats?.(to, isUnhurried)) || 0;
    const lead = beats * pace.beatTime(time, beats, isStill);
    const left = lead + time * length;
    this.step = { from: this.stops.get(this.count), t: 0, left, beats, lead: lead / left, isSlow, isStill };
    this.count = to.n;
    this.queuedTo = Math.max(this.queuedTo, to.n);
    this.keepPlace();
    if (!isQueued) this.played += length + lead / time;
    if (isQueued) this.rollAgainIfVoid(to);
  }

  // One press of Roll settles a duel, even if the first throw is a tie. A jump is exact.
  rollAgainIfVoid(stop) {
    const isRepeated = !this.wasHurried && this.scene.isVoid?.(stop);
    if (isRepeated) this.queuedTo = Math.min(this.most, this.queuedTo + 1);
  }

  nextQueued(speed, isStill) {
    const ahead = this.ahead(this.queuedTo);
    const stride = isStill ? Infinity : pace.pressedStride(this.queuedTo - this.count);
    const to = ahead.findLast((stop) => stop.n <= this.count + stride) ?? ahead[0];
    if (!to) return {};
    const time = pace.pressedTime(speed, this.queuedTo - to.n, this.wasHurried);
    if (to.n < this.queuedTo || to.n > this.count + 1) this.wasHurried = true;
    return { to, time: isStill ? pace.FOLLOWABLE : time, isUnhurried: pace.isUnhurried(time) };
  }

  nextPlayed(speed, isStill) {
    const time = pace.playingTime(speed, this.played, this.scene.isShort);
    const ahead = this.ahead(this.goal);
    if (time >= pace.FOLLOWABLE && ahead[0]?.n !== this.count + 1) return { time };
    if (!isStill || time >= pace.STILL) return { to: ahead[0], time };
    return { to: ahead.slice(0, Math.round(pace.STILL / time)).at(-1), time: pace.STILL };
  }

  ahead(upTo) {
    return this.order.filter((stop) => stop.throws && stop.n > this.count && stop.n <= upTo);
  }

  choose(choice) {
    this.isPlaying = false;
    this.queuedTo = this.count;
    this.rest({ choice });
  }

  rest(news) {
    clearTimeout(this.restTimer);
    this.restTimer = null;
    this.reported = this.count;
    this.report({ resting: true, ...news });
  }

  // Call it before a pile is cleared in mid-roll, so that Undo can bring all of it back.
  reportLastPlace() {
    if (this.queuedTo !== this.reported) this.rest({ at: this.queuedTo });
  }

  place = (news) => ({ id: this.id, seed: this.seed, at: this.count, goal: this.count, ...news });

  // Stores the place in the browser, so that a reload in the middle of Play comes back to this roll.
  keepPlace() {
    this.link.hold(this.count === this.reported ? null : this.place({ resting: true }));
  }

  report(news) {
    this.awaitedReport = this.link.send(this.place(news));
    this.keepPlace();
    return this.awaitedReport;
  }

  stopReporting() {
    this.link.hold(null);
    clearTimeout(this.restTimer);
    this.restTimer = this.step = this.awaitedReport = null;
    this.isPlaying = false;
    this.queuedTo = this.count;
  }

  // `now` is the stop being shown and `before` the one it follows; either may be undefined.
  // `t` goes from 0 to 1. `dice` is a stop whose dice can be drawn, even before the first roll.
  // While beats lead up to the roll, `t` stays at 0 and `beatsLeft` runs down.
  frame() {
    const now = this.stops.get(this.count);
    const { t = 1, beats = 0, lead = 0, isStill = false } = this.step ?? {};
    const beatsLeft = t < lead ? beats * (1 - t / lead) : 0;
    const isMoving = Boolean(this.step) && (!isStill || beatsLeft > 0);
    return {
      now,
      before: isMoving ? this.step.from : now,
      t: isMoving ? during(t, lead, 1) : 1,
      beatsLeft,
      isStill,
      isSlow: this.step?.isSlow ?? true,
      isLast: Boolean(now) && this.count >= this.most,
      dice: now ?? this.stops.get(1) ?? this.idle,
      trail: this.order,
    };
  }

  // The last frame whose dice have landed. The caption uses it, so as not to tell a result early.
  landed() {
    const frame = this.frame();
    const isInTheAir = frame.isSlow && frame.t < (this.scene.landing ?? LANDING);
    return isInTheAir ? { ...frame, now: frame.before, isLast: false, isInTheAir } : frame;
  }
}
