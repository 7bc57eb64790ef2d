// Elements are built from nodes and plain text, so a visitor's words never become markup.

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function button(className, onPress, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.onclick = onPress;
  return made;
}

// Writing the same thing again would lay the page out, and make a screen reader repeat it.
export function set(target, property, value) {
  if (target[property] !== value) target[property] = value;
}

const GROUPED = new Intl.NumberFormat("en-US");

export const figure = (number) => GROUPED.format(number).replace("-", "−");
export const several = (count, thing) => `${figure(count)} ${thing}${count === 1 ? "" : "s"}`;
