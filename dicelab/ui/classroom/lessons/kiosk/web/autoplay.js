// What the kiosk does with one screen: it leaves time to read, and plays whatever can be played.

import { visibleStage } from "../dicelab.stage/stages.js";
import { TIMES } from "./times.js";
import { atMost, countdown, now, until } from "./waiting.js";

const SENTENCES = ".st-key-tour_bar .dl, .asked, .about, .answer";
const BELL_MORE = ".st-key-section_bell [data-testid=stNumberInputStepUp]:enabled";
const BELL_DICE = 14; // enough for the shape to show

// `innerText` leaves out the steps that Present hides.
function readingTime() {
  const text = [...document.querySelectorAll(SENTENCES)].map((each) => each.innerText).join(" ");
  return Math.min(TIMES.reading, TIMES.word * text.trim().split(/\s+/).length);
}

export function* playScreen({ view, mayRoll }, isReady) {
  if (view === "guess") {
    return yield* countdown(readingTime() + TIMES.thinking, (left) => `or see the answer in ${left} s`);
  }
  const readBy = now() + readingTime() + (view === "why" ? TIMES.studying : 0);
  yield* countdown(TIMES.beforeRolling);
  if (mayRoll) yield* roll(isReady);
  if (view === "why") yield* addDiceToTheBell(isReady);
  yield* countdown(Math.max(TIMES.afterRolling, readBy - now()), (left) => `or move on in ${left} s`);
}

// A choice gives the stage a new scene and playback, so neither is kept across a wait.
function* roll(isReady) {
  const stage = visibleStage();
  if (!stage?.playback.most) return;
  const isStill = () => !stage.playback?.isBusy();
  if (stage.playback.isOver()) stage.act("again");
  else if (!stage.playback.count) stage.scene.autoplay?.before?.();
  yield* until(isReady);
  if (!stage.playback) return;
  stage.act("play", stage.scene.autoplay?.rolls);
  yield* atMost(TIMES.rolling, isStill);
  if (!isStill()) hurryToTheEnd(stage);
  yield* atMost(TIMES.finishing, isStill);
  pause();
  yield* until(isReady);
  const frame = stage.playback?.frame();
  if (frame?.now && stage.scene.autoplay?.after) {
    stage.scene.autoplay.after(frame);
    yield* countdown(TIMES.afterRolling);
  }
}

// To stop wherever the time ran out would give the server new rolls to cache on every lap.
function hurryToTheEnd(stage) {
  const { goal, queuedTo } = stage.playback;
  if (stage.scene.isShort) stage.controls.speed = "fast";
  else stage.act("roll", goal - queuedTo);
}

// It has no stage: its picture moves as dice are added.
function* addDiceToTheBell(isReady) {
  for (let added = 0; added < BELL_DICE; added += 1) {
    const more = document.querySelector(BELL_MORE);
    if (!more) return;
    more.click();
    yield* countdown(TIMES.adding);
    yield* until(isReady);
  }
}

// A visitor's touch on Pause is left to pause by itself, or its click would start Play again.
export function pause(event) {
  const stage = visibleStage();
  if (!stage) return;
  stage.controls.speed = "normal";
  const isOnPause = event?.type === "pointerdown" && event.composedPath().includes(stage.controls.play);
  if (stage.playback.isPlaying && !isOnPause) stage.act("play");
}
