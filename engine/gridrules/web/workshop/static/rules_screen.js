// The variant's rules: its own, ready-made ones to add, and the inherited ones to switch off.

import { button, h } from "../../common/static/dom.js";
import { Fields, input, tick } from "./fields.js";
import { figureGrid } from "./figures_screen.js";
import { isWritingRule, openRule, ruleEditor } from "./rule_editor.js";
import { shop } from "./shop.js";
import { folded, note, page, panel, primary, row, stack } from "./widgets.js";

const search = new Fields("search", { text: "" });

const recipeFields = ({ name, settings }) =>
  new Fields(`recipe ${name}`, Object.fromEntries(settings.map(({ label, text }) => [label, text])));

function recipeForm(recipe) {
  const fields = recipeFields(recipe);
  const figureText = (rule, figure) => fields.values[`${rule.name} ${figure}`] ?? figure;
  // Every second piece is a number. A figure is asked for where the rule's words first give it.
  const said = (rule) =>
    rule.pieces.map((piece, at) => {
      if (at % 2 === 0 || !rule.figures.includes(piece) || rule.pieces.indexOf(piece) < at) return piece;
      return input(figureText(rule, piece), {
        ...fields.bound(`${rule.name} ${piece}`),
        "aria-label": `In place of ${piece}`,
      });
    });
  function add() {
    const figures = (rule) => Object.fromEntries(rule.figures.map((figure) => [figure, figureText(rule, figure)]));
    const numbers = Object.fromEntries(recipe.rules.map((rule) => [rule.name, figures(rule)]));
    const settings = recipe.settings.map(({ label }) => fields.values[label]);
    fields.submit("add_recipe", { name: recipe.name, settings, numbers });
  }
  return h(
    "div",
    { class: "ready open", "data-key": recipe.name },
    h("b", {}, recipe.title),
    recipe.rules.length ? recipe.rules.map((rule) => h("p", { class: "said" }, said(rule))) : h("p", {}, recipe.about),
    row(recipe.settings.map(({ label, text }) => fields.input(label, label, { size: text.length + 4 }))),
    row(primary("Add to my variant", { onclick: add }), button("Cancel", { onclick: () => fields.clear() })),
  );
}

const offer = ({ name, title, about }, control) =>
  h("div", { class: "ready", "data-key": name }, h("div", {}, h("b", {}, title), note(about)), control);

function recipeOffer(recipe) {
  const fields = recipeFields(recipe);
  if (fields.isTouched) return recipeForm(recipe);
  const add = button("Add…", { onclick: () => fields.set({}), "aria-label": `Add ${recipe.title}` });
  return offer(recipe, recipe.added ? h("span", { class: "good" }, "✓ Added") : add);
}

function moduleOffer(module, grids) {
  const text = module.added ? "Remove" : "Add";
  const onclick = () => shop.edit("switch_module", { name: module.name, on: !module.added });
  const figures = (grid) => h("div", { class: "module-figure" }, note(grid.says), figureGrid(grid));
  return [
    offer(module, button(text, { onclick, "aria-label": `${text} ${module.title}` })),
    grids.filter((grid) => grid.module === module.name).map(figures),
  ];
}

function library(recipes, modules) {
  const label = "Search the ready-made rules";
  const sought = search.values.text.trim().toLowerCase();
  const isFound = ({ title, about }) => `${title} ${about}`.toLowerCase().includes(sought);
  const moduleOffers = modules.filter(isFound).map((module) => moduleOffer(module, []));
  return h(
    "div",
    { class: "stack library" },
    input(search.values.text, { ...search.bound("text"), placeholder: label, "aria-label": label }),
    panel("Recipes", recipes.filter(isFound).map(recipeOffer)),
    panel("Modules", moduleOffers),
  );
}

function ownRule(rule) {
  const { name, says } = rule;
  return h(
    "div",
    { class: "ready", "data-key": name },
    h("div", {}, h("b", {}, says), h("pre", {}, rule.rule)),
    button("Change", { onclick: () => openRule(rule), "aria-label": `Change ${name}`, disabled: isWritingRule() }),
    button("Remove", { onclick: () => shop.edit("remove_rule", { name }), "aria-label": `Remove ${name}` }),
  );
}

const inheritedRule = ({ name, says, on }) => tick(says, on, () => shop.edit("switch_rule", { name, on: !on }));

export function rulesScreen({ own, inherited, recipes, modules, module_grids: grids }) {
  const inPlay = modules.filter((module) => module.added).map((module) => moduleOffer(module, grids));
  const none = note("None yet. A recipe that only changes figures or cards shows under Figures or Cards.");
  const mine = stack(
    isWritingRule() && ruleEditor(),
    panel(
      "Your rules",
      own.length ? own.map(ownRule) : none,
      !isWritingRule() && row(primary("Write a rule", { onclick: () => openRule(null) })),
    ),
    inPlay.length > 0 && panel("Modules in play", inPlay),
    folded(
      `The ${inherited.length} rules that you inherit`,
      note("Untick a rule to switch it off."),
      inherited.map(inheritedRule),
    ),
  );
  const unused = modules.filter((module) => !module.added);
  return page(
    "Rules",
    "Add a ready-made rule from the right and fill in its figures, or write one of your own.",
    h("div", { class: "columns rules" }, mine, library(recipes, unused)),
  );
}
