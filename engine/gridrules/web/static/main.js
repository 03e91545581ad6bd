// Holds what the server last sent, draws it, and sends back what the person does.

import { drawBoard } from "./board.js";
import { newGameDialog, recordsDialog } from "./dialogs.js";
import { $ } from "./dom.js";
import { drawHeader, drawNotices } from "./header.js";
import { hideTip, hideToast, toast } from "./hints.js";
import { drawJournal } from "./journal.js";
import { drawPanels } from "./panels.js";
import { drawPrompt } from "./prompt.js";
import { Refused, ask } from "./server.js";

const POLL_MILLISECONDS = 500;

let table = null;
/** The point in a record that is shown instead of the table, if any. */
let reviewed = null;
let busy = false;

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
      if (error.status === 409) await refresh();
    } finally {
      busy = false;
      document.body.setAttribute("aria-busy", "false");
    }
  };

async function change(route, body = {}) {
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

const ui = {
  /** The city or plant that has been clicked, and awaits a bid or a confirmation. */
  selected: null,
  /** The version whose notice has been read. */
  dismissed: null,
  offline: false,
  redraw: draw,
  refuse: (reason) => toast(reason),
  change: action(change),
  play: action((move) => change("move", { move })),
  review: action(review),
  newGame: action(() => newGameDialog((settings) => change("new", settings))),
  openRecords: action(() => recordsDialog((file) => ui.review({ file, document: 0, at: 0 }))),
  select(thing) {
    ui.selected = thing;
    hideToast();
    draw();
    if (thing !== null) $("prompt").querySelector(".primary")?.focus({ preventScroll: true });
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
  saveScenario: action(async () => {
    const { file, command } = await ask("scenario", { version: table.version });
    toast(`Saved as ${file}. To run it, in the folder where you started the table:\n${command}`, "good");
  }),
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
  if (before?.version !== table.version) ui.selected = null;
  draw();
  if (before?.decision !== table.decision)
    document.querySelector(".active, #standings:not([hidden])")?.scrollIntoView({ block: "nearest" });
}

function draw() {
  const page = reviewed ?? table;
  const focused = document.activeElement;
  hideTip();
  drawHeader(page, table, ui);
  drawNotices(page, table, ui);
  for (const part of [drawPrompt, drawPanels, drawJournal, drawBoard]) part(page, ui);
  document.body.dataset.version = table.version;
  if (!focused.isConnected) {
    // Not every button: a key held down on one `pass` must not go on to the next.
    const same =
      focused.dataset.key !== "pass" && document.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]`);
    (same || $("prompt")).focus({ preventScroll: true });
  }
}

/** Pick up what a saved file, another tab or a restarted server has changed. */
async function refresh() {
  const known = table?.revision;
  const answer = await ask("table", { revision: known }).catch(() => null);
  const wasOffline = ui.offline;
  ui.offline = !answer;
  // An answer that was overtaken by a move's is older than what is shown.
  if (answer?.revision && table?.revision === known) {
    accept(answer);
    if (reviewed) ui.review(reviewedPlace());
  } else if (table && wasOffline !== ui.offline) {
    draw();
  }
}

addEventListener("keydown", (event) => {
  if ($("dialog").open) return;
  const by = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (event.key === "Escape") {
    hideTip();
    hideToast();
    if (ui.selected !== null) ui.select(null);
  } else if (reviewed && by && !event.altKey && !event.target.matches("input, select")) {
    document.querySelector(`[data-key=${by}]`).click();
  }
});

async function poll() {
  try {
    if (!busy) await refresh();
  } finally {
    setTimeout(poll, POLL_MILLISECONDS);
  }
}

await poll();
const file = new URLSearchParams(location.search).get("review") ?? new URLSearchParams(location.hash.slice(1)).get("record");
if (file && table) ui.review({ file, document: 0, at: 0 });
