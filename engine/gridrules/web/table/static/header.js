// The top of the page: where the game stands, the table's own buttons, and notices.

import { $, button, capital, h, update, words } from "../../common/static/dom.js";
import { isMuted, toggleSound } from "./alerts.js";
import { newsOf } from "./log.js";
import { ownerOf } from "./pieces.js";
import { isSpecial, specialDialog } from "./welcome.js";

const tool = (key, label, tip, onclick, more) => button(key, { "data-tip": tip, onclick, ...more }, label);

function undoTools(table, ui) {
  const tip = table.role === "host" ? "Take back the last move that a person made." : "Take back your last move.";
  return [
    tool("undo", "Undo", tip, ui.undo, { "aria-disabled": table.undo_refusal && "true" }),
    table.can_redo && tool("redo", "Redo", "Restore the move that was taken back.", () => ui.change("redo")),
  ].reverse(); // the tools keep to the right, so Undo stays under the pointer when Redo comes
}

function hostTools(page, table, ui) {
  const reveal = tool(
    "reveal",
    table.revealed ? "Hide secrets" : "Reveal secrets",
    "Show the deck, the seed and everyone’s money.",
    () => ui.reveal(!table.revealed),
    { "aria-pressed": String(table.revealed) },
  );
  const records = tool("records", "Records", "Step through this game or another.", ui.openRecords);
  if (page.review)
    return [reveal, records, tool("close", "Back to the table", null, ui.closeReview, { class: "primary" })];
  return [
    undoTools(table, ui),
    tool("scenario", "Save scenario", "Keep this position as a test of the rules.", ui.saveScenario),
    reveal,
    records,
    tool("seats", "Seats", "Who plays each seat, and how fast the bots are.", ui.openSeats),
    tool("new", "New game", null, ui.newGame),
  ];
}

function guestTools(table, ui) {
  const sound = () => {
    toggleSound();
    ui.redraw();
  };
  const seated = table.role === "seat";
  return [
    seated && undoTools(table, ui),
    isSpecial(table) && tool("special", "What is special", "How this variant differs.", () => specialDialog(table)),
    seated && tool("sound", `Sound ${isMuted() ? "off" : "on"}`, "A chime on your turn.", sound),
  ];
}

export function drawHeader(page, table, ui) {
  const phases = page.phases.includes(page.phase) || page.standings ? page.phases : [page.phase, ...page.phases];
  const phase = (name) => h("li", { "aria-current": name === page.phase && "step" }, capital(words(name)));
  const tools = table.role === "host" ? hostTools(page, table, ui) : guestTools(table, ui);
  const who = { host: "You are the host", seat: `You are ${table.you}`, onlooker: "You are looking on" }[table.role];
  const files = page.review ? page.review.file : table.file && `${table.ruleset}\nSaved in ${table.file}`;
  const menu = () => $("header").classList.toggle("unfolded");
  update(
    $("header"),
    h(
      "div",
      { class: "title", "data-tip": files },
      h("img", { src: "common/static/icon.svg", alt: "" }),
      h("b", {}, page.title),
    ),
    h("div", { class: "clock" }, h("b", {}, `Round ${page.round}`), page.step && h("b", {}, `Step ${page.step}`)),
    h(
      "ol",
      { class: "phases", "aria-label": "Phases" },
      page.standings ? h("li", { "aria-current": "step" }, "Game over") : phases.map(phase),
    ),
    button("menu", { "aria-label": "Menu", onclick: menu }, "☰"),
    h(
      "nav",
      { "aria-label": "Tools", onclick: () => $("header").classList.remove("unfolded") },
      table.invited && h("span", {}, who),
      tools,
    ),
  );
}

/** A lasting problem takes room of its own. Passing news lies over the page, so that nothing moves when it goes. */
export function drawNotices(page, table, ui) {
  const notice = (kind, text, ...more) => h("div", { class: ["notice", kind] }, h("p", {}, text), more);
  const unread = !page.review && ui.dismissed !== table.version;
  const reloaded = unread && !table.broken && table.notice;
  const dismiss = () => button("dismiss", { onclick: ui.dismiss }, "Dismiss");
  const guest = table.role !== "host";
  const ownSeat = table.role === "seat" && ownerOf(table, table.you).seat;
  const step = unread && newsOf(page).findLast((entry) => entry.step)?.step;
  update(
    $("notices"),
    table.broken
      ? notice(
          "error",
          "The ruleset has a problem, so its last good version stays in play.",
          h("pre", {}, table.broken),
        )
      : null,
    table.bot_failure
      ? notice("error", "A move could not be made. Mend the rule and save, or undo.", h("pre", {}, table.bot_failure))
      : null,
    ownSeat && ownSeat !== "person" && !table.standings
      ? notice("warning", `The ${ownSeat} bot is playing your seat. Ask the host, who can give it back under “Seats”.`)
      : null,
    page.review?.warning ? notice("warning", page.review.warning) : null,
  );
  const resume = guest ? "This page goes on by itself once it is back." : "Start it again, and the game goes on.";
  update(
    $("news"),
    ui.offline && notice("error", `The server does not answer. Every move is saved. ${resume}`),
    table.stalled && notice("error", "A move could not be made. The host can see why."),
    guest && table.revealed && notice("warning", "The host is looking at the secrets."),
    unread && table.replayed && notice("warning", "The game was played again under changed rules.", dismiss()),
    reloaded &&
      notice(
        reloaded.warning ? "warning" : "good",
        reloaded.text,
        reloaded.deal_again &&
          button("deal-again", { onclick: () => ui.change("deal-again") }, "Start again with the new deal"),
        dismiss(),
      ),
    step && !page.standings && notice("step", `Step ${step} has begun.`),
  );
}
