// The tabs beside the board: the log, the rules that fired, the income table and the rules in force.

import { $, button, capital, grouped, h, update, words } from "../../common/static/dom.js";
import { house, ownerOf } from "./pieces.js";

const TICKER_MOVES = 8;

let chosenTab = "";
let shownContent = "";
let wholeLog = false;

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
  const shown = /** @type {HTMLElement} */ ($("journal").lastChild);
  const content = `${open} ${page.log.length} ${shown.clientHeight}`;
  // As far down as it goes without losing the start of the news.
  const firstNews = /** @type {?HTMLElement} */ (shown.querySelector(".new"));
  const foot = open === "Log" ? (firstNews?.offsetTop ?? shown.scrollHeight) - 4 : 0;
  if (content !== shownContent) shown.scrollTop = foot;
  shownContent = content;
  const latest = page.log.slice(-TICKER_MOVES).flatMap(({ lines }) => lines);
  const merged = [];
  for (const line of latest) addLine(merged, line);
  update($("ticker"), h("p", {}, merged.join(" ")));
}

function readersOf(page) {
  if (page.review) return [];
  if (page.you) return [page.you];
  return page.invited ? [] : page.owners.filter(({ seat }) => seat === "person").map(({ name }) => name);
}

/** The moves since the viewer's last; at a shared screen, since any person's; else just the last. */
export function newsOf(page) {
  const readers = readersOf(page);
  const own = page.log.findLastIndex(({ player }) => readers.includes(player));
  return page.log.slice(readers.length ? Math.max(0, Math.min(own + 1, page.log.length - 1)) : -1);
}

/** One paragraph for each run of sentences about one owner. The news stands out. */
function log(page, ui) {
  if (!page.log.length) return h("p", { class: "quiet" }, "No move has been made yet.");
  const news = page.log.length - newsOf(page).length;
  // A person's own move is no news to them.
  const own = page.log.findLastIndex(({ player }) =>
    page.you || page.invited ? player === page.you : ownerOf(page, player).seat === "person",
  );
  const turns = [];
  const names = page.owners.map(({ name }) => name).sort((one, other) => other.length - one.length);
  page.log.forEach(({ player: mover, round, lines, acts }, place) => {
    const isNew = place >= news && (Boolean(page.review) || place > own);
    lines.forEach((line, at) => {
      const player = at ? names.find((name) => line.startsWith(`${name} `)) : mover;
      const last = turns.at(-1);
      const about = { player, round, isNew, acts: at === lines.length - 1 ? acts : [] };
      const key = JSON.stringify(about);
      if (last?.key === key) addLine(last.lines, line);
      else turns.push({ ...about, key, lines: [line] });
    });
  });
  const houses = new Map(page.owners.map(({ name }) => [name, house(ownerOf(page, name))]));
  // A rule that keeps acting is spelled out only the first time.
  const spelled = new Set();
  const once = (says) => !spelled.has(says) && spelled.add(says) && `: ${says}`;
  const entry = ({ player, round, lines, acts, isNew }, place) => [
    round !== shown[place - 1]?.round && h("li", { class: "round" }, `Round ${round}`),
    h(
      "li",
      { class: isNew && "new", "data-about": player },
      houses.get(player)?.cloneNode(true) ?? h("span", { class: "house-icon" }),
      h("span", {}, joined(player, lines)),
    ),
    acts.map(({ name, says }) =>
      h(
        "li",
        { class: ["act", isNew && "new"], "data-tip": says },
        h("span", {}, "Rule ", h("b", {}, name), once(says)),
      ),
    ),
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

/** Tokens of one fuel that are bought one after another count as one purchase. */
function addLine(lines, line) {
  const [earlier, later] = [lines.at(-1), line].map((each) => /^(.+ buys) (\d+) (.+ for) (\d+)\.$/.exec(each ?? ""));
  if (!earlier || !later || earlier[1] !== later[1] || earlier[3] !== later[3]) return lines.push(line);
  const sum = (part) => Number(earlier[part]) + Number(later[part]);
  lines[lines.length - 1] = `${later[1]} ${sum(2)} ${later[3]} ${sum(4)}.`;
}

/** Sentences in a row about one player become one. */
function joined(player, lines) {
  const theirs = (line) => player && line?.startsWith(`${player} `);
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

const rules = (page) =>
  [...grouped(page.rules, ({ layer }) => layer)].map(([layer, own]) => [
    h("h3", {}, capital(words(layer))),
    h(
      "ul",
      { class: "rules" },
      own.map(({ name, says }) => h("li", {}, says, h("small", {}, name))),
    ),
  ]);
