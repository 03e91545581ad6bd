// The controls of the bar. Each has its own place, and keeps it while it is refused.

import { button, h, option, sentence } from "../../common/static/dom.js";

export const legal = (page) => page.choices.filter(({ move, verb }) => move && verb !== "pass");
export const picked = (page, ui) => page.choices?.find(({ move }) => move && move === ui.selected);

/** A refused choice stays in view, and says why.
 * @type {(ui: any, choice: any, label: any, attributes?: Record<string, any>) => HTMLElement} */
export function choiceButton(ui, choice, label, { key = choice.move, act = ui.play, ...attributes } = {}) {
  const onclick = () => (choice.move ? act(choice.move) : ui.refuse(choice.why));
  const refused = !choice.move && { class: null, "aria-disabled": "true", "data-tip": sentence(choice.why) };
  return button(key ?? `${choice.verb} ${choice.what}`, { onclick, ...attributes, ...refused }, label);
}

/** A button that only picks its choice, for the confirmation to make. */
export const pickButton = (ui, choice, label, attributes) =>
  choiceButton(ui, choice, label, {
    act: ui.select,
    "aria-pressed": String(choice.move === ui.selected),
    ...attributes,
  });

/** Passing is the obvious thing to do when nothing else is left.
 * @type {(page: any, ui: any, label: string, attributes?: Record<string, any>) => HTMLElement} */
export const passButton = (page, ui, label, { obvious = !legal(page).length, ...more } = {}) =>
  choiceButton(ui, page.choices.at(-1), label, { key: "pass", class: obvious && "primary", ...more });

/** Makes the move that has been picked; until then, `why` says what to do first. */
export const confirmButton = (ui, choice, label, why) =>
  choiceButton(ui, choice ?? { why }, label, { key: "confirm", class: "primary" });

/** A list of choices, in which letters and arrows pick and Enter confirms. */
export function choiceList(ui, choices, labelOf, title) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || !event.target.value) return;
    event.preventDefault();
    ui.play(event.target.value);
  };
  const onchange = ({ target }) => ui.select(target.value || null, true);
  return h(
    "select",
    { "data-key": "list", "aria-label": title, onchange, onkeydown },
    option("", "", `${title}…`),
    choices.map((choice) => option(choice.move, ui.selected, labelOf(choice))),
  );
}

/** The field and the confirmation for a choice with `amounts`. Without a legal one, both are shut. */
export function amountControls(ui, choice, verb, why = choice?.why) {
  const ranges = choice?.amounts ?? [];
  const typed = ranges.length ? (ui.amount ?? String(ranges[0][0])) : "";
  const amount = Number(typed);
  const set = (text) => {
    ui.amount = String(text);
    ui.redraw();
  };
  const up = () => ranges.map(([low, high]) => amount < high && Math.max(low, Math.floor(amount) + 1));
  const down = () => ranges.map(([low, high]) => amount > low && Math.min(high, Math.ceil(amount) - 1)).reverse();
  const nudge = (steps) => () => set(steps().find((each) => each !== false) ?? typed);
  const submit = () => {
    if (typed === "" || !Number.isInteger(amount)) return ui.refuse("give a whole number");
    const allowed = ranges.some(([low, high]) => low <= amount && amount <= high);
    (allowed ? ui.play : ui.explain)(`${choice.move} ${amount}`);
  };
  const disabled = !ranges.length;
  const field = h("input", {
    type: "number",
    inputmode: ranges[0]?.[0] < 0 ? null : "numeric",
    value: typed,
    disabled,
    "aria-label": "Amount",
    "data-key": "amount",
    oninput: ({ target }) => set(target.value),
    onfocus: ({ target }) => target.select(),
    onkeydown: ({ key }) => key !== "Enter" || void submit(),
  });
  return {
    field: h(
      "span",
      { class: "stepper" },
      button("less", { "aria-label": "Less", disabled, onclick: nudge(down) }, "−"),
      field,
      button("more", { "aria-label": "More", disabled, onclick: nudge(up) }, "+"),
    ),
    confirm: choiceButton(ui, disabled ? { why } : choice, `${verb} ${typed}`, {
      key: "confirm",
      class: "primary",
      act: submit,
    }),
  };
}
