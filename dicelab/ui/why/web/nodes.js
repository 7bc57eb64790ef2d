// Builds what nodes.py sends. A string is always text, so a visitor's words never become markup.

const SVG = "http://www.w3.org/2000/svg";
const DRAWN = new Set(["svg", "line", "path"]);

function built(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, ...children] = node;
  const made = DRAWN.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return fill(made, children);
}

export function fill(parent, nodes) {
  parent.replaceChildren(...nodes.map(built));
  return parent;
}
