// Fields, and the one store of what has been typed into them but is not in the variant's files.

import { h, option } from "../../common/static/dom.js";
import { shop } from "./shop.js";
import { labelled } from "./widgets.js";

const typed = new Map();

export const input = (value, attributes) =>
  h("input", { type: "text", value, autocomplete: "off", spellcheck: "false", ...attributes });

/** `choices` are values, or pairs of a value and its words. */
export function select(choices, chosen, attributes) {
  const options = choices.map((choice) => {
    const [value, words] = Array.isArray(choice) ? choice : [choice, choice];
    return option(String(value), String(chosen), words);
  });
  return h("select", attributes, options);
}

export const tick = (words, checked, onchange, attributes = {}) =>
  h("label", { class: "tick" }, h("input", { type: "checkbox", checked, onchange, ...attributes }), words);

/** The values of a form, under a name of its own. Every instance with that name has the same values. */
export class Fields {
  constructor(name, defaults = {}) {
    this.name = name;
    this.defaults = defaults;
  }

  get values() {
    return { ...this.defaults, ...typed.get(this.name) };
  }

  get isTouched() {
    return typed.has(this.name);
  }

  /** Changes some values, and draws the page again. */
  set(changes) {
    typed.set(this.name, { ...typed.get(this.name), ...changes });
    shop.draw();
  }

  clear() {
    typed.delete(this.name);
    shop.draw();
  }

  /** Makes an edit, and empties the form unless the edit is refused. */
  async submit(edit, fields = this.values) {
    const isSaved = await shop.edit(edit, fields);
    if (isSaved) this.clear();
    return isSaved;
  }

  /** The attributes that tie a control to one value. */
  bound(key) {
    return { "data-key": `${this.name} ${key}`, oninput: (event) => this.set({ [key]: event.target.value }) };
  }

  input(label, key, attributes = {}) {
    return labelled(label, input(String(this.values[key]), { ...this.bound(key), ...attributes }));
  }

  textarea(label, key, attributes = {}) {
    return labelled(label, h("textarea", { spellcheck: "false", ...this.bound(key), ...attributes }, this.values[key]));
  }

  select(label, key, choices) {
    return labelled(label, select(choices, this.values[key], this.bound(key)));
  }

  tick(label, key) {
    return tick(label, this.values[key], (event) => this.set({ [key]: event.target.checked }));
  }
}

/** The text that each saving field last sent, so that leaving it after Enter does not send it twice. */
const sent = new Map();

/**
 * A field that shows `value`, and saves when it is left or on Enter. `save` resolves to whether the text was taken.
 * `key` names the figure among all that the workshop shows.
 */
export function savingInput(key, value, save, attributes = {}) {
  async function commit() {
    const text = typed.get(key);
    if (text === undefined || text === sent.get(key)) return;
    sent.set(key, text);
    if (text !== value) await save(text);
    sent.delete(key);
    if (typed.get(key) === text) forget();
  }
  function forget() {
    typed.delete(key);
    shop.draw();
  }
  return input(typed.get(key) ?? value, {
    "data-key": key,
    "data-saved": value,
    ...attributes,
    oninput: (event) => typed.set(key, event.target.value),
    // A field also loses the focus when a redraw removes it, and one redraw must not begin within another.
    onblur: () => queueMicrotask(commit),
    onkeydown(event) {
      if (event.key === "Escape") forget();
      if (event.key === "Enter") commit();
      attributes.onkeydown?.(event);
    },
  });
}
