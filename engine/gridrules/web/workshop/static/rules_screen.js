// The variant's rules: its own, ready-made ones to add, and the inherited ones to switch off.

import { figureGrid } from "./figures_screen.js";
import { ruleEditor } from "./rule_editor.js";
import { button, folded, h, input, labelled, note, page, panel, primary, row, stack } from "./widgets.js";

let editor = null;
let opened = null; // the recipe whose figures are being filled in, with its form
let sought = "";

function recipeForm(recipe, shop) {
  const settings = recipe.settings.map(({ text }) => input(text, { size: Math.max(4, text.length + 4) }));
  const numbers = Object.fromEntries(recipe.rules.map(({ name }) => [name, {}]));
  // Every second piece is a number. A figure is asked for where the rule's words first give it.
  const said = ({ name, pieces, figures }) =>
    pieces.map((piece, at) => {
      if (at % 2 === 0 || !figures.includes(piece) || pieces.indexOf(piece) < at) return piece;
      const oninput = (event) => (numbers[name][piece] = event.target.value);
      return input(piece, { oninput, "aria-label": `In place of ${piece}` });
    });
  function close() {
    opened = null;
    shop.draw();
  }
  async function add() {
    if (await shop.edit("add_recipe", { name: recipe.name, settings: settings.map((each) => each.value), numbers }))
      close();
  }
  return h(
    "div",
    { class: "ready open" },
    h("b", {}, recipe.title),
    recipe.rules.length ? recipe.rules.map((rule) => h("p", { class: "said" }, said(rule))) : h("p", {}, recipe.about),
    row(recipe.settings.map(({ label }, at) => labelled(label, settings[at]))),
    row(primary("Add to my variant", add), button("Cancel", close)),
  );
}

const offer = ({ title, about }, control) =>
  h(
    "div",
    { class: "ready", "data-words": `${title} ${about}`.toLowerCase() },
    h("div", {}, h("b", {}, title), note(about)),
    control,
  );

function recipeOffer(recipe, shop) {
  if (opened?.name === recipe.name) return opened.form;
  function open() {
    opened = { name: recipe.name, form: recipeForm(recipe, shop) };
    shop.draw();
  }
  const add = button("Add…", open, { "aria-label": `Add ${recipe.title}` });
  return offer(recipe, recipe.added ? h("span", { class: "good" }, "✓ Added") : add);
}

function moduleOffer(module, grids, shop) {
  const text = module.added ? "Remove" : "Add";
  const toggle = () => shop.edit("switch_module", { name: module.name, on: !module.added });
  const figures = (grid) => h("div", { class: "module-figure" }, note(grid.says), figureGrid(grid, shop));
  return [
    offer(module, button(text, toggle, { "aria-label": `${text} ${module.title}` })),
    grids.filter((grid) => grid.module === module.name).map(figures),
  ];
}

function searchable(...panels) {
  const words = "Search the ready-made rules";
  const search = input(sought, { placeholder: words, "aria-label": words, "data-key": "search", oninput: filter });
  const library = stack(search, panels);
  function filter() {
    sought = search.value;
    for (const each of library.querySelectorAll("[data-words]"))
      each.hidden = !each.dataset.words.includes(sought.trim().toLowerCase());
  }
  filter();
  return library;
}

export function rulesScreen({ own, inherited, recipes, modules, module_grids: grids }, shop) {
  function edit(rule) {
    editor = ruleEditor(rule, shop, () => {
      editor = null;
      shop.draw();
    });
    shop.draw();
    editor.querySelector("input").focus();
  }
  const ownRule = (rule) =>
    h(
      "div",
      { class: "ready" },
      h("div", {}, h("b", {}, rule.says), h("pre", {}, rule.rule)),
      button("Change", () => edit(rule), { "aria-label": `Change ${rule.name}`, disabled: Boolean(editor) }),
      button("Remove", () => shop.edit("remove_rule", { name: rule.name }), { "aria-label": `Remove ${rule.name}` }),
    );
  const inheritedRule = ({ name, says, on }) => {
    const onchange = () => shop.edit("switch_rule", { name, on: !on });
    return h(
      "label",
      { class: "tick" },
      h("input", { type: "checkbox", checked: on, "data-key": `rule ${name}`, onchange }),
      says,
    );
  };
  const offers = (added) =>
    modules.filter((each) => each.added === added).map((each) => moduleOffer(each, grids, shop));
  const mine = stack(
    editor,
    panel(
      "Your rules",
      own.length
        ? own.map(ownRule)
        : note("None yet. A recipe that only changes figures or cards shows under Figures or Cards."),
      !editor && row(primary("Write a rule", () => edit({}))),
    ),
    offers(true).length > 0 && panel("Modules in play", offers(true)),
    folded(
      `The ${inherited.length} rules that you inherit`,
      note("Untick a rule to switch it off."),
      inherited.map(inheritedRule),
    ),
  );
  const library = searchable(
    panel(
      "Recipes",
      recipes.map((each) => recipeOffer(each, shop)),
    ),
    panel("Modules", offers(false)),
  );
  library.dataset.scroll = "library";
  return page(
    "Rules",
    "Add a ready-made rule from the right and fill in its figures, or write one of your own.",
    h("div", { class: "columns rules" }, mine, library),
  );
}
