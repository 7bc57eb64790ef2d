// In Present, the type is as large as the screen allows. Every other size follows it.

const SMALLEST = 12;
const LARGEST = 34;
const MARGIN = 20;
const NARROW = 640;

export function fit(root, isPresenting) {
  if (!isPresenting || innerWidth <= NARROW) return root.style.removeProperty("--u");
  if (!root.offsetWidth) return;
  const foot = parseFloat(getComputedStyle(root).getPropertyValue("--foot")) || 0;
  const fits = (size) => {
    root.style.setProperty("--u", `${size}px`);
    const boxes = [root, ...root.querySelectorAll(".figure, .scrolls")];
    const isTooWide = boxes.some((box) => box.scrollWidth > box.clientWidth + 1);
    return !isTooWide && root.getBoundingClientRect().bottom <= innerHeight - foot - MARGIN;
  };
  let [low, high] = [SMALLEST, Math.min(LARGEST, root.offsetWidth / 42)];
  while (high - low > 0.5) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}
