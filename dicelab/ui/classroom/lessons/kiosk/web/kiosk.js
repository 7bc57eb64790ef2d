// The kiosk's clock. It plays the lesson, gives way to a visitor, and starts again when left idle.
//
// What it is doing is a generator, which is resumed at each tick and yields the words for the sign.
// To give way is to drop that generator, so there is never a timer or a request left to cancel.

import { place } from "../dicelab.host/address.js";
import { repeatIfLost } from "../dicelab.host/channel.js";
import { element, set } from "../dicelab.stage/dom.js";
import { visibleStage } from "../dicelab.stage/stages.js";
import { pause, playScreen } from "./autoplay.js";
import { HOW_TO_END, endWhenHeld } from "./ending.js";
import { RECONNECTED, STUCK, TIMES } from "./times.js";
import { countdown, now, until } from "./waiting.js";

const TICK = 100; // milliseconds
const TOUCHES = ["pointerdown", "click", "keydown", "wheel"];
const STIRRINGS = ["pointermove", "pointerup", "touchmove", "input"]; // of a visitor who is there
const INVITATION = "Touch to try it yourself";

const isConnected = () =>
  document.querySelector("[data-testid=stApp]").dataset.testConnectionState === "CONNECTED";
const isDrawn = () => document.documentElement.dataset.ready === "true";
const isReady = () => isConnected() && isDrawn() && !document.hidden;
// Not whether the sign is drawn: after a restart, a run may come before the lesson is back.
const isLooping = () => new URLSearchParams(place().query).get("loop") === "1";

export class Kiosk {
  constructor() {
    [this.headline, this.detail] = [element("strong", ""), element("span", "")];
    this.sign = element("p", "sign", this.headline, this.detail);
    this.stopping = new AbortController();
    const options = { capture: true, passive: true, signal: this.stopping.signal };
    for (const type of TOUCHES) addEventListener(type, (event) => this.giveWay(event), options);
    for (const type of STIRRINGS) addEventListener(type, (event) => this.stayAway(event), options);
    addEventListener("visibilitychange", () => this.keepAwake(), options);
    addEventListener("dicelab:run", () => isLooping() || this.stop(), options);
    endWhenHeld(this.sign, options);
    this.keepAwake();
    this.task = this.play();
    this.healthyAt = now();
    this.clock = setInterval(() => this.tick(), TICK);
  }

  get isOn() {
    return !this.stopping.signal.aborted;
  }

  show(parent, data, link) {
    Object.assign(this, { data, link });
    if (this.sign.parentNode !== parent) parent.append(this.sign);
  }

  tick() {
    if (this.isBroken() && !this.isVisited) return this.reload();
    if (this.data.hasRoom) {
      this.task = this.play();
      return this.say("Paused: a room is open", HOW_TO_END);
    }
    const detail = this.task.next().value;
    this.say(this.isVisited ? "Your turn" : INVITATION, isConnected() ? detail : "Waiting for the connection");
  }

  // A script that could not be fetched while the line was down is never asked for again.
  isBroken() {
    if (!isConnected()) this.lostAt = now();
    if (isDrawn() || !isConnected() || document.hidden) this.healthyAt = now();
    return now() - this.lostAt > RECONNECTED || now() - this.healthyAt > STUCK;
  }

  say(headline, detail = "") {
    set(this.headline, "textContent", headline);
    set(this.detail, "textContent", detail);
    this.sign.classList.toggle("inviting", headline === INVITATION);
  }

  *play() {
    this.isVisited = false;
    for (;;) {
      yield* until(isReady);
      const { data } = this;
      if (data.view) yield* playScreen(data, isReady);
      yield* this.ask(data.place);
    }
  }

  // Only when the last request has been answered, so that none pile up while the line is down.
  *ask(what) {
    yield* until(isReady);
    this.link.send(what);
    repeatIfLost();
    yield* until(isReady);
  }

  giveWay(event) {
    if (!event.isTrusted) return; // it is one of the kiosk's own presses
    if (!this.isVisited) pause(event);
    this.isVisited = true;
    this.stayAway(event);
  }

  stayAway(event) {
    if (this.isVisited && event.isTrusted) this.task = this.startAgainWhenIdle();
  }

  // A reload is the one way to be rid of everything: menus, dialogs, guesses, typed text and Undo.
  *startAgainWhenIdle() {
    const touchedAt = now();
    const isAway = () => now() - touchedAt > (visibleStage()?.playback.isBusy() ? TIMES.watching : TIMES.idle - TIMES.warning);
    yield* until(() => isAway() && !document.querySelector(":active"), HOW_TO_END);
    yield* countdown(TIMES.warning, (left) => `Starting again in ${left} s. Touch to stay`);
    this.isVisited = false;
    yield* this.ask("start");
    this.reload();
  }

  reload() {
    this.stop();
    location.reload();
  }

  // The browser drops the lock whenever the tab is hidden, and may refuse it to a frame.
  async keepAwake() {
    if (document.hidden) return;
    this.wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (!this.isOn) this.wakeLock?.release();
  }

  stop() {
    clearInterval(this.clock);
    this.stopping.abort();
    this.wakeLock?.release();
  }
}
