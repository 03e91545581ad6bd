// Building elements. Text only ever enters the page as text nodes and attribute values.

export const $ = (id) => document.getElementById(id);

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else
      element.setAttribute(name, Array.isArray(value) ? value.filter(Boolean).join(" ") : value === true ? "" : value);
  }
  return fill(element, children);
}

export const h = (tag, attributes = {}, ...children) => dress(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replace the children. `false`, `null` and `undefined` stand for nothing. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return element;
}

/** A picture that the server drew. */
export const parseSvg = (text) =>
  document.importNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement, true);

/** `data-key` lets the focus return to the same button after the page is drawn again. */
export const button = (key, attributes, ...children) =>
  h("button", { type: "button", "data-key": key, ...attributes }, ...children);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const words = (name) => String(name).replaceAll("_", " ");
export const sentence = (text) => capital(text.trim()).replace(/([^.?!])$/, "$1.");
export const counted = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
export const cities = (number) => counted(number, "city", "cities");
export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
