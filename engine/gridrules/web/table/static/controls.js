// The controls of the bar. Each has its own place, and keeps it while it is refused.

import { button, capital, h, option, sentence } from "../../common/static/dom.js";
import { isPhone } from "./arrangement.js";

// More answers than this make a list.
const mostButtons = () => (isPhone() ? 4 : 6);
// What is marked where it lies, by the kind of thing that a choice is `on`.
const MARKED = { city: "city", region: "region", link: "link", plant: "card", player: "player", fuel: "fuel" };

export const legal = (page) => page.choices.filter(({ move, verb }) => move && verb !== "pass");
export const picked = (page, ui) => page.choices?.find(({ move }) => move && move === ui.selected);

/** A refused choice stays in view, and says why.
 * @type {(ui: any, choice: any, label: any, attributes?: Record<string, any>) => HTMLElement} */
export function choiceButton(ui, choice, label, { key = choice.move, act = ui.play, ...attributes } = {}) {
  const onclick = () => (choice.move ? act(choice.move) : ui.refuse(choice.why));
  const refused = !choice.move && { class: null, "aria-disabled": "true", "data-tip": sentence(choice.why) };
  const tip = choice.does?.lines.join(" ");
  return button(key ?? `${choice.verb} ${choice.what}`, { onclick, "data-tip": tip, ...attributes, ...refused }, label);
}

/** A button that only picks its choice, for the confirmation to make. */
export const pickButton = (ui, choice, label, attributes) =>
  choiceButton(ui, choice, label, {
    act: () => ui.pick(choice),
    "aria-pressed": String(choice.move === ui.selected),
    ...attributes,
  });

/** Passing is the obvious thing to do when nothing else is left.
 * @type {(page: any, ui: any, label: string, attributes?: Record<string, any>) => HTMLElement} */
export const passButton = (page, ui, label, { obvious = !legal(page).length, ...more } = {}) =>
  choiceButton(ui, page.choices.at(-1), label, { key: "pass", class: obvious && "primary", ...more });

/** Makes the move that has been picked; until then, `why` says what to do first. */
export const confirmButton = (ui, choice, label, why) =>
  choiceButton(ui, choice ?? { why }, label, { key: "confirm", class: "primary", act: () => make(ui, choice) });

const make = (ui, { move, gathers, label }) => (gathers ? ui.gather(move, label) : ui.play(move));

/** A list of choices, in which letters and arrows pick and Enter confirms. */
export function choiceList(ui, choices, labelOf, title) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || !event.target.value) return;
    event.preventDefault();
    make(
      ui,
      choices.find(({ move }) => move === event.target.value),
    );
  };
  const onchange = ({ target }) => ui.select(target.value || null, true);
  return h(
    "select",
    { "data-key": "list", "aria-label": title, onchange, onkeydown },
    option("", "", `${title}…`),
    choices.map((choice) => option(choice.move, ui.selected, labelOf(choice))),
  );
}

/** The move that the amount field spells, if there is one. */
export function typedMove(page, ui) {
  const choice = page.decision === "offer" ? picked(page, ui) : page.choices.find(({ amounts }) => amounts);
  if (!choice?.amounts) return null;
  const typed = ui.amount ?? String(choice.amounts[0][0]);
  return /^-?\d{1,9}$/.test(typed) ? `${choice.move} ${Number(typed)}` : `${choice.move} ${choice.amounts[0][0]}`;
}

/** Yes, no and a refusal to answer take one click. Any other answer is picked, and then confirmed. */
export const isPlainAnswer = ({ verb, on }) => verb === "pass" || on?.[0] === "bool";

/** Says where the answers can be clicked, or how large they can be. */
export function markedWords([first]) {
  if (first?.amounts) return `From ${first.amounts[0][0]} to ${first.amounts.at(-1)[1]}. `;
  const thing = MARKED[first?.on?.[0]];
  return thing ? `Click a marked ${thing}. ` : "";
}

/** The controls for the answers to a question, or for an action's argument. `verbOf` words the confirmation. */
export function answerControls(page, ui, answers, verbOf) {
  const [first, choice] = [answers[0], picked(page, ui)];
  if (!first?.move) return {};
  if (first.amounts) return amountControls(ui, first, verbOf(first));
  const label = (answer) => capital(answer.label);
  const confirm = confirmButton(ui, choice, choice ? verbOf(choice) : "Choose", "pick an answer first");
  if (answers.length > mostButtons()) return { field: choiceList(ui, answers, label, "Answer"), confirm };
  if (!first.gathers && isPlainAnswer(first))
    return { options: answers.map((answer) => choiceButton(ui, answer, label(answer), { class: "primary" })) };
  const options = answers.map((answer) => pickButton(ui, answer, h("span", {}, label(answer))));
  return { options, confirm: !first.gathers && confirm };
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
  const nudge = (steps) => () => set(steps().find((step) => step !== false) ?? typed);
  const submit = () => {
    if (typed === "" || !Number.isInteger(amount)) return ui.refuse("give a whole number");
    const allowed = ranges.some(([low, high]) => low <= amount && amount <= high);
    const move = `${choice.move} ${amount}`;
    if (allowed || choice.gathers) make(ui, { ...choice, move, label: amount });
    else ui.explain(move);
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
    confirm: choiceButton(ui, disabled ? { why } : choice, choice?.gathers ? verb : `${verb} ${typed}`, {
      key: "confirm",
      class: "primary",
      act: submit,
    }),
  };
}
