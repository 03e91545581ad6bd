// All that the variant does: its rules, recipes, modules and other changes; and the inherited rules to switch off.

import { button, h } from "../../common/static/dom.js";
import { tick } from "./fields.js";
import { library, moduleOffer, ownRecipe } from "./recipes.js";
import { isWritingRule, openRule, ruleEditor } from "./rule_editor.js";
import { ruleTrial, seeItAct } from "./rule_trial.js";
import { shop } from "./shop.js";
import { folded, note, page, panel, primary, row, stack } from "./widgets.js";

const PLAYER_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];

function ownRule(rule) {
  const { name, words, reads_as: reading } = rule;
  const isDrafted = words === reading.replaceAll("\n", " ");
  const entry = h(
    "div",
    { class: ["ready", shop.options.rule === name && "sought"], "data-key": name },
    h("div", {}, h("b", {}, words), !isDrafted && h("p", { class: "reading" }, "It reads: ", reading)),
    button("See it act", { onclick: () => seeItAct(name), "aria-label": `See it act: ${name}` }),
    button("Change", { onclick: () => openRule(rule), "aria-label": `Change ${name}`, disabled: isWritingRule() }),
    button("Remove", { onclick: () => shop.edit("remove_rule", { name }), "aria-label": `Remove ${name}` }),
  );
  return [entry, ruleTrial(name)];
}

function otherChange({ path, title, words, place, removable }) {
  const remove = () => shop.edit("remove_change", { path });
  return h(
    "div",
    { class: "ready", "data-key": title },
    h("div", {}, h("b", {}, title), note(words)),
    button("Change", { onclick: () => shop.go(place.screen, place.options), "aria-label": `Change ${title}` }),
    removable && button("Remove", { onclick: remove, "aria-label": `Remove ${title}` }),
  );
}

function playerCounts(counts) {
  function box(count) {
    const others = counts.filter((other) => other !== count);
    const onchange = ({ target }) =>
      shop.edit("set_player_counts", { counts: target.checked ? [...others, count] : others });
    return tick(String(count), counts.includes(count), onchange, { "aria-label": `For ${count} players` });
  }
  return panel("Number of players", row(PLAYER_COUNTS.map(box)));
}

const inheritedRule = ({ name, says, on }) => tick(says, on, () => shop.edit("switch_rule", { name, on: !on }));

export function rulesScreen(data) {
  const { own, own_recipes: recipes, changes, inherited } = data;
  const modules = data.modules.filter((module) => module.added).map((module) => moduleOffer(module, data.module_grids));
  const mine = stack(
    isWritingRule() && ruleEditor(),
    panel(
      "Your rules",
      own.length + recipes.length > 0 ? [own.map(ownRule), recipes.map(ownRecipe)] : note("None yet."),
      !isWritingRule() && row(primary("Write a rule", { onclick: () => openRule(null) })),
    ),
    modules.length > 0 && panel("Modules in play", modules),
    changes.length > 0 && panel("Your other changes", changes.map(otherChange)),
    playerCounts(data.player_counts),
    folded(
      `The ${inherited.length} rules that you inherit`,
      note("Untick a rule to switch it off."),
      inherited.map(inheritedRule),
    ),
  );
  return page(
    "Rules",
    "Add a ready-made rule from the right and fill in its figures, or write one of your own.",
    h("div", { class: "columns rules" }, mine, library(data.recipes, data.modules)),
  );
}
