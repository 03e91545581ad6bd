// Building elements. Text only ever enters the page as text nodes and attribute values.

/** @type {(id: string) => any} */
export const $ = (id) => document.getElementById(id);

/** The event handlers that an element was built with, so that `update` can replace them. */
const handlersOf = new WeakMap();

function attributeText(value) {
  if (Array.isArray(value)) return value.filter(Boolean).join(" ");
  return value === true ? "" : value;
}

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) {
      element[name] = value;
      handlersOf.set(element, { ...handlersOf.get(element), [name]: value });
    } else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, attributeText(value));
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

const kindOf = (node) => `${node.nodeName} ${node.dataset?.key}`;

/**
 * Like `fill`, but keeps each element that is still there, with its focus, its scrolling and a click under way.
 * Siblings are told apart by their tag and `data-key`, and then by their order.
 */
export function update(element, ...children) {
  const unused = grouped(element.childNodes, kindOf);
  const pairs = present(children)
    .map((child) => (child instanceof Node ? child : new Text(child)))
    .map((fresh) => ({ fresh, old: unused.get(kindOf(fresh))?.shift() }));
  for (const old of [...unused.values()].flat()) old.remove();
  let next = element.firstChild;
  for (const { fresh, old } of pairs) {
    // To move an element would take its focus, so those in its way are taken out, to be put back in their turn.
    while (old?.parentNode === element && next !== old) {
      next = next.nextSibling;
      next.previousSibling.remove();
    }
    if (old && old === next) next = next.nextSibling;
    else element.insertBefore(old ?? fresh, next);
    if (old && old !== fresh) assimilate(old, fresh);
  }
}

function assimilate(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value, checked } = fresh;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value: text } of fresh.attributes) {
    if (old.getAttribute(name) === text) continue;
    // The page's security policy forbids setting `style` as an attribute.
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else old.setAttribute(name, text);
  }
  const handlers = handlersOf.get(fresh);
  for (const name in { ...handlersOf.get(old), ...handlers }) old[name] = handlers?.[name] ?? null;
  handlersOf.set(old, handlers);
  update(old, [...fresh.childNodes]);
  if (old.matches("input, select, textarea") && old.value !== value) old.value = value;
  if (old.checked !== checked) old.checked = checked;
}

/** A picture that the server drew. */
export const parseSvg = (text) =>
  document.importNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement, true);

/** `data-key` tells which button is the same one when the page is drawn again. Without children, it is the text too. */
export const button = (key, attributes, ...children) =>
  h("button", { type: "button", "data-key": key, ...attributes }, children.length ? children : key);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const words = (name) => String(name).replaceAll("_", " ");
export const sentence = (text) => capital(text.trim()).replace(/([^.?!])$/, "$1.");
export const counted = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
export const cities = (number) => counted(number, "city", "cities");
export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

export const option = (value, chosen, label = value) => h("option", { value, selected: value === chosen }, label);

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
