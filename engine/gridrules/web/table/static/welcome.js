// What is special about this variant, which a guest is shown on joining.

import { h } from "../../common/static/dom.js";
import { dialogFoot, openDialog } from "./dialogs.js";

// As many as fit a phone. The others are folded away.
const FIRST_RULES = 8;

export const isSpecial = ({ special }) => Object.values(special).some((lines) => lines.length > 0);

export function specialLines({ special: { about, figures, rules } }, most = rules.length) {
  const list = (lines) =>
    h(
      "ul",
      { class: "rules" },
      lines.map((line) => h("li", {}, line)),
    );
  const more = rules.length > most + 1 ? rules.slice(most) : [];
  return [
    about.map((line) => h("p", { class: "lead" }, line)),
    list([...rules.slice(0, rules.length - more.length), ...figures]),
    more.length > 0 && h("details", {}, h("summary", {}, `${more.length} more rules`), list(more)),
  ];
}

export function specialDialog(page) {
  const foot = dialogFoot("Before you make a move, the table says what it will do.", "To the table");
  openDialog(`What is special in ${page.title}`, [specialLines(page, FIRST_RULES), foot]);
}

/** Once for each tab, unless the rules change. */
export function welcome(page) {
  const text = JSON.stringify(page.special);
  if (page.role === "host" || !isSpecial(page) || sessionStorage.getItem("gridrules-welcome") === text) return;
  sessionStorage.setItem("gridrules-welcome", text);
  specialDialog(page);
}
