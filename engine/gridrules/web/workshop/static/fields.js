// Fields whose text outlives a redraw, a refusal and a reload.

import { h, option } from "../../common/static/dom.js";
import { shop } from "./shop.js";
import { typedText } from "./typed_text.js";
import { labelled } from "./widgets.js";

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
    return { ...this.defaults, ...typedText.get(this.name) };
  }

  get isTouched() {
    return typedText.get(this.name) !== undefined;
  }

  /** Changes some values, and draws the page again. */
  set(changes) {
    const values = { ...typedText.get(this.name), ...changes };
    typedText.set(this.name, values, this.isWork(values) && shop.place);
    shop.draw();
  }

  /** Whether to remind the designer that these values are not saved. */
  isWork(values) {
    return Object.entries(values).some(([key, value]) => value !== this.defaults[key]);
  }

  clear() {
    typedText.delete(this.name);
    shop.draw();
  }

  /** Makes an edit, and empties the form unless the edit is refused. */
  async submit(edit, fields = this.values) {
    const submitted = typedText.get(this.name);
    const isSaved = await shop.edit(edit, fields);
    // What was typed while the answer was on its way has not been saved.
    if (isSaved && typedText.get(this.name) === submitted) this.clear();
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

/** A form of choices, such as how many games to play. They are remembered, but there is nothing to save. */
export class Choices extends Fields {
  isWork() {
    return false;
  }
}

/** The text that each saving field last sent, so that leaving the field does not send it again. */
const sent = new Map();

/**
 * A field that shows `value`, and saves when it is left or on Enter. `save` resolves to whether the text was taken; if
 * it was not, the text stays until Escape. `key` names the figure in words, among all that the workshop shows.
 */
export function savingInput(key, value, save, attributes = {}) {
  async function commit() {
    const text = typedText.get(key);
    if (text === undefined || text === sent.get(key)) return;
    sent.set(key, text);
    if (text !== value && !(await save(text))) return;
    sent.delete(key);
    if (typedText.get(key) === text) forget();
  }
  function forget() {
    typedText.delete(key);
    shop.draw();
  }
  const text = typedText.get(key) ?? value;
  return input(text, {
    "data-key": key,
    "data-saved": value,
    ...attributes,
    class: [attributes.class, text !== value && "unsaved"],
    oninput(event) {
      sent.delete(key);
      typedText.set(key, event.target.value, shop.place);
      shop.drawStatus();
    },
    // A field also loses the focus when a redraw removes it, and one redraw must not begin within another.
    onblur: () => queueMicrotask(commit),
    onkeydown(event) {
      if (event.key === "Escape") forget();
      if (event.key === "Enter") {
        if (!shop.waiting) sent.delete(key);
        commit();
      }
      attributes.onkeydown?.(event);
    },
  });
}
