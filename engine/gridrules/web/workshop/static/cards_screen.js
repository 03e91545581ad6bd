// Plants, fuels and the fuel market.

import { grid, pastedCells } from "./grid.js";
import { button, folded, form, h, input, labelled, note, page, panel, select, stack, words } from "./widgets.js";

/** Sends changed cells by their row's name and their column's. */
const saver =
  ({ rows, columns }, shop, edit, fields) =>
  (cells) => {
    const cards = {};
    for (const [row, column, text] of cells) {
      if (!rows[row] || !columns[column])
        return shop.refuse("that does not fit in the grid; paste it without its headings");
      (cards[rows[row].labels[0]] ??= {})[columns[column]] = text;
    }
    return shop.edit(edit, { ...fields, cards });
  };

function cardGrid(data, corner, shop) {
  const last = ({ labels: [name], removed }) => {
    const text = removed ? "Put back" : "Remove";
    const toggle = () => shop.edit("include_card", { section: data.name, name, included: removed });
    return button(text, toggle, { class: "link", "aria-label": `${text} ${name}` });
  };
  return grid(data, saver(data, shop, "set_cards", { section: data.name }), { corner, last });
}

/** Whole rows that start with a plant's number. A row of headings says which column is which. */
function pastedPlants(text, columns) {
  const lines = pastedCells(text).filter((line) => line.some(Boolean));
  const names = lines[0]?.slice(1).map((each) => each.toLowerCase().replaceAll(" ", "_")) ?? [];
  const headed = names.some((each) => columns.includes(each));
  const order = headed ? names : columns;
  const fields = (cells) => cells.map((cell, at) => [order[at], cell]).filter(([column]) => columns.includes(column));
  return Object.fromEntries(lines.slice(+headed).map(([name, ...cells]) => [name, Object.fromEntries(fields(cells))]));
}

function newPlantPanel(plants, fuelNames, shop) {
  const put = (cards) => shop.edit("set_cards", { section: "plants", cards });
  const [number, burns, powers] = ["", "2", "4"].map((value) => input(value, { size: 3, required: true }));
  const fuel = select([...fuelNames, "none"], fuelNames[0]);
  function add() {
    if (plants.rows.some((each) => !each.removed && +each.labels[0] === +number.value)) {
      return shop.refuse(`there is a plant ${number.value} already; change it in the grid, or take another number`);
    }
    put({
      [number.value]: { fuel: fuel.value, burns: fuel.value === "none" ? "0" : burns.value, powers: powers.value },
    });
  }
  const pasted = h("textarea", { rows: 4, "aria-label": "Rows of plants" });
  const fields = [
    labelled("Number", number),
    labelled("Fuel", fuel),
    labelled("Burns", burns),
    labelled("Powers", powers),
  ];
  return panel(
    "Add a plant",
    form("Add the plant", add, fields),
    folded(
      "Paste many from a spreadsheet",
      note(`One row for each plant: its number, then ${plants.columns.map(words).join(", ")}.`),
      form("Take these plants", () => put(pastedPlants(pasted.value, plants.columns)), pasted),
    ),
  );
}

export function cardsScreen({ plants, fuels, tracks }, shop) {
  const fuelNames = fuels.rows.filter((each) => !each.removed).map((each) => each.labels[0]);
  const [name, like] = [input("", { size: 10, required: true }), select(fuelNames, fuelNames[0])];
  const addFuel = () => shop.edit("add_fuel", { name: name.value, like: like.value });
  const track = (data) => {
    const table = grid(data, saver(data, shop, "set_tracks", { market: data.name }), { corner: "price" });
    return panel(data.title, note("How many tokens fit at each price."), h("div", { class: "scrolls" }, table));
  };
  return page(
    "Cards and fuel",
    "Type over any cell, or paste from a spreadsheet. Your changes turn yellow, beside what they were.",
    h(
      "div",
      { class: "columns uneven" },
      panel("Plants", note("For a choice of fuels, put a comma between them."), cardGrid(plants, "plant", shop)),
      stack(
        newPlantPanel(plants, fuelNames, shop),
        panel(
          "Fuels",
          cardGrid(fuels, "fuel", shop),
          form("Add the fuel", addFuel, labelled("A new fuel", name), labelled("Priced and refilled like", like)),
        ),
        tracks.map(track),
      ),
    ),
  );
}
