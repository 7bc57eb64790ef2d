// A phone in a room: shows what the server last said, with the taps that are on their way.

import { repeatIfLost, roundTrip } from "../dicelab.host/channel.js";
import { component } from "../dicelab.host/component.js";
import { answerScreen, codeScreen, guessScreen, make, rollScreen } from "./screens.js";

// Milliseconds between messages. A busy server is sent fewer, each with more taps, so that it has
// time left for the presenter's chart.
const gap = () => Math.min(2000, Math.max(500, 8 * roundTrip()));
const TOKEN = "dicelab.phone";
// Set here, since Python would have to send it again at every tap.
const NO_FRAME = `[data-testid=stHeader], [data-testid=stSidebar], .st-key-channel, .st-key-reply { display: none !important }
.stMain .stMainBlockContainer { padding: 0.8rem 1rem 2rem }`;

function randomId() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 12) * 2 ** 32 + low;
}

class Phone {
  constructor(parent) {
    this.token = localStorage.getItem(TOKEN) ?? [randomId(), randomId(), randomId()].join("");
    localStorage.setItem(TOKEN, this.token);
    this.told = {};
    this.status = make("span");
    this.problem = make("p", { className: "problem", role: "alert" });
    this.body = make("div", { className: "screen" });
    const top = make("p", { className: "top" }, make("b", {}, "dicelab"), this.status);
    this.root = parent.appendChild(make("div", { className: "phone" }, top, this.problem, this.body));
    this.style = make("style", {}, NO_FRAME);
  }

  hear(told, link) {
    document.head.append(this.style);
    const isAnswer = link.done !== this.link?.done;
    if (isAnswer || told.problem || told.view?.round !== this.told.view?.round) {
      this.problem.textContent = told.problem ?? "";
    }
    Object.assign(this, { told, link });
    // A server that has restarted, or has forgotten this session, does not know this phone yet.
    if (told.isJoining && link.isCurrent()) this.join(told.code);
    if (!link.isCurrent()) repeatIfLost();
    this.draw();
  }

  join(code) {
    this.link.send({ token: this.token, code });
  }

  // A tap is [id, round, kind, value, pile]. By its id a room counts it once, whatever the session.
  tap(round, kind, value = 0, pile = 0) {
    const tap = [randomId(), round, kind, value, pile];
    this.link.send({ token: this.token, code: this.told.code, tap }, { gap: gap(), outlastsTab: true });
    this.draw();
  }

  screenFor(view) {
    const tap = (...what) => this.tap(view.round, ...what);
    if (!view) return ["code", () => codeScreen(this.told.code, (code) => this.join(code))];
    if (view.piles) return [`roll ${view.round}`, () => rollScreen(view, tap)];
    if (view.answer) return [`answer ${view.round} ${view.guess}`, () => answerScreen(view)];
    return [`guess ${view.round}`, () => guessScreen(view, tap)];
  }

  draw() {
    const { view, isJoining } = this.told;
    if (isJoining) {
      this.status.textContent = "Joining…";
      return;
    }
    const [name, build] = this.screenFor(view);
    if (name !== this.screen?.name) {
      this.screen = { name, ...build() };
      this.body.replaceChildren(...this.screen.nodes);
    }
    const taps = this.link.waiting().flatMap(({ tap }) => (tap ? [tap] : []));
    const notes = view ? [`Room ${view.code}`, `you are phone ${view.phone}`] : [];
    if (view?.isLocked) notes.push("locked");
    if (taps.length > 3) notes.push(`${taps.length} taps to send`);
    this.status.textContent = notes.join(" · ");
    this.body.inert = Boolean(view?.isLocked && !view.answer);
    this.screen.update(view, taps.filter(([, round]) => round === view.round));
  }
}

export default component((parent, data, link) => {
  parent.phone ??= new Phone(parent);
  parent.phone.hear(data, link);
  return () => parent.phone.style.remove();
});
