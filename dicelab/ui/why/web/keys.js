// One tab stop for a whole figure, and the arrow keys within it.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// The nearest cell in that direction that can be chosen. It steps over those that are ruled out.
function cellFrom(cell, right, down) {
  const { rows } = cell.closest("table");
  let [row, column] = [cell.parentNode.rowIndex, cell.cellIndex];
  do cell = rows[(row += down)]?.cells[(column += right)];
  while (cell && !cell.dataset.total);
  return cell;
}

export function steer(figure, onReach) {
  const targets = [...figure.querySelectorAll("[data-total]")];
  if (!targets.length) return;
  const first = targets.find((each) => each.dataset.asked) ?? targets[0];
  const rest = (stop) => targets.forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  rest(first);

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
    const next = first.matches("td") ? cellFrom(event.target, right, down) : targets[place + right + down];
    if (!next) return;
    rest(next);
    next.focus();
    onReach(next);
  };
}
