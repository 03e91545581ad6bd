// The moves so far, in sentences.

import { button, h } from "../../common/static/dom.js";
import { house, ownerOf } from "./pieces.js";

const LATEST_MOVES = 8;

let wholeLog = false;

const people = (page) => page.owners.filter(({ seat }) => seat === "person").map(({ name }) => name);

function readersOf(page) {
  if (page.review) return [];
  if (page.you) return [page.you];
  return page.invited ? [] : people(page);
}

function lastOwnMove(page) {
  const readers = readersOf(page);
  return page.log.findLastIndex(({ player }) => readers.includes(player));
}

/** The moves since the viewer's last; at a shared screen, since any person's; else just the last. */
export function newsOf(page) {
  const first = Math.max(0, Math.min(lastOwnMove(page) + 1, page.log.length - 1));
  return page.log.slice(readersOf(page).length ? first : -1);
}

/**
 * The sentences of the moves from this one on, and the table's remarks between them.
 * Tokens of one fuel that are bought one after another count as one purchase.
 */
function sentencesFrom(page, first) {
  const told = [];
  const remark = (after, round) => {
    for (const { text } of (page.remarks ?? []).filter((remark) => remark.after === after))
      told.push({ text, round, move: after - 0.5, isRemark: true, acts: [] });
  };
  page.log.slice(first).forEach(({ round, lines, about, acts, purchase }, later) => {
    const move = first + later;
    remark(move, round);
    const last = told.at(-1);
    if (purchase && last?.purchase?.goods === purchase.goods && last.player === about[0]) {
      const [tokens, price] = ["tokens", "price"].map((key) => last.purchase[key] + purchase[key]);
      const text = `${last.player} buys ${tokens} ${purchase.goods} for ${price}.`;
      Object.assign(last, { text, move, purchase: { ...purchase, tokens, price } });
      return;
    }
    lines.forEach((text, at) => {
      told.push({ text, round, move, purchase, player: about[at], acts: at === lines.length - 1 ? acts : [] });
    });
  });
  remark(page.log.length, page.round);
  return told;
}

/** The last few moves, each with the rules that made a difference to it. */
export function latestWords(page) {
  const told = sentencesFrom(page, Math.max(0, page.log.length - LATEST_MOVES));
  const lastTold = (name) => told.findLast(({ acts }) => acts.some((act) => act.name === name));
  const rules = (line) => line.acts.filter(({ name }) => lastTold(name) === line);
  return told.map((line) => [`${line.text} `, rules(line).map(({ says }) => h("i", {}, `${says} `))]);
}

/** Sentences in a row that begin with one owner's name become one. */
function joined(player, lines) {
  if (!player || lines.length < 2 || !lines.every((line) => line.startsWith(`${player} `))) return lines.join(" ");
  const deeds = lines.map((line) => line.slice(player.length + 1, -1));
  return `${player} ${deeds.slice(0, -1).join(", ")}, and ${deeds.at(-1)}.`;
}

/** One paragraph for each run of sentences about one owner. The news stands out. */
export function log(page, ui) {
  const firstNews = Math.max(page.log.length - newsOf(page).length, lastOwnMove(page) + 1);
  const recent = page.log.findIndex(({ round }) => round >= page.round - 1);
  const first = wholeLog ? 0 : Math.max(0, Math.min(recent, firstNews));
  const paragraphs = [];
  for (const { text, move, player, round, isRemark, acts } of sentencesFrom(page, first)) {
    const about = { player, round, isRemark, acts, isNew: move > firstNews - 1 };
    const key = JSON.stringify(about);
    if (paragraphs.at(-1)?.key === key) paragraphs.at(-1).lines.push(text);
    else paragraphs.push({ ...about, key, lines: [text] });
  }
  if (!paragraphs.length) return h("p", { class: "quiet" }, "No move has been made yet.");
  // A rule that keeps acting is spelled out only the first time.
  const spelled = new Set();
  const once = (says) => !spelled.has(says) && spelled.add(says) && `: ${says}`;
  const entry = ({ player, round, lines, acts, isNew, isRemark }, place) => [
    round !== paragraphs[place - 1]?.round && h("li", { class: "round" }, `Round ${round}`),
    h(
      "li",
      { class: [isNew && "new", isRemark && "remark"], "data-about": player },
      player ? house(ownerOf(page, player)) : h("span", { class: "house-icon" }),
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
  const onclick = () => {
    wholeLog = true;
    ui.redraw();
  };
  return [
    first > 0 && button("earlier", { onclick }, "Show earlier rounds"),
    h("ol", { class: "log" }, paragraphs.map(entry)),
  ];
}
