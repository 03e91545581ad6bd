// Playing the variant on the table.

import { button, h } from "../../common/static/dom.js";
import { Fields, input, select } from "./fields.js";
import { shop } from "./shop.js";
import { form, note, row } from "./widgets.js";

function keepingForm() {
  const scenario = new Fields("new scenario", { name: "", moves: 10 });
  const { name, moves } = scenario.values;
  const label = "What they show";
  return form(
    "Keep as a scenario",
    () => scenario.submit("keep_moves", { name, moves: Number(moves) }),
    note("Play against bots. Did a rule just do what you meant? Keep the last"),
    select([1, 3, 10, 30], moves, { ...scenario.bound("moves"), "aria-label": "How many moves" }),
    note("moves:"),
    input(name, { ...scenario.bound("name"), size: 34, placeholder: label, "aria-label": label, required: true }),
  );
}

function reviewBar() {
  const { back = "prove" } = shop.options;
  const what = back === "playtest" ? "This game shows the flaw." : "This is the scenario, under your rules.";
  return row(
    note(`${what} Step through its moves with the arrows; Reveal secrets shows the money.`),
    button(back === "playtest" ? "Back to Playtest" : "Back to Prove", { onclick: () => shop.go(back) }),
  );
}

export function playScreen() {
  const { review } = shop.options;
  const src = review ? `table/?review=${encodeURIComponent(review)}` : "table/";
  const table = h("iframe", { title: "The table", src, "data-key": src });
  return h("div", { class: "table-screen", "data-key": "Play" }, review ? reviewBar() : keepingForm(), table);
}
