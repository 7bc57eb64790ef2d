// One tab stop for a whole figure, and the arrow keys within it.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function steer(figure, onReach) {
  const targets = [...figure.querySelectorAll("[data-total]")];
  if (!targets.length) return;
  const first = targets.find((each) => each.dataset.asked) ?? targets[0];
  const rest = (stop) => targets.forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  rest(first);
  const columns = first.matches("td") ? first.parentNode.querySelectorAll("[data-total]").length : 1;

  // A tap leaves the focus alone, so that a presenter's clicker still turns the page.
  figure.onmousedown = (event) => event.target.closest("[data-total]") && event.preventDefault();
  figure.onkeydown = (event) => {
    const place = targets.indexOf(event.target);
    const isPress = event.key === "Enter" || event.key === " ";
    if (place < 0 || !(isPress || event.key in STEPS)) return;
    event.preventDefault();
    event.stopPropagation();
    if (isPress) return event.target.click();
    const [right, down] = STEPS[event.key];
    const column = (place % columns) + right;
    const next = targets[place + right + down * columns];
    if (!next || (columns > 1 && (column < 0 || column === columns))) return;
    rest(next);
    next.focus();
    onReach(next);
  };
}
