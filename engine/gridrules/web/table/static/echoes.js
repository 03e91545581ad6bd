// One gesture makes one move: the second half of a double click, or a key held down, does nothing.

const ECHO_MILLISECONDS = 500;
const SAME_SPOT_PIXELS = 24;

/** @typedef {{ time: number, at?: MouseEvent, repeatable?: string }} Gesture */
/** @type {?Gesture} */
let latest = null;
/** @type {?Gesture} */
let moved = null;

/** The click or key press under way has changed the game. */
export function noteMove() {
  moved = latest;
}

const near = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SAME_SPOT_PIXELS;

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event) {
  if (!event.detail) return; // made by a key
  const repeatable = event.target.closest("[data-repeats]")?.dataset.key;
  const soon = moved && (event.detail > 1 || event.timeStamp - moved.time < ECHO_MILLISECONDS);
  if (soon && moved?.at && near(event, moved.at) && !(repeatable && repeatable === moved.repeatable))
    return swallow(event);
  [latest, moved] = [{ time: event.timeStamp, at: event, repeatable }, null];
}

function onKey(event) {
  const presses = event.key === "Enter" || (event.key === " " && !event.target.matches("input, select"));
  if (presses && (event.repeat || (moved && !moved.at && event.timeStamp - moved.time < ECHO_MILLISECONDS)))
    return swallow(event);
  [latest, moved] = [{ time: event.timeStamp }, null];
}

addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
addEventListener("pointermove", (event) => {
  if (moved?.at && !near(event, moved.at)) moved = null;
});
