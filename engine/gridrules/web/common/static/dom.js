// Building elements. Text only ever enters the page as text nodes and attribute values.

export const $ = (id) => document.getElementById(id);

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) (element.handlers ??= {})[name] = element[name] = value;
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
  element.replaceChildren(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child !== false && child != null);

/** Like `fill`, but keeps each element that is still there, with its focus, its scrolling and a click under way. */
export function update(element, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const keyOf = (node) => `${node.nodeName} ${node.dataset?.key}`;
  const keys = new Set(wanted.map(keyOf));
  for (const old of [...element.childNodes]) if (!keys.has(keyOf(old))) old.remove();
  wanted.forEach((fresh, place) => {
    const there = element.childNodes[place];
    if (there && keyOf(there) === keyOf(fresh)) assimilate(there, fresh);
    else element.insertBefore(fresh, there ?? null);
  });
  while (element.childNodes.length > wanted.length) element.lastChild.remove();
}

function assimilate(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value } = fresh;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value: text } of fresh.attributes) {
    if (old.getAttribute(name) === text) continue;
    // The page's security policy forbids setting `style` as an attribute.
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else old.setAttribute(name, text);
  }
  for (const name in { ...old.handlers, ...fresh.handlers }) old[name] = fresh.handlers?.[name] ?? null;
  old.handlers = fresh.handlers;
  update(old, [...fresh.childNodes]);
  if (old.matches("input, select") && old.value !== value) old.value = value;
}

/** A picture that the server drew. */
export const parseSvg = (text) =>
  document.importNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement, true);

/** `data-key` tells which button is the same one when the page is drawn again. */
export const button = (key, attributes, ...children) =>
  h("button", { type: "button", "data-key": key, ...attributes }, ...children);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const words = (name) => String(name).replaceAll("_", " ");
export const sentence = (text) => capital(text.trim()).replace(/([^.?!])$/, "$1.");
export const counted = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
export const cities = (number) => counted(number, "city", "cities");
export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

export const option = (value, chosen, label = value) => h("option", { value, selected: value === chosen }, label);

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
