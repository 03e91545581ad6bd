// The tabs beside the board: the log, the rules that fired, the income table and the rules in force.

import { $, button, capital, grouped, h, update, words } from "../../common/static/dom.js";
import { log } from "./log.js";
import { isSpecial, specialLines } from "./welcome.js";

let chosenTab = "";
let shownContent = "";

export function drawJournal(page, ui) {
  const tabs = {
    ...(page.review && { "Rules that fired": fired }),
    Log: log,
    Income: income,
    Rules: rules,
  };
  const open = chosenTab in tabs ? chosenTab : Object.keys(tabs)[0];
  const tab = (name) => {
    const onclick = () => {
      chosenTab = name;
      ui.redraw();
    };
    return button(`tab ${name}`, { "aria-pressed": String(name === open), onclick }, name);
  };
  const sheet = h(
    "div",
    { class: "sheet", tabindex: 0, role: "region", "aria-label": open, "data-key": "sheet" },
    tabs[open](page, ui),
  );
  update($("journal"), h("div", { class: "tabs" }, Object.keys(tabs).map(tab)), sheet);
  const shown = $("journal").lastChild;
  const content = `${open} ${page.log.length} ${page.remarks?.length} ${shown.clientHeight}`;
  // As far down as it goes without losing the start of the news.
  const firstNews = shown.querySelector(".new");
  const foot = open === "Log" ? (firstNews?.offsetTop ?? shown.scrollHeight) - 4 : 0;
  if (content !== shownContent) shown.scrollTop = foot;
  shownContent = content;
}

function fired({ review }) {
  const byRule = grouped(review.fired, ({ name }) => name);
  const entry = ([name, firings]) =>
    h(
      "li",
      { class: firings[0].own && "own" },
      h("b", {}, name),
      " ",
      firings[0].says,
      h("small", {}, [...new Set(firings.map(({ effect }) => effect)), firings[0].where].filter(Boolean).join(" · ")),
    );
  return [
    review.secret &&
      h("p", { class: "quiet" }, "What the rules gave could show a secret, so it is hidden until you reveal secrets."),
    byRule.size ? h("ul", { class: "rules" }, [...byRule].map(entry)) : h("p", { class: "quiet" }, "No rule fired."),
  ];
}

const income = (page) => [
  h(
    "ul",
    { class: "rules" },
    page.goals.map(([says, size]) => h("li", {}, says.replace(/\.?\s*$/, ": "), h("b", {}, size))),
  ),
  h("h3", {}, "Income for cities powered"),
  h(
    "dl",
    { class: "payments" },
    page.payments.map((paid, powered) => h("div", {}, h("dt", {}, powered), h("dd", {}, paid))),
  ),
];

const rules = (page) => [
  isSpecial(page) && [h("h3", {}, "What is special"), specialLines({ special: { ...page.special, rules: [] } })],
  [...grouped(page.rules, ({ layer }) => layer)].map(([layer, own]) => [
    h("h3", {}, capital(words(layer))),
    h(
      "ul",
      { class: "rules" },
      own.map(({ name, says }) => h("li", {}, says, h("small", {}, name))),
    ),
  ]),
];
