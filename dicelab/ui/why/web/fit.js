// In Present, the type is as large as the screen allows. Every other size follows it.

const SMALLEST = 12;
const LARGEST = 34;
const MARGIN = 20;
const LEAST_EM_ACROSS = 42;
const NARROW = 640;

export function fit(root, isPresenting, mayGrow) {
  if (!isPresenting || innerWidth <= NARROW) return root.style.removeProperty("--u");
  if (!root.offsetWidth) return;
  const foot = parseFloat(getComputedStyle(root).getPropertyValue("--foot")) || 0;
  const fits = (size) => {
    root.style.setProperty("--u", `${size}px`);
    const boxes = [root, ...root.querySelectorAll(".figure, .scrolls")];
    const isTooWide = boxes.some((box) => box.scrollWidth > box.clientWidth + 1);
    return !isTooWide && root.getBoundingClientRect().bottom <= innerHeight - foot - MARGIN;
  };
  const now = parseFloat(getComputedStyle(root).fontSize);
  if (!mayGrow && fits(now)) return;
  let [low, high] = [SMALLEST, mayGrow ? Math.min(LARGEST, root.offsetWidth / LEAST_EM_ACROSS) : now];
  while (high - low > 0.5) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}
