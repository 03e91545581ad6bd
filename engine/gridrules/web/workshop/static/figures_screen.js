// Settings and tables.

import { grid } from "./grid.js";
import { button, folded, form, h, input, labelled, note, page, panel, row, stack } from "./widgets.js";

export const figureGrid = (data, shop, vary = []) =>
  grid(data, (cells) => shop.edit("set_figures", { table: data.name, vary, cells }));

const VARY = { players: "number of players", source: "fuel market" };

function newFigureForm(shop) {
  const [name, says, text] = [input("", { placeholder: "toll" }), input("", { size: 30 }), input("0", { size: 5 })];
  name.required = says.required = true;
  async function add() {
    const table = name.value.trim().toLowerCase().replace(/\s+/g, "_");
    const isSaved = await shop.edit("add_table", { name: table, says: says.value, text: text.value });
    if (isSaved) shop.go("figures", { table, vary: [] });
  }
  return form(
    "Add the figure",
    add,
    labelled("Its name", name),
    labelled("What it is", says),
    labelled("Its value", text),
  );
}

export function figuresScreen({ tables, grid: data }, shop) {
  const vary = (shop.options.vary ?? []).filter((each) => data.optional.includes(each));
  const entry = ({ name, title, changed }) =>
    button(title, () => shop.go("figures", { table: name, vary: [] }), {
      class: changed && "changed",
      "aria-current": name === data.name && "true",
    });
  const varyBox = (each) => {
    const toggled = vary.includes(each) ? vary.filter((other) => other !== each) : [...vary, each];
    const onchange = () => shop.go("figures", { vary: toggled });
    const box = h("input", { type: "checkbox", checked: vary.includes(each), onchange, "data-key": `vary ${each}` });
    return h("label", {}, box, ` Different for each ${VARY[each] ?? each}`);
  };
  const cells = data.rows.flatMap((each) => each.cells);
  const lock = cells.find((each) => each.locked)?.locked;
  const reset = button(
    cells.every((each) => each.inherited === "") ? "Remove this figure" : "Put back the usual figures",
    () => shop.edit("reset_table", { table: data.name }),
  );
  const chosen = panel(
    data.title,
    h("p", {}, data.says),
    row(data.optional.map(varyBox)),
    figureGrid(data, shop, vary),
    lock && note(lock),
    note(
      data.wide && "Put commas between the items, or write none. ",
      "Empty a cell to get the usual figure back. To paste from a spreadsheet, click the top left cell first.",
    ),
    cells.some((each) => each.own) && row(reset),
  );
  return page(
    "Figures",
    "Choose a figure on the left, and type over it. Your changes turn yellow, beside what they were.",
    h(
      "div",
      { class: "sided" },
      h("div", { class: "menu" }, tables.map(entry)),
      stack(chosen, folded("Add a figure of your own, for your rules to use", newFigureForm(shop))),
    ),
  );
}
