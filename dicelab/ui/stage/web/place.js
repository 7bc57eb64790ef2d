// Lays one of a scene's own elements over a box of the canvas.

export function place(node, { x, y, width, height }, { unit }) {
  const [left, top, wide, tall] = [x, y, width, height].map((length) => `${length * unit}px`);
  Object.assign(node.style, { left, top, width: wide, height: tall });
}
