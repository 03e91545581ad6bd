// One of the ruleset's own actions, put together on this page alone and then sent as one move.
//
// Each step has the `move` so far and the `answer` that led to it. It also has the `argument` that is needed next
// or, if none is, a `preview` of the move.

import { button, capital, h, words } from "../../common/static/dom.js";
import { answerControls, confirmButton, markedWords } from "./controls.js";

/** The page as it looks at the last of these steps, with the argument's answers in place of the usual choices. */
export function withForm(page, steps) {
  if (!steps.length) return page;
  const { argument } = steps.at(-1);
  return { ...page, decision: "form", question: argument?.prompt, choices: argument?.choices ?? [], usual: page };
}

/** A card's own name says what it is. */
const givenWords = ({ name, choices }, answer) =>
  choices[0].on?.[0] === "plant" ? `${capital(answer)}. ` : `${capital(name)}: ${answer}. `;

export function formBar(page, ui) {
  const [{ move: start }, ...later] = ui.form;
  const action = page.usual.choices.find(({ move }) => move === start);
  const { move, argument } = ui.form.at(-1);
  const given = later.map(({ answer }, place) => givenWords(ui.form[place].argument, answer));
  const back = () => ui.showForm(ui.form.slice(0, -1));
  const cancel = button("cancel", { onclick: () => ui.showForm([]) }, "Cancel");
  const change = later.length > 0 && button("change", { onclick: back }, "Back");
  if (!argument) {
    return {
      title: `${capital(words(action.what))}?`,
      hint: [h("b", {}, given), action.says],
      field: change,
      confirm: confirmButton(ui, { move }, "Do it"),
      pass: cancel,
    };
  }
  const { options = [], ...places } = answerControls(page, ui, argument.choices, () => "Next");
  return {
    title: argument.prompt,
    hint: [h("b", {}, given, argument.secret && "This stays secret. "), markedWords(argument.choices), action.says],
    options: [change, ...options].filter(Boolean),
    ...places,
    pass: cancel,
  };
}
