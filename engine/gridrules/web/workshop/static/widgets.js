// What every screen is built from. A screen is a function from its data to fresh elements, which `update` lays over
// those on the page. So nothing may hold on to an element: what has been typed is kept in fields.js.

import { button, h } from "../../common/static/dom.js";

export const primary = (key, attributes, ...children) => button(key, { class: "primary", ...attributes }, ...children);
export const linkButton = (key, attributes, ...children) => button(key, { class: "link", ...attributes }, ...children);
export const note = (...children) => h("p", { class: "note" }, ...children);
export const warning = (...children) => h("p", { class: "warning" }, ...children);
export const row = (...children) => h("div", { class: "row" }, ...children);
export const stack = (...children) => h("div", { class: "stack" }, ...children);
export const labelled = (text, control) =>
  h("label", { class: "field", "data-key": text }, h("span", {}, text), control);

export const panel = (title, ...children) =>
  h("section", { class: "panel", "data-key": title }, title && h("h3", {}, title), ...children);

/** A screen that starts with its title, and with what to do on it. */
export function page(title, advice, ...children) {
  const heading = h("div", { class: "heading" }, h("h2", {}, title), h("p", {}, advice));
  return h("div", { class: "page", "data-key": title }, heading, ...children);
}

export function bullets(items) {
  const lines = items.map((item) => h("li", {}, item));
  return h("ul", { class: "bullets" }, lines);
}

/** Fields with a button. Enter sends it too. */
export function form(action, send, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  const submit = h("button", { class: "primary" }, action);
  return h("form", { class: "row", "data-key": action, onsubmit }, ...children, submit);
}

const unfolded = new Set();

/** A part that folds away, and stays as it was left, even if a count in its title changes. */
export function folded(title, ...children) {
  const key = title.replace(/\d+/g, "");
  const onclick = () => unfolded.delete(key) || unfolded.add(key);
  return h("details", { open: unfolded.has(key), "data-key": key }, h("summary", { onclick }, title), ...children);
}

/** Puts the caret in the field with this key, with its text selected. */
export function focusField(key) {
  const field = document.querySelector(`[data-key="${CSS.escape(key)}"]:is(input, textarea, select)`);
  if (!(field instanceof HTMLElement)) return;
  field.focus();
  if (field instanceof HTMLInputElement) field.select();
}
