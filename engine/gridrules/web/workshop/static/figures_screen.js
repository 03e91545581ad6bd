// Settings and tables.

import { button, h } from "../../common/static/dom.js";
import { Fields, tick } from "./fields.js";
import { grid } from "./grid.js";
import { shop } from "./shop.js";
import { folded, form, note, page, panel, row, stack } from "./widgets.js";

const VARY = { players: "number of players", source: "fuel market" };

export const figureGrid = (data, vary = []) =>
  grid(data, (cells) => shop.edit("set_figures", { table: data.name, vary, cells }));

function newFigureForm() {
  const figure = new Fields("new figure", { name: "", says: "", text: "0" });
  async function add() {
    const table = figure.values.name.trim().toLowerCase().replace(/\s+/g, "_");
    if (await figure.submit("add_table", { ...figure.values, name: table })) shop.go("figures", { table });
  }
  return form(
    "Add the figure",
    add,
    figure.input("Its name", "name", { placeholder: "toll", required: true }),
    figure.input("What it is", "says", { size: 30, required: true }),
    figure.input("Its value", "text", { size: 5 }),
  );
}

export function figuresScreen({ tables, grid: data }) {
  const vary = (shop.options.vary ?? []).filter((axis) => data.optional.includes(axis));
  const entry = ({ name, title, changed }) =>
    button(title, {
      onclick: () => shop.go("figures", { table: name }),
      class: changed && "changed",
      "aria-current": name === data.name && "true",
    });
  function varyBox(axis) {
    const toggled = vary.includes(axis) ? vary.filter((other) => other !== axis) : [...vary, axis];
    const onchange = () => shop.go("figures", { table: data.name, vary: toggled });
    return tick(`Different for each ${VARY[axis] ?? axis}`, vary.includes(axis), onchange);
  }
  const cells = data.rows.flatMap((line) => line.cells);
  const lock = cells.find((cell) => cell.locked)?.locked;
  const reset = button(
    cells.every((cell) => cell.inherited === "") ? "Remove this figure" : "Put back the usual figures",
    {
      onclick: () => shop.edit("reset_table", { table: data.name }),
    },
  );
  const chosen = panel(
    data.title,
    h("p", {}, data.says),
    row(data.optional.map(varyBox)),
    figureGrid(data, vary),
    lock && note(lock),
    note(
      data.wide && "Put commas between the items, or write none. ",
      "Empty a cell to get the usual figure back. To paste from a spreadsheet, click the top left cell first.",
    ),
    data.recipe
      ? note(`This figure belongs to the recipe ${data.recipe}.`)
      : cells.some((cell) => cell.own) && row(reset),
  );
  return page(
    "Figures",
    "Choose a figure on the left, and type over it. Your changes turn yellow, beside what they were.",
    h(
      "div",
      { class: "sided" },
      h("div", { class: "menu" }, tables.map(entry)),
      stack(chosen, folded("Add a figure of your own, for your rules to use", newFigureForm())),
    ),
  );
}
