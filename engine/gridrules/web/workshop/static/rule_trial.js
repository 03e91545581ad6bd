// Seeing a rule act: one moment of a bots' game, with the rule and without it.

import { button, h, sentence } from "../../common/static/dom.js";
import { ask } from "../../common/static/server.js";
import { shop } from "./shop.js";
import { bullets, note, primary, row, warning } from "./widgets.js";

/** The rule that is being tried, at which `version` of the variant, and the `moment` once it is found. */
let trial;

export async function seeItAct(name) {
  const asked = { name, version: shop.page.version, moment: null };
  trial = asked;
  shop.draw();
  asked.moment = await ask("see_rule_act", { name }).catch(({ message }) => ({ never: sentence(message) }));
  shop.draw();
  document.querySelector(".trial")?.scrollIntoView({ block: "nearest" });
}

function close() {
  trial = null;
  shop.draw();
}

function comparison(moment) {
  const cells = (tag, texts) =>
    h(
      "tr",
      {},
      texts.map((text) => h(tag, {}, text)),
    );
  const hasStory = moment.with.length > 0;
  const story = [moment.with, moment.without].map((lines) => h("td", {}, bullets(lines)));
  const figure = ([label, ...values]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      values.map((value) => h("td", {}, value)),
    );
  return h(
    "table",
    {},
    cells("th", ["", "With the rule", "Without it"]),
    hasStory && h("tr", {}, h("th", { scope: "row" }, "What happens"), story),
    moment.figures.map(figure),
  );
}

/** The outcome, if this is the rule that was tried, and the variant has not changed since. */
export function ruleTrial(name) {
  if (trial?.name !== name || trial.version !== shop.page.version) return null;
  const { moment } = trial;
  const look = { class: "trial", role: "status", "data-key": `trial of ${name}` };
  if (!moment) return h("div", look, note("Bots are playing, to find a moment at which this rule acts…"));
  if (moment.never) return h("div", look, warning(moment.never), row(button("Close", { onclick: close })));
  const keep = primary("That is right", { onclick: () => shop.edit("keep_moment", { name }) });
  const advice = moment.can_be_kept
    ? "“That is right” keeps this moment as a scenario, which Prove checks from then on."
    : "Prove cannot check this moment: a scenario of it would hold without the rule too. Words in the log do not count.";
  return h(
    "div",
    look,
    h("p", {}, moment.setting),
    comparison(moment),
    moment.shortfalls.map((shortfall) => warning(shortfall)),
    row(moment.can_be_kept && keep, button("Close", { onclick: close })),
    note(advice),
  );
}
