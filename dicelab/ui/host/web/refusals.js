// A number box keeps a number that is out of range to itself, and the server never hears of it.
// So it is here that the range is named, a mend is offered, and the old answer is dimmed.

const notes = new Map(); // by box: { note, settings }
const BOXES = ".stNumberInput input";

const isFraction = (box) => !Number.isInteger(Number(box.value));
const made = (name, properties) => Object.assign(document.createElement(name), properties);
const written = (number) => Number(number).toLocaleString("en");
const settingsNow = () => location.search.replace(/&(rolled|open)=[^&]*/g, "");

// As if typed. An empty box goes back to the number that the page has.
function enter(box, text) {
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(box, text);
  box.dispatchEvent(new Event("input", { bubbles: true }));
  setTimeout(() => box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true })));
}

function mend(box, words, text) {
  function onclick() {
    box.focus({ preventScroll: true });
    enter(box, text);
  }
  return made("button", { type: "button", textContent: words, onclick });
}

function explain(box) {
  const { rangeOverflow: isHigh, rangeUnderflow: isLow } = box.validity;
  const nearest = isHigh ? box.max : isLow ? box.min : Math.round(box.value);
  const fault = isHigh ? "too high" : isLow ? "too low" : "not a whole number";
  const name = box.ariaLabel.replace(/, typed$/, "");
  const range = `“${name}” goes from ${written(box.min)} to ${written(box.max)}`;
  const problem = made("div", { className: "problem" });
  problem.append(
    made("p", { textContent: `That is ${fault}: ${range}. The last good answer is shown.` }),
    mend(box, `Change it to ${written(nearest)}`, nearest),
    mend(box, "Put it back", ""),
  );
  const note = made("div", { className: "dl refusal" });
  note.append(problem);
  (box.closest('[width="448px"] > .stVerticalBlock') ?? box.closest(".stNumberInput")).append(note);
  notes.set(box, { note, settings: settingsNow() });
}

function review() {
  const isRefused = (box) => box.ariaInvalid === "true" || (box.dataset.fraction && isFraction(box));
  const refused = [...document.querySelectorAll(BOXES)].filter(isRefused);
  for (const [box, { note }] of notes) {
    if (refused.includes(box)) continue;
    note.remove();
    notes.delete(box);
  }
  for (const box of refused) if (!notes.has(box)) explain(box);
  // A part that holds the note is not dimmed, or the note would be too.
  for (const part of document.querySelectorAll(".st-key-answer, .st-key-more")) {
    const isDimmed = refused.length > 0 && !refused.some((box) => part.contains(box));
    part.toggleAttribute("data-dimmed", isDimmed);
  }
}

// Streamlit would cut a fraction down to a whole number, so it is not told of one.
function keepFraction(event) {
  const box = event.target;
  if (!box.matches?.(BOXES) || !isFraction(box) || (event.key && event.key !== "Enter")) return;
  event.stopPropagation();
  box.dataset.fraction = "refused";
  review();
}
for (const type of ["keydown", "focusout"]) addEventListener(type, keepFraction, true);
addEventListener("input", ({ target }) => {
  if (!target.dataset?.fraction) return;
  delete target.dataset.fraction;
  review();
});

new MutationObserver(review).observe(document.body, { subtree: true, attributeFilter: ["aria-invalid"] });

// Once the visitor has moved on, as by the slider or an example, the box follows the page again.
addEventListener("dicelab:run", () => {
  if (notes.size === 0) return;
  review();
  for (const [box, { settings }] of notes) if (settings !== settingsNow()) enter(box, "");
});
