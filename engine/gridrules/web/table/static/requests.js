// What the page asks of the server: pages, previews, and one change at a time in the order of the clicks.

import { ask, Refused } from "../../common/static/server.js";
import { changed } from "./changes.js";

/** The server's id for each page that it has sent. */
const ids = new WeakMap();

/** The page that a request answers with, of which only the changes from `known` travel. Null if there is no news. */
export async function askPage(route, body, known) {
  const { id, change } = await ask(`${route}?since=${ids.get(known) ?? ""}`, body);
  if (!change) return null;
  const page = changed(known, change);
  ids.set(page, id);
  return page;
}

let line = Promise.resolve();
let waiting = 0;

export const isBusy = () => waiting > 0;

/** Do the work after all that was asked for earlier. `onRefusal` hears of a refusal. */
export function inTurn(work, onRefusal) {
  const count = (more) => {
    waiting += more;
    document.body.setAttribute("aria-busy", String(isBusy()));
  };
  count(1);
  line = line
    .then(work)
    .catch((error) => (error instanceof Refused ? onRefusal(error) : Promise.reject(error)))
    .catch(reportError)
    .finally(() => count(-1));
  return line;
}

/** What the server has said of each move in one position. */
export class Previews {
  #answers = new Map();

  /** `onAnswer` is called whenever an answer comes. */
  constructor(version, onAnswer) {
    this.version = version;
    this.onAnswer = onAnswer;
  }

  /** `{ preview }`, `{ why }` or, until the server has answered, `{}`. */
  of(move) {
    if (!this.#answers.has(move)) {
      this.#answers.set(move, {});
      const keep = (answer) => {
        this.#answers.set(move, answer);
        this.onAnswer();
      };
      ask("preview", { move, version: this.version }).then(keep, () => this.#answers.delete(move));
    }
    return this.#answers.get(move);
  }
}
