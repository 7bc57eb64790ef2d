// A phone's screens. Each gives its nodes, and a function that brings them up to date in place,
// so that no button is replaced under a finger.

export function make(name, properties = {}, ...children) {
  const node = Object.assign(document.createElement(name), properties);
  node.append(...children);
  return node;
}

const button = (label, onclick, className = "") =>
  make("button", { type: "button", onclick, className }, label);

export function codeScreen(code, join) {
  const box = make("input", { value: code, maxLength: 12, autocapitalize: "characters" });
  Object.assign(box, { autocomplete: "off", spellcheck: false, className: "code" });
  const form = make("form", {}, make("label", {}, "Type the code on the presenter's screen", box));
  form.append(make("button", { className: "main" }, "Join"));
  form.onsubmit = (event) => {
    event.preventDefault();
    join(box.value);
  };
  return { nodes: [make("h1", {}, "Join a room"), form], update() {} };
}

export function pauseScreen() {
  const words = make("p", {}, "You are still in the room. The next question will appear here.");
  return { nodes: [make("h1", {}, "Look at the presenter's screen"), words], update() {} };
}

const written = (view, guess) => view.options[guess] ?? `${guess.toLocaleString("en")}${view.unit}`;

function latestGuess(view, taps) {
  return taps.findLast(([, , kind]) => kind === "guess")?.[3] ?? view.guess;
}

function options(view, tap) {
  const buttons = view.options.map((words, place) => button(words, () => tap("guess", place)));
  return {
    node: make("div", { className: view.options.length > 4 ? "keys" : "choices" }, ...buttons),
    show: (guess) => buttons.forEach((each, place) => (each.ariaPressed = place === guess)),
  };
}

function amount(view, tap) {
  const { low, high } = view;
  const slider = make("input", { type: "range", min: low, max: high, ariaLabel: "Your guess" });
  slider.value = view.guess ?? Math.floor((low + high) / 2);
  const shown = make("output");
  slider.oninput = () => (shown.value = written(view, slider.valueAsNumber));
  slider.oninput();
  const step = (label, name, by) =>
    Object.assign(button(label, () => (slider.stepUp(by), slider.oninput())), { ariaLabel: name });
  const row = make("div", { className: "amount" }, step("−", "Lower", -1), shown, step("+", "Higher", 1));
  const send = button("Send my guess", () => tap("guess", slider.valueAsNumber), "main");
  return { node: make("div", { className: "choices" }, row, slider, send), show() {} };
}

export function guessScreen(first, tap) {
  const input = (first.options.length ? options : amount)(first, tap);
  const status = make("p", { role: "status" });
  return {
    nodes: [make("h1", {}, first.words), make("p", {}, first.about), input.node, status],
    update(view, taps) {
      const guess = latestGuess(view, taps);
      input.show(guess);
      if (guess === null) status.textContent = "";
      else if (taps.length) status.textContent = "Sending…";
      else status.textContent = `Your guess is in: ${written(view, guess)}. You can still change it.`;
    },
  };
}

export function answerScreen(view) {
  const card = (label, value) => make("p", { className: "card" }, label, make("strong", {}, value));
  const guess = view.guess === null ? "none" : written(view, view.guess);
  const cards = [card("Your guess", guess), card("The answer", view.answer)];
  return { nodes: [make("h1", {}, view.words), ...cards, make("p", {}, view.explanation)], update() {} };
}

function smallChart(outcomes, whose) {
  const caption = make("figcaption");
  const bars = outcomes.map(() => make("i"));
  const plot = make("div", { className: "bars", role: "img" }, ...bars);
  const named = outcomes.length <= 6 ? outcomes : [outcomes[0], outcomes.at(-1)];
  const axis = make("div", { className: "axis" }, ...named.map((each) => make("span", {}, each)));
  axis.classList.toggle("whole", named === outcomes);
  return {
    node: make("figure", {}, caption, plot, axis),
    show(counts) {
      const total = counts.reduce((a, b) => a + b);
      caption.textContent = `${whose}: ${total.toLocaleString("en")}`;
      plot.ariaLabel = outcomes.map((outcome, place) => `${outcome}: ${counts[place]}`).join(", ");
      const top = Math.max(4, ...counts);
      bars.forEach((bar, place) => (bar.style.height = `${(100 * counts[place]) / top}%`));
    },
  };
}

function pilePart({ name, colour, outcomes }, pile, tap) {
  const keys = outcomes.map((outcome, place) => button(outcome, () => tap("roll", place, pile)));
  const [mine, all] = [smallChart(outcomes, "Your rolls"), smallChart(outcomes, "Everyone's")];
  const isWordy = outcomes.some((outcome) => outcome.length > 4);
  const node = make("section", { ariaLabel: name });
  node.style.setProperty("--colour", colour);
  node.append(make("div", { className: `keys coloured${isWordy ? " wordy" : ""}` }, ...keys));
  node.append(make("div", { className: "charts" }, mine.node, all.node));
  function show(own, everyone) {
    mine.show(own);
    all.show(everyone);
  }
  return { node, show };
}

// For each pile, this phone's counts and everyone's, as they will be once its taps have arrived.
// A receipt numbers the outcomes through one pile after another: see `Entry` in rooms/round.py.
function countsAfter({ piles, receipt: [record], round }, taps) {
  const counted = record.at(-1)[round]?.[1] ?? [];
  const starts = piles.map((_, place) => piles.slice(0, place).flatMap((pile) => pile.outcomes).length);
  const rolls = [...counted];
  for (const [, , kind, value, pile] of taps) {
    if (kind === "roll") rolls.push(starts[pile] + value);
    else if (kind === "undo") rolls.pop();
  }
  const [before, after] = [counted, rolls].map((list) => {
    const times = piles.flatMap((pile) => pile.outcomes.map(() => 0));
    for (const number of list) times[number] += 1;
    return times;
  });
  return piles.map(({ all }, pile) => {
    const own = all.map((_, place) => after[starts[pile] + place]);
    return [own, all.map((times, place) => times + own[place] - before[starts[pile] + place])];
  });
}

export function rollScreen(first, tap) {
  const parts = first.piles.map((pile, place) => pilePart(pile, place, tap));
  const tabs = first.piles.map(({ name }, place) => button(name, () => choose(place)));
  function choose(chosen) {
    parts.forEach(({ node }, place) => (node.hidden = place !== chosen));
    tabs.forEach((tab, place) => (tab.ariaPressed = place === chosen));
  }
  choose(0);
  const chooser = make("div", { className: "tabs", hidden: tabs.length < 2 }, ...tabs);
  const undo = button("Undo my last roll", () => tap("undo"), "quiet");
  const words = [make("h1", {}, first.words), make("p", {}, first.about)];
  return {
    nodes: [...words, chooser, ...parts.map(({ node }) => node), undo],
    update: (view, taps) => countsAfter(view, taps).forEach((counts, place) => parts[place].show(...counts)),
  };
}
