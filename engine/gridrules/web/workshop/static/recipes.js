// Ready-made rules: the recipes that the variant has, and the library of recipes and modules to add.

import { button, h } from "../../common/static/dom.js";
import { Choices, Fields, input, savingInput } from "./fields.js";
import { figureGrid } from "./figures_screen.js";
import { shop } from "./shop.js";
import { labelled, note, panel, primary, row } from "./widgets.js";

const search = new Choices("search", { text: "" });

/**
 * A recipe's words, with a field where they first give each figure, and then fields for its other figures.
 * `field(figure, attributes)` makes one, and `textOf(figure)` is what it holds.
 */
function wordsWithFields({ title, about, sentences, figures }, field, textOf) {
  const unplaced = new Set(figures);
  function piece(words) {
    const figure = figures.find(({ name }) => name === words.figure);
    if (!figure) return words;
    return unplaced.delete(figure) ? field(figure, { "aria-label": figure.label }) : textOf(figure);
  }
  const said = sentences.map((pieces) => h("p", { class: "said" }, pieces.map(piece)));
  const others = [...unplaced].map((figure) => labelled(figure.label, field(figure, { size: figure.text.length + 4 })));
  return [h("b", {}, title), note(about), said, row(others)];
}

export function ownRecipe(recipe) {
  const { name: file, title } = recipe;
  function field(figure, attributes) {
    const save = (text) => shop.edit("set_recipe_figure", { file, figure: figure.name, text });
    return savingInput(`${title}: ${figure.label}`, figure.text, save, attributes);
  }
  return h(
    "div",
    { class: ["ready", shop.options.recipe === file && "sought"], "data-key": file },
    h(
      "div",
      {},
      wordsWithFields(recipe, field, (figure) => figure.text),
    ),
    button("Remove", { onclick: () => shop.edit("remove_recipe", { file }), "aria-label": `Remove ${title}` }),
  );
}

const recipeFields = ({ title, figures }) =>
  new Fields(`recipe ${title}`, Object.fromEntries(figures.map(({ name, text }) => [name, text])));

function recipeForm(recipe) {
  const fields = recipeFields(recipe);
  const textOf = (figure) => fields.values[figure.name];
  const field = (figure, attributes) => input(textOf(figure), { ...fields.bound(figure.name), ...attributes });
  const add = () => fields.submit("add_recipe", { name: recipe.name, figures: fields.values });
  return h(
    "div",
    { class: "ready open", "data-key": recipe.name },
    wordsWithFields(recipe, field, textOf),
    row(primary("Add to my variant", { onclick: add }), button("Cancel", { onclick: () => fields.clear() })),
  );
}

const offer = ({ name, title, about }, control) =>
  h("div", { class: "ready", "data-key": name }, h("div", {}, h("b", {}, title), note(about)), control);

function recipeOffer(recipe) {
  const { name, title, pasted } = recipe;
  if (pasted) {
    const onclick = () => shop.edit("remove_pasted_recipe", { name });
    return offer(recipe, button("Remove", { onclick, "aria-label": `Remove ${title}` }));
  }
  const fields = recipeFields(recipe);
  if (fields.isTouched) return recipeForm(recipe);
  return offer(recipe, button("Add…", { onclick: () => fields.set({}), "aria-label": `Add ${title}` }));
}

export function moduleOffer(module, grids = []) {
  const text = module.added ? "Remove" : "Add";
  const onclick = () => shop.edit("switch_module", { name: module.name, on: !module.added });
  const figures = (grid) => h("div", { class: "module-figure" }, note(grid.says), figureGrid(grid));
  return [
    offer(module, button(text, { onclick, "aria-label": `${text} ${module.title}` })),
    grids.filter((grid) => grid.module === module.name).map(figures),
  ];
}

export function library(recipes, modules) {
  const label = "Search the ready-made rules";
  const sought = search.values.text.trim().toLowerCase();
  const isFound = ({ title, about }) => `${title} ${about}`.toLowerCase().includes(sought);
  const moduleOffers = modules
    .filter((module) => !module.added && isFound(module))
    .map((module) => moduleOffer(module));
  return h(
    "div",
    { class: "stack library" },
    input(search.values.text, { ...search.bound("text"), placeholder: label, "aria-label": label }),
    panel("Recipes", recipes.filter(isFound).map(recipeOffer)),
    panel("Modules", moduleOffers),
  );
}
