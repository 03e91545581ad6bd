// The top of the page: where the game stands, the table's own buttons, and notices.

import { $, button, capital, fill, h, words } from "./dom.js";

export function drawHeader(page, table, ui) {
  const phases = page.phases.includes(page.phase) || page.standings ? page.phases : [page.phase, ...page.phases];
  const phase = (name) => h("li", { "aria-current": name === page.phase && "step" }, capital(words(name)));
  const reveal = button(
    "reveal",
    {
      "aria-pressed": String(table.revealed),
      "data-tip": "Show the deck, the seed and everyone’s money.",
      onclick: () => ui.reveal(!table.revealed),
    },
    table.revealed ? "Hide secrets" : "Reveal secrets",
  );
  const cannotUndo = !table.can_undo;
  const undo = () => (cannotUndo ? ui.refuse("there is no move to undo") : ui.change("undo"));
  const records = button(
    "records",
    { "data-tip": "Step through this game or another.", onclick: ui.openRecords },
    "Records",
  );
  const tools = page.review
    ? [reveal, records, button("close", { class: "primary", onclick: ui.closeReview }, "Back to the table")]
    : [
        button(
          "undo",
          {
            "aria-disabled": cannotUndo && "true",
            "data-tip": "Take back the last move that a person made.",
            onclick: undo,
          },
          "Undo",
        ),
        button(
          "scenario",
          { "data-tip": "Keep this position as a test of the rules.", onclick: ui.saveScenario },
          "Save scenario",
        ),
        reveal,
        records,
        button("new", { onclick: ui.newGame }, "New game"),
      ];
  document.title = `${page.title} · gridrules`;
  fill(
    $("header"),
    h(
      "div",
      { class: "title", "data-tip": page.review ? page.review.file : `${table.ruleset}\nSaved in ${table.file}` },
      h("img", { src: "icon.svg", alt: "" }),
      h("b", {}, page.title),
    ),
    h("div", { class: "clock" }, h("b", {}, `Round ${page.round}`), page.step && h("b", {}, `Step ${page.step}`)),
    h(
      "ol",
      { class: "phases", "aria-label": "Phases" },
      page.standings ? h("li", { "aria-current": "step" }, "Game over") : phases.map(phase),
    ),
    h("nav", {}, tools),
  );
}

export function drawNotices(page, table, ui) {
  const notice = (kind, text, ...more) => h("div", { class: ["notice", kind] }, h("p", {}, text), more);
  const reloaded = !page.review && ui.dismissed !== table.version && table.notice;
  fill(
    $("notices"),
    ui.offline &&
      notice("error", "The server does not answer. Every move is saved: start it again, and the game goes on."),
    table.broken !== "" &&
      notice("error", "The ruleset has a problem, so its last good version stays in play.", h("pre", {}, table.broken)),
    table.bot_failure !== "" &&
      notice("error", "A bot could not move. Mend the rule and save, or undo.", h("pre", {}, table.bot_failure)),
    page.review?.warning ? notice("warning", page.review.warning) : null,
    reloaded &&
      !table.broken &&
      notice(
        reloaded.warning ? "warning" : "good",
        reloaded.text,
        reloaded.deal_again &&
          button("deal-again", { onclick: () => ui.change("deal-again") }, "Start again with the new deal"),
        button("dismiss", { onclick: ui.dismiss }, "Dismiss"),
      ),
  );
}
