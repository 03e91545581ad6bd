// Where the panels go. It depends on the window and on the game's set-up, so that nothing moves during play.

import { $, button, update } from "../../common/static/dom.js";

// What the panels need, in pixels.
const [BARS, MARKET, TRACK, OWNER, HEADINGS, LEAST_LOG] = [188, 135, 25, 46, 90, 160];
const PANES = { board: "Board", side: "Markets and players", journal: "Log" };

const isOnBoard = ({ on }) => ["city", "region", "link"].includes(on?.[0]);

let pane;
let shownTask;

export const isPhone = () => matchMedia("(max-width: 699px), (max-height: 499px)").matches;

export function arrange(page, ui) {
  const sources = new Set(page.tracks.map(({ source }) => source)).size;
  const side = MARKET + TRACK * (page.tracks.length + sources - 1) + OWNER * page.owners.length + HEADINGS;
  const main = $("main");
  main.classList.toggle("crowded", innerHeight - BARS - side < LEAST_LOG);
  main.classList.toggle("tight", innerHeight - BARS < side);
  choosePane(page);
  main.dataset.pane = pane;
  const tab = ([name, label]) => {
    const onclick = () => {
      pane = name;
      ui.redraw();
    };
    return button(`pane ${name}`, { "aria-pressed": String(name === pane), onclick }, label);
  };
  update($("panes"), Object.entries(PANES).map(tab));
}

/** A phone shows one pane, and turns to the one that a new task is about. */
function choosePane(page) {
  // While an action waits to be confirmed, what was picked for it stays in view.
  if (page.decision === "form" && !page.question) return;
  const mine = page.choices && [page.turn, page.decision, page.question];
  const task = JSON.stringify([page.round, page.phase, mine]);
  if (task === shownTask) return;
  const phaseBegins = !shownTask || JSON.parse(shownTask)[1] !== page.phase;
  shownTask = task;
  if (mine) pane = page.decision === "build" || page.choices.some(isOnBoard) ? "board" : "side";
  else if (phaseBegins && !page.review) pane = page.decision === "build" ? "board" : "side";
  pane ??= "board";
}
