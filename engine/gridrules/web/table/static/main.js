// Holds what the server last sent, draws it, and sends back what the person does.

import { $, fill, h } from "../../common/static/dom.js";
import { ask, Refused } from "../../common/static/server.js";
import { alertToTurn } from "./alerts.js";
import { arrange } from "./arrangement.js";
import { drawBoard } from "./board.js";
import { dialog, recordsDialog, scenarioDialog, seatsDialog } from "./dialogs.js";
import { noteMove } from "./echoes.js";
import { drawHeader, drawNotices } from "./header.js";
import { hideTip, hideToast, toast } from "./hints.js";
import { historyDialog } from "./history.js";
import { drawJournal } from "./journal.js";
import { newGameDialog } from "./new_game.js";
import { drawPanels } from "./panels.js";
import { drawPrompt } from "./prompt.js";

// The server holds each request until it has news, so the page can ask again almost at once.
const PAUSE_MILLISECONDS = { online: 40, offline: 1000 };

/** @type {any} What the server last sent. */
let table = null;
/** @type {any} The point in a record that is shown instead of the table, if any. */
let reviewed = null;
let busy = false;

/** @returns {?HTMLElement} */
const control = (key) => $("prompt").querySelector(`[data-key=${key}]`);

/** One thing at a time: a click made while the last is under way was aimed at a position that is gone. */
const action =
  (work) =>
  async (...details) => {
    if (busy) return;
    busy = true;
    document.body.setAttribute("aria-busy", "true");
    try {
      await work(...details);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      toast(error.message);
      if (error.status === 409) await refresh(false);
    } finally {
      busy = false;
      document.body.setAttribute("aria-busy", "false");
    }
  };

async function change(route, body = {}) {
  noteMove();
  const answer = await ask(route, { ...body, version: table.version });
  reviewed = null;
  hideToast();
  accept(answer);
}

async function review(place) {
  reviewed = await ask("review", place);
  draw();
}

function reviewedPlace() {
  const { file, document, at } = reviewed.review;
  return { file, document, at };
}

async function startGame(settings) {
  await change("new", settings);
  if (table.invited) await seatsDialog(change);
  else dialog.close();
}

const ui = {
  /** The move that has been picked, and awaits an amount or a confirmation. */
  selected: /** @type {?string} */ (null),
  /** What is typed in the amount field, once it has been touched. */
  amount: null,
  /** The version whose notice has been read. */
  dismissed: null,
  offline: false,
  redraw: draw,
  refuse: (reason) => toast(reason),
  change: action(change),
  play: action((move) => change("move", { move })),
  review: action(review),
  newGame: action(() => newGameDialog(startGame)),
  openRecords: action(() => recordsDialog((file) => ui.review({ file, document: 0, at: 0 }))),
  openSeats: action(() => seatsDialog(change)),
  openHistory: () => historyDialog(reviewed ?? table),
  /** With `stay`, the focus does not go on to the confirmation. */
  select(move, stay = false) {
    if (move !== ui.selected) ui.amount = null;
    ui.selected = move;
    hideToast();
    draw();
    if (move !== null && !stay) control("confirm")?.focus({ preventScroll: true });
  },
  explain: action(async (move) => {
    if (reviewed) return;
    const { why } = await ask("why", { move, version: table.version });
    if (why) toast(why);
  }),
  reveal: action(async (revealed) => {
    accept(await ask("reveal", { revealed, version: table.version }));
    if (reviewed) await review(reviewedPlace());
  }),
  saveScenario: action(async () => scenarioDialog(await ask("scenario", { version: table.version }))),
  closeReview() {
    reviewed = null;
    draw();
  },
  dismiss() {
    ui.dismissed = table.version;
    draw();
  },
};

function accept(answer) {
  const before = table;
  table = answer;
  if (before?.version !== table.version) ui.selected = ui.amount = null;
  draw();
  if (before?.decision !== table.decision)
    document.querySelector("#side .active, #standings:not([hidden])")?.scrollIntoView({ block: "nearest" });
}

function draw() {
  const page = reviewed ?? table;
  const focused = document.activeElement;
  hideTip();
  alertToTurn(table);
  drawHeader(page, table, ui);
  drawNotices(page, table, ui);
  for (const part of [arrange, drawPrompt, drawPanels, drawJournal, drawBoard]) part(page, ui);
  document.body.dataset.version = table.version;
  if (!focused?.isConnected) $("prompt").focus({ preventScroll: true });
}

/** Pick up what another screen, a bot, a saved file or a restarted server has changed. */
async function refresh(wait) {
  const known = table?.revision;
  const answer = await ask("table", { revision: known, wait }).catch((error) => error);
  if (answer.status === 403) return turnAway(answer.reason);
  const wasOffline = ui.offline;
  ui.offline = answer instanceof Error;
  // An answer that was overtaken by a move's is older than what is shown, and one under way will bring a newer.
  if (answer.revision && table?.revision === known && !(wait && busy)) {
    accept(answer);
    if (reviewed) ui.review(reviewedPlace());
  } else if (table && wasOffline !== ui.offline) {
    draw();
  }
}

let turnedAway = false;

function turnAway(reason) {
  [turnedAway, table, document.title] = [true, null, "gridrules"];
  fill(document.body, h("h1", { class: "door" }, `Sorry, ${reason}.`));
}

addEventListener("keydown", (event) => {
  if (!table || dialog.open) return;
  const by = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (event.key === "Escape") {
    hideTip();
    hideToast();
    if (ui.selected !== null) ui.select(null);
  } else if (reviewed && by && !event.altKey && !document.activeElement?.matches("input, select")) {
    control(by)?.click();
  }
});
addEventListener("resize", () => table && draw());
addEventListener("hashchange", () => location.reload());

async function poll() {
  try {
    if (!busy) await refresh(true);
  } finally {
    if (!turnedAway) setTimeout(poll, PAUSE_MILLISECONDS[ui.offline ? "offline" : "online"]);
  }
}

await poll();
const file =
  new URLSearchParams(location.search).get("review") ?? new URLSearchParams(location.hash.slice(1)).get("record");
if (file && table) ui.review({ file, document: 0, at: 0 });
