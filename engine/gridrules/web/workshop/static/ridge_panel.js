// The panel for drawing mountain ridges, and removing them.

import { button, counted, h } from "../../common/static/dom.js";
import { Fields } from "./fields.js";
import { shop } from "./shop.js";
import { form, linkButton, note, panel, row } from "./widgets.js";

const newRidge = (cost = "") => new Fields("new ridge", { name: "", cost, through: [] });

/** The points of the ridge that is being drawn. */
export const ridgeSoFar = () => newRidge().values.through;
export const extendRidge = (position) => newRidge().set({ through: [...ridgeSoFar(), position] });

export function ridgePanel({ ridges, ridge_cost }) {
  const fields = newRidge(String(ridge_cost));
  const { through } = fields.values;
  const drawing = [
    note(`${counted(through.length, "point")} so far.`),
    form(
      "Finish the ridge",
      () => fields.submit("add_ridge"),
      fields.input("Name of the ridge", "name", { size: 14 }),
      fields.input("It adds to each link", "cost", { size: 3 }),
    ),
    row(button("Take back the last point", { onclick: () => fields.set({ through: through.slice(0, -1) }) })),
  ];
  function entry({ name, cost }, index) {
    const title = name ?? `Ridge ${index + 1}`;
    const onclick = () => shop.edit("remove_ridge", { index });
    return h("p", {}, `${title} adds ${cost}. `, linkButton("Remove", { onclick, "aria-label": `Remove ${title}` }));
  }
  return panel(
    "Mountains",
    through.length ? drawing : note("A ridge is printed on the board, and makes each link that crosses it dearer."),
    ridges.map(entry),
  );
}
