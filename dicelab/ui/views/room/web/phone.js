// A phone in a room: shows what the server last said, with the taps that are on their way.

import { repeatIfLost, roundTrip } from "../dicelab.host/channel.js";
import { component } from "../dicelab.host/component.js";
import { watchConnection } from "./connection.js";
import { forgetOldRooms, idOf, Log, token } from "./log.js";
import { answerScreen, codeScreen, guessScreen, make, pauseScreen, rollScreen } from "./screens.js";

// Milliseconds between messages. A busy server is sent fewer, each with more taps, so that it has
// time left for the presenter's chart.
const gap = () => Math.min(2000, Math.max(500, 8 * roundTrip()));
// Set here, since Python would have to send it again at every tap.
const NO_FRAME = `[data-testid=stHeader], [data-testid=stSidebar], .st-key-channel, .st-key-reply { display: none !important }
.stMain .stMainBlockContainer { padding: 0.8rem 1rem 2rem }`;
const OFFLINE = "No connection for now. Keep this page open: your taps will be sent when it is back.";
const LOCKED = "The presenter has locked the room, so nothing can be entered for now.";

class Phone {
  constructor(parent, limit) {
    forgetOldRooms(limit.hours);
    this.clockAhead = -Infinity; // how far the server's clock is ahead of this phone's
    this.sentReceipt = 0; // the last tap that it covered
    this.status = make("span");
    this.notice = make("p", { className: "notice", role: "status" });
    this.problem = make("p", { className: "problem", role: "alert" });
    this.body = make("div", { className: "screen" });
    const top = make("p", { className: "top" }, make("b", {}, "dicelab"), this.status);
    this.root = parent.appendChild(make("div", { className: "phone" }, top, this.notice, this.problem, this.body));
    this.style = make("style", {}, NO_FRAME);
    watchConnection((isLost) => this.setOffline(isLost));
  }

  hear(told, link) {
    document.head.append(this.style);
    const { view } = told;
    const log = new Log(view?.id ?? (told.id || idOf(told.code)));
    if (told.hasEnded) log.keepEnding(told.code, told.problem);
    // A server that has restarted does not know that the room has ended.
    const { ending } = log.kept;
    if (ending && !view) told = { ...told, problem: ending, hasEnded: true, isJoining: false, isAway: false };
    const isNews = link.done !== this.link?.done || ["round", "isLocked"].some((key) => view?.[key] !== this.view?.[key]);
    const isNotice = told.isAway || told.hasEnded || told.problem === view?.notice;
    if (isNews || isNotice || told.problem) this.problem.textContent = isNotice ? "" : (told.problem ?? "");
    // While the room is away, the last question stays, and taps are kept for its return.
    const isStaying = (told.isJoining || told.isAway) && this.view?.id === log.id;
    Object.assign(this, { told, link, log, view: isStaying ? this.view : view });
    if (view) {
      this.clockAhead = Math.max(this.clockAhead, view.now - Date.now());
      log.keepReceipt(view);
    }
    // Another tab may have left a receipt that this server has not seen.
    const hasReceipt = log.kept.lastTap > Math.max(view?.lastTap, this.sentReceipt);
    const hasMore = view && (hasReceipt || log.tapsAfter(view.lastTap).length);
    if (!link.isCurrent()) repeatIfLost();
    else if (told.isJoining || hasMore) this.send(told.code, log, hasMore ? gap() : 0);
    this.draw();
  }

  setOffline(isOffline) {
    if (isOffline === Boolean(this.isOffline)) return;
    this.isOffline = isOffline;
    this.draw();
  }

  send(code, log, pause) {
    const { receipt, lastTap } = log.kept;
    const taps = log.tapsAfter(lastTap).slice(0, this.told.limit.taps);
    this.sentReceipt = lastTap;
    this.link.send({ token, code, id: log.id, receipt, taps }, { isSnapshot: true, gap: pause });
  }

  tap(round, kind, value = 0, pile = 0) {
    this.log.addTap(Date.now() + this.clockAhead, round, kind, value, pile);
    if (this.told.view) this.send(this.told.code, this.log, gap());
    this.draw();
  }

  screenFor(view) {
    const tap = (...what) => this.tap(view.round, ...what);
    const join = (typed) => this.send(typed, new Log(idOf(typed.trim().toUpperCase())));
    const { code, hasEnded } = this.told;
    if (!view) return [`code ${Boolean(hasEnded)}`, () => codeScreen(hasEnded ? "" : code, join)];
    if (!view.round) return ["pause", pauseScreen];
    if (view.piles) return [`roll ${view.round}`, () => rollScreen(view, tap)];
    if (view.answer) return [`answer ${view.round} ${view.guess}`, () => answerScreen(view)];
    return [`guess ${view.round}`, () => guessScreen(view, tap)];
  }

  noticeFor(view, taps) {
    const { isAway, hasEnded, problem } = this.told;
    if (this.isOffline && view) return OFFLINE;
    if (isAway || hasEnded) return problem;
    return [!taps.length && view?.notice, view?.isLocked && LOCKED].filter(Boolean).join(" ");
  }

  draw() {
    const { view } = this;
    if (this.told.isJoining && !view) {
      this.status.textContent = "Joining…";
      return;
    }
    const [name, build] = this.screenFor(view);
    if (name !== this.screen?.name) {
      this.screen = { name, ...build() };
      this.body.replaceChildren(...this.screen.nodes);
    }
    const taps = view ? this.log.tapsAfter(view.lastTap) : [];
    const notes = view ? [`Room ${view.code}`, `you are phone ${view.phone}`] : [];
    if (taps.length > 3) notes.push(`${taps.length} taps to send`);
    this.status.textContent = notes.join(" · ");
    const notice = this.noticeFor(view, taps);
    if (notice !== this.notice.textContent) this.notice.textContent = notice; // or it is read out again
    this.body.inert = Boolean(view?.isLocked && view.round && !view.answer);
    this.screen.update(view, taps.filter(([, round]) => round === view.round));
  }
}

export default component((parent, data, link) => {
  parent.phone ??= new Phone(parent, data.limit);
  parent.phone.hear(data, link);
  return () => parent.phone.style.remove();
});
