// Mistakes and warnings, each with buttons that mend it or lead to where it is.

import { button, h, sentence } from "../../common/static/dom.js";
import { shop } from "./shop.js";

/** An action is an `edit` to make, or a `screen` to open. */
function actionButton({ title, edit, fields, screen, options }) {
  const onclick = () => (edit ? shop.edit(edit, fields) : shop.go(screen, options));
  return button(title, { onclick });
}

function problemItem(problem) {
  const { message, help } = (shop.page.screen === "files" && problem.in_files) || problem;
  const words = problem.in_files?.message === message ? message : sentence(message);
  // There is no need for a way to the thing that is being shown.
  const isHere = ({ screen, options }) =>
    screen === shop.page.screen &&
    Object.entries(options).every(([key, value]) => String(shop.options[key]) === String(value));
  const actions = problem.actions.filter((action) => !isHere(action));
  return h(
    "li",
    { class: problem.severity },
    h("b", {}, words),
    help && ` ${sentence(help)}`,
    actions.map(actionButton),
  );
}

export const problemList = (problems) => h("ul", { class: "problems" }, problems.map(problemItem));
