// Plants, fuels and the fuel market.

import { h, words } from "../../common/static/dom.js";
import { Fields } from "./fields.js";
import { grid } from "./grid.js";
import { pastedPlants } from "./pasting.js";
import { shop } from "./shop.js";
import { folded, form, linkButton, note, page, panel, stack } from "./widgets.js";

/** Sends changed cells by their row's name and their column's. */
function saveCells({ rows, columns }, cells, edit, fields) {
  const cards = {};
  for (const [row, column, text] of cells) {
    if (!rows[row] || !columns[column])
      return shop.refuse("that does not fit in the grid; paste it without its headings");
    const [name] = rows[row].labels;
    cards[name] = { ...cards[name], [columns[column]]: text };
  }
  return shop.edit(edit, { ...fields, cards });
}

function cardGrid(data, corner) {
  function rowEnd({ labels, removed, locked }) {
    if (locked) return null;
    const [name] = labels;
    const text = removed ? "Put back" : "Remove";
    const onclick = () => shop.edit("include_card", { section: data.name, name, included: removed });
    return linkButton("include", { onclick, "aria-label": `${text} ${name}` }, text);
  }
  return grid(data, (cells) => saveCells(data, cells, "set_cards", { section: data.name }), { corner, rowEnd });
}

function newPlantPanel(plants, fuelNames) {
  const plant = new Fields("new plant", { number: "", fuel: fuelNames[0], burns: "2", powers: "4" });
  const pasted = new Fields("pasted plants", { rows: "" });
  function add() {
    const { number, fuel, burns, powers } = plant.values;
    if (plants.rows.some((row) => !row.removed && Number(row.labels[0]) === Number(number))) {
      return shop.refuse(`there is a plant ${number} already; change it in the grid, or take another number`);
    }
    const cards = { [number]: { fuel, burns: fuel === "none" ? "0" : burns, powers } };
    return plant.submit("set_cards", { section: "plants", cards });
  }
  const take = () =>
    pasted.submit("set_cards", { section: "plants", cards: pastedPlants(pasted.values.rows, plants.columns) });
  const short = { size: 3, required: true };
  return panel(
    "Add a plant",
    form(
      "Add the plant",
      add,
      plant.input("Number", "number", short),
      plant.select("Fuel", "fuel", [...fuelNames, "none"]),
      plant.input("Burns", "burns", short),
      plant.input("Powers", "powers", short),
    ),
    folded(
      "Paste many from a spreadsheet",
      note(`One row for each plant: its number, then ${plants.columns.map(words).join(", ")}.`),
      form("Take these plants", take, pasted.textarea("Rows of plants", "rows", { rows: 4, cols: 60 })),
    ),
  );
}

function newFuelForm(fuelNames) {
  const fuel = new Fields("new fuel", { name: "", like: fuelNames[0] });
  return form(
    "Add the fuel",
    () => fuel.submit("add_fuel"),
    fuel.input("A new fuel", "name", { size: 10, required: true }),
    fuel.select("Priced and refilled like", "like", fuelNames),
  );
}

function renameFuelForm(fuelNames) {
  const renaming = new Fields("renamed fuel", { fuel: fuelNames[0], name: "" });
  return form(
    "Rename it",
    () => renaming.submit("rename_fuel"),
    renaming.select("Rename the fuel", "fuel", fuelNames),
    renaming.input("Its new name", "name", { size: 10, required: true }),
  );
}

function trackPanel(data) {
  const table = grid(data, (cells) => saveCells(data, cells, "set_tracks", { market: data.name }), { corner: "price" });
  return panel(data.title, note("How many tokens fit at each price."), h("div", { class: "scrolls" }, table));
}

function counterPanel(data) {
  const counter = new Fields("new counter", { name: "", tokens: "12", prices: "" });
  function add() {
    const { name, tokens, prices } = counter.values;
    return counter.submit("set_counters", { cards: { [name]: { tokens, prices } } });
  }
  const rowEnd = ({ labels: [name] }) =>
    linkButton(
      "remove",
      { onclick: () => shop.edit("remove_counter", { name }), "aria-label": `Remove ${name}` },
      "Remove",
    );
  const save = (cells) => saveCells(data, cells, "set_counters", {});
  return panel(
    "Counters",
    note("Pieces that are not fuel, such as workers or points. Your rules say who gets them, and what they do."),
    data.rows.length > 0 && h("div", { class: "scrolls" }, grid(data, save, { corner: "counter", rowEnd })),
    form(
      "Add the counter",
      add,
      counter.input("A new counter", "name", { size: 10, required: true }),
      counter.input("How many (empty for no limit)", "tokens", { size: 4 }),
      counter.input("Or for sale", "prices", { size: 12, placeholder: "3 at 1-6, 1 at 9" }),
    ),
  );
}

export function cardsScreen({ plants, fuels, tracks, counters }) {
  const fuelNames = fuels.rows.filter((row) => !row.removed).map((row) => row.labels[0]);
  return page(
    "Cards and fuel",
    "Type over any cell, or paste from a spreadsheet. Your changes turn yellow, beside what they were.",
    h(
      "div",
      { class: "columns uneven" },
      panel("Plants", note("For a choice of fuels, put a comma between them."), cardGrid(plants, "plant")),
      stack(
        newPlantPanel(plants, fuelNames),
        panel("Fuels", cardGrid(fuels, "fuel"), newFuelForm(fuelNames), renameFuelForm(fuelNames)),
        tracks.map(trackPanel),
        counterPanel(counters),
      ),
    ),
  );
}
