// Holds what the server last sent, draws it, and sends back what the person does.

import { $, fill, h } from "../../common/static/dom.js";
import { ask } from "../../common/static/server.js";
import { withForm } from "./action_form.js";
import { alertToTurn } from "./alerts.js";
import { arrange } from "./arrangement.js";
import { drawBoard } from "./board.js";
import { dialog, recordsDialog, scenarioDialog, undoDialog } from "./dialogs.js";
import { noteMove } from "./echoes.js";
import { drawHeader, drawNotices } from "./header.js";
import { hideTip, hideToast, toast } from "./hints.js";
import { historyDialog } from "./history.js";
import { drawJournal } from "./journal.js";
import { newGameDialog } from "./new_game.js";
import { drawOutlook } from "./outlook.js";
import { drawPanels } from "./panels.js";
import { drawPrompt } from "./prompt.js";
import { askPage, inTurn, isBusy, Previews } from "./requests.js";
import { seatsDialog } from "./seats.js";
import { welcome } from "./welcome.js";

// The server holds each request until it has news, so the page can ask again almost at once.
const PAUSE_MILLISECONDS = { online: 40, offline: 1000 };
// The decisions in which a player makes several moves in a row.
const RUNS_OF_MOVES = ["buy", "build", "run"];

/** @type {any} What the server last sent. */
let table = null;
/** @type {any} The point in a record that is shown instead of the table, if any. */
let reviewed = null;
let turnedAway = false;

const control = (key) => $("prompt").querySelector(`[data-key=${key}]`);

async function onRefusal({ message, status }) {
  toast(message);
  if (status === 409) await refresh(false);
}

const queued =
  (work) =>
  (...details) =>
    inTurn(() => work(...details), onRefusal);

async function change(route, body = {}) {
  const answer = await askPage(route, { ...body, version: table.version }, table);
  reviewed = null;
  hideToast();
  accept(answer);
}

const isSameTurn = (one, other) =>
  RUNS_OF_MOVES.includes(one.decision) &&
  ["round", "phase", "turn", "decision"].every((key) => one[key] === other[key]);

/** A click made while the last is under way waits for it, and counts if it still means the same. */
function play(move) {
  const aimedAt = table;
  const costOn = (page) => page.choices?.find((choice) => choice.verb === "build" && choice.move === move)?.cost;
  noteMove();
  return queued(async () => {
    const holds =
      aimedAt.version === table.version || (isSameTurn(aimedAt, table) && !(costOn(table) > costOn(aimedAt)));
    if (holds) await change("move", { move });
    else toast("the game moved on before that click arrived, so it made no move");
  })();
}

/** Start an action, or give its next argument. Nothing is played until the last step is confirmed. */
function gather(move, answer) {
  const [{ version }, steps] = [table, ui.form];
  noteMove();
  return queued(async () => {
    const { why, ...next } = await ask("preview", { move, version });
    if (why) toast(why);
    else if (version === table.version && steps === ui.form) ui.showForm([...steps, { move, answer, ...next }]);
  })();
}

async function review(place) {
  reviewed = await askPage("review", place, reviewed ?? table);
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
  /** The steps so far of the action that is being put together; see `action_form.js`. */
  form: /** @type {any[]} */ ([]),
  previews: new Previews(null, () => {}),
  /** The version whose notice has been read. */
  dismissed: null,
  offline: false,
  redraw: draw,
  refuse: (reason) => toast(reason),
  play,
  gather,
  change(route, body) {
    noteMove();
    return queued(change)(route, body);
  },
  undo() {
    if (table.undo_refusal) toast(table.undo_refusal);
    else if (table.undo_warning) undoDialog(table.undo_warning, () => ui.change("undo", { anyway: true }));
    else ui.change("undo");
  },
  review: queued(review),
  newGame: queued(() => newGameDialog(startGame)),
  openRecords: queued(() => recordsDialog((file) => ui.review({ file, document: 0, at: 0 }))),
  openSeats: queued(() => seatsDialog(change)),
  openHistory: () => historyDialog(reviewed ?? table),
  /** With `stay`, the focus does not go on to the confirmation. */
  select(move, stay = false) {
    if (move !== ui.selected) ui.amount = null;
    ui.selected = move;
    hideToast();
    draw();
    if (move !== null && !stay) control("confirm")?.focus({ preventScroll: true });
  },
  /** A click on the thing that a choice is about. It never makes the move. */
  pick(choice) {
    if (choice.why) toast(choice.why);
    else if (choice.gathers) gather(choice.move, choice.label);
    else ui.select(choice.move);
  },
  showForm(steps) {
    ui.form = steps;
    ui.select(null);
    if (steps.length) showTask();
  },
  explain: queued(async (move) => {
    if (reviewed || ui.form.length) return;
    const { why } = await ask("why", { move, version: table.version });
    if (why) toast(why);
  }),
  reveal: queued(async (revealed) => {
    accept(await askPage("reveal", { revealed, version: table.version }, table));
    if (reviewed) await review(reviewedPlace());
  }),
  saveScenario: queued(async () => scenarioDialog(await ask("scenario", { version: table.version }))),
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
  if (before?.version !== table.version) {
    // The next city can be picked while the last house is still on its way.
    const stillOpen = table.choices?.some(({ verb, move }) => verb === "build" && move === ui.selected);
    if (!(stillOpen && before && isSameTurn(before, table))) ui.selected = null;
    ui.amount = null;
    ui.form = [];
    ui.previews = new Previews(table.version, () => table && draw());
  }
  draw();
  const remarks = before ? table.remarks.slice(before.remarks.length) : [];
  if (remarks.length) toast(remarks.map(({ text }) => text).join(" "), "good");
  if (before?.title !== table.title) welcome(table);
  if (before?.decision !== table.decision) showTask();
}

/** Scroll to what can be clicked now, since the panels may not all fit. */
function showTask() {
  const lot = table.lot && $("market");
  const panel = document.querySelector("#side .active, #standings:not([hidden])") ?? lot;
  panel?.scrollIntoView({ block: "nearest" });
  panel?.querySelector(".open")?.scrollIntoView({ block: "nearest" });
}

function draw() {
  const page = reviewed ?? withForm(table, ui.form);
  const focused = document.activeElement;
  hideTip();
  alertToTurn(table);
  drawHeader(page, table, ui);
  drawNotices(page, table, ui);
  for (const part of [arrange, drawPrompt, drawOutlook, drawPanels, drawJournal, drawBoard]) part(page, ui);
  document.body.dataset.version = table.version;
  if (!focused?.isConnected) $("prompt").focus({ preventScroll: true });
}

/** Pick up what another screen, a bot, a saved file or a restarted server has changed. */
async function refresh(wait) {
  const known = table;
  const answer = await askPage("table", { revision: known?.revision, wait }, known).catch((error) => error);
  if (answer?.status === 403) return turnAway(answer.reason);
  const wasOffline = ui.offline;
  ui.offline = answer instanceof Error;
  // An answer that was overtaken by a move's is older than what is shown, and one under way will bring a newer.
  if (answer?.revision && table === known && !(wait && isBusy())) {
    accept(answer);
    if (reviewed) ui.review(reviewedPlace());
  } else if (table && wasOffline !== ui.offline) {
    draw();
  }
}

function turnAway(reason) {
  [turnedAway, table, document.title] = [true, null, "gridrules"];
  fill(document.body, h("main", {}, h("h1", { class: "door" }, `Sorry, ${reason}.`)));
}

addEventListener("keydown", (event) => {
  if (!table || dialog.open) return;
  const by = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (event.key === "Escape") {
    hideTip();
    ui.showForm([]);
  } else if (reviewed && by && !event.altKey && !document.activeElement?.matches("input, select")) {
    control(by)?.click();
  }
});
addEventListener("resize", () => table && draw());
addEventListener("hashchange", () => location.reload());

async function poll() {
  try {
    if (!isBusy()) await refresh(true);
  } finally {
    if (!turnedAway) setTimeout(poll, PAUSE_MILLISECONDS[ui.offline ? "offline" : "online"]);
  }
}

await poll();
const file =
  new URLSearchParams(location.search).get("review") ?? new URLSearchParams(location.hash.slice(1)).get("record");
if (file && table) ui.review({ file, document: 0, at: 0 });
