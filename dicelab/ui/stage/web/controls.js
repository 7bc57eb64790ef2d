// The buttons, the count, the caption, and what a screen reader is told.

import { button, element, figure, set, several } from "./dom.js";

const JUMPS = [100, 1000];
const SPEEDS = { slow: "Slow", normal: "Normal", fast: "Fast" };

export class Controls {
  constructor(press) {
    this.roll = button("roll main", () => press("roll", 1), "Roll");
    this.play = button("play", () => press("play"), "Play");
    this.jumps = JUMPS.map((more) => button("jump", () => press("roll", more), `+${figure(more)}`));
    this.again = button("again", () => press("again"), element("span", "", "Start again"));
    this.speeds = element("select", "speed");
    this.speeds.ariaLabel = "Speed";
    for (const [value, name] of Object.entries(SPEEDS)) this.speeds.add(new Option(name, value));
    this.speed = "normal";
    this.count = element("strong", "count");
    this.caption = element("span", "caption");
    this.status = element("p", "unseen");
    this.status.role = "status";
    const buttons = [this.roll, this.play, ...this.jumps, this.speeds, this.again];
    this.buttons = element("div", "buttons", ...buttons);
    const words = element("div", "words", element("p", "", this.count, " ", this.caption));
    this.root = element("div", "bar", element("div", "controls", this.buttons, words), this.status);
  }

  get speed() {
    return this.speeds.value;
  }

  set speed(name) {
    this.speeds.value = name;
  }

  // While a guess is awaited, that is the obvious move, and Roll is not filled.
  show(playback, scene, isGuessing) {
    const unit = scene.unit ?? "roll";
    const landed = playback.landed();
    const isOver = playback.isOver();
    set(this.root, "hidden", !playback.most && !playback.problem);
    this.roll.classList.toggle("main", !isGuessing && !scene.hasOwnMove && !(scene.isShort && isOver));
    // These mean nothing before the first roll. They stay after "Start again", which has the focus.
    const hasRolled = Boolean(playback.wasTouched || playback.count);
    for (const each of [this.speeds, this.again]) set(each, "hidden", !hasRolled);
    this.count.classList.toggle("unseen", !hasRolled);
    set(this.play, "textContent", playback.isPlaying ? "Pause" : "Play");
    this.play.classList.toggle("playing", playback.isPlaying);
    // Not `disabled`, which would drop the keyboard's focus.
    for (const each of [this.roll, this.play, ...this.jumps]) {
      set(each, "ariaDisabled", String(isOver));
    }
    this.jumps.forEach((jump, place) => {
      set(jump, "hidden", Boolean(scene.isShort) || !hasRolled);
      set(jump, "ariaLabel", `+${several(JUMPS[place], unit)}`);
    });
    const count = several(landed.now?.n ?? 0, unit);
    const caption = playback.problem ?? scene.say(landed) + limitNote(playback, scene, unit);
    set(this.count, "textContent", count);
    set(this.caption, "textContent", caption);
    this.root.classList.toggle("wordy", Boolean(playback.problem || limitNote(playback, scene, unit)));
    this.caption.classList.toggle("old", Boolean(landed.isInTheAir));
    if (playback.wasTouched && !landed.isInTheAir && (!playback.isBusy() || landed.isSlow)) {
      set(this.status, "textContent", `${count}. ${caption}`);
    }
  }
}

function limitNote(playback, scene, unit) {
  if (scene.isShort || !playback.isOver()) return "";
  const limit = ` The limit here is ${several(playback.most, unit)}`;
  return playback.asked > playback.most
    ? `${limit}, so the link’s ${figure(playback.asked)} are not all rolled.`
    : `${limit}. Start again to go on.`;
}
