// The tabs beside the board: the log, the rules that fired, the income table and the rules in force.

import { $, button, capital, fill, grouped, h, words } from "./dom.js";
import { house, ownerOf } from "./pieces.js";

let chosenTab = null;
let shownContent = null;
let wholeLog = false;

export function drawJournal(page, ui) {
  const tabs = {
    ...(page.review && { "Rules that fired": fired }),
    Log: log,
    "Income and goals": income,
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
  const scrolled = $("journal").querySelector(".sheet")?.scrollTop;
  const sheet = h(
    "div",
    { class: "sheet", tabindex: 0, role: "region", "aria-label": open, "data-key": "sheet" },
    tabs[open](page, ui),
  );
  fill($("journal"), h("div", { class: "tabs" }, Object.keys(tabs).map(tab)), sheet);
  const content = `${open} ${page.log.length}`;
  if (content === shownContent) sheet.scrollTop = scrolled;
  else if (open === "Log") sheet.scrollTop = sheet.scrollHeight;
  shownContent = content;
}

/** One paragraph for each run of moves by one player. What came after a person's last move stands out. */
function log(page, ui) {
  if (!page.log.length) return h("p", { class: "quiet" }, "No move has been made yet.");
  const afterPerson = page.log.findLastIndex(({ player }) => ownerOf(page, player).seat === "person") + 1;
  const news = page.review || !page.owners.some(({ seat }) => seat === "person") ? page.log.length - 1 : afterPerson;
  const turns = [];
  page.log.forEach(({ player, round, lines }, place) => {
    const last = turns.at(-1);
    if (last?.player === player && last.round === round && place !== news) last.lines.push(...lines);
    else turns.push({ player, round, lines: [...lines], isNew: place >= news });
  });
  const houses = new Map(page.owners.map(({ name }) => [name, house(ownerOf(page, name))]));
  const entry = ({ player, round, lines, isNew }, place) => [
    round !== shown[place - 1]?.round && h("li", { class: "round" }, `Round ${round}`),
    h("li", { class: isNew && "new" }, houses.get(player).cloneNode(true), h("span", {}, joined(player, lines))),
  ];
  const shown = turns.filter(({ round, isNew }) => wholeLog || isNew || round >= page.round - 1);
  const onclick = () => {
    wholeLog = true;
    ui.redraw();
  };
  return [
    shown.length < turns.length && button("earlier", { onclick }, "Show earlier rounds"),
    h("ol", { class: "log" }, shown.map(entry)),
  ];
}

/** Sentences in a row about one player become one. */
function joined(player, lines) {
  const theirs = (line) => line?.startsWith(`${player} `);
  const join = (text, line, at) => {
    if (!theirs(line) || !theirs(lines[at - 1])) return `${text} ${line}`;
    return `${text.slice(0, -1)}${theirs(lines[at + 1]) ? "," : ", and"}${line.slice(player.length)}`;
  };
  return lines.reduce(join);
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
      h(
        "p",
        { class: "quiet" },
        "This is the game in play, so what the rules gave is hidden until you reveal secrets.",
      ),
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

const rules = (page) =>
  [...grouped(page.rules, ({ layer }) => layer)].map(([layer, own]) => [
    h("h3", {}, capital(words(layer))),
    h(
      "ul",
      { class: "rules" },
      own.map(({ name, says }) => h("li", {}, says, h("small", {}, name))),
    ),
  ]);
