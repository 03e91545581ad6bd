// What every screen is built from. The table's own helpers put text on the page, always as text.

import { h } from "../../common/static/dom.js";

export { $, capital, counted, fill, h, listed, sentence, svg, words } from "../../common/static/dom.js";

/** The answer to a request. Throws an Error that says why there is none. */
export async function ask(route, body = {}) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${route}`, request).catch(() => {
    throw new Error("the workshop has stopped. Start it again: all that you did is saved");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.reason ?? "the workshop failed; its terminal says why");
}

export const button = (text, onclick, more = {}) =>
  h("button", { type: "button", "data-key": more["aria-label"] ?? text, onclick, ...more }, text);
export const primary = (text, onclick, more = {}) => button(text, onclick, { class: "primary", ...more });
export const note = (...children) => h("p", { class: "note" }, ...children);
export const row = (...children) => h("div", { class: "row" }, ...children);
export const stack = (...children) => h("div", { class: "stack" }, ...children);
export const panel = (title, ...children) => h("section", { class: "panel" }, title && h("h3", {}, title), ...children);
export const labelled = (text, control) => h("label", { class: "field" }, h("span", {}, text), control);
export const input = (value = "", more = {}) =>
  h("input", { type: "text", value, autocomplete: "off", spellcheck: "false", ...more });

/** A screen that starts with its title, and with what to do on it. */
export const page = (title, advice, ...children) =>
  h("div", { class: "page" }, h("div", { class: "heading" }, h("h2", {}, title), h("p", {}, advice)), ...children);

/** `choices` are values, or pairs of a value and its words. */
export function select(choices, chosen, more = {}) {
  const pairs = choices.map((each) => (Array.isArray(each) ? each : [each, each]).map(String));
  const option = ([value, text]) => h("option", { value, selected: value === String(chosen) }, text);
  return h("select", more, pairs.map(option));
}

/** Fields whose values outlive the screen's drawing. */
export function remembered(values) {
  const keep = (key) => ({ oninput: (event) => (values[key] = event.target.value), "data-key": key });
  return {
    select: (text, key, choices) => labelled(text, select(choices, values[key], keep(key))),
    input: (text, key, more = { size: 6 }) => labelled(text, input(String(values[key]), { ...more, ...keep(key) })),
  };
}

/** Fields with a button. Enter sends it too. */
export function form(action, send, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    if (document.activeElement.tagName === "INPUT") document.activeElement.sent = document.activeElement.value;
    send();
  };
  return h("form", { class: "row", onsubmit }, ...children, h("button", { class: "primary" }, action));
}

const unfolded = new Set();

/** A part that folds away, and stays as it was left when the screen is drawn again. */
export function folded(title, ...children) {
  const key = title.replace(/\d+/g, "");
  const ontoggle = (event) => (event.target.open ? unfolded.add(key) : unfolded.delete(key));
  return h("details", { open: unfolded.has(key), ontoggle }, h("summary", {}, title), ...children);
}
