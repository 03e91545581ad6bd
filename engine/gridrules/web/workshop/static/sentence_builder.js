// A rule as sentences with blanks. The server says what they look like and what fits; this only shows and asks.

import { button, capital, h, sentence } from "../../common/static/dom.js";
import { ask, Refused } from "../../common/static/server.js";
import { blankPicker, closePicker, isPicking, openPicker, refuseInPicker } from "./blank_picker.js";
import { draft, oldName } from "./rule_draft.js";
import { shop } from "./shop.js";

/** The address of the blank whose list is open. */
let openAt;
/** The sentences as they were before each change. */
let earlier = [];

const keyOf = (address) => `blank ${address.flat().join(" ")}`;
const place = () => ({ old: oldName(), sentences: draft.values.built?.sentences ?? null });

/** The focus goes to what stands at the address, or else to the nearest thing around it. */
function focusAt(address) {
  const found = document.querySelector(`.sentences [data-key="${CSS.escape(keyOf(address))}"]`);
  if (found instanceof HTMLElement) found.focus();
  else if (address.length) focusAt(address.slice(0, -1));
}

function close() {
  const address = openAt ?? [];
  openAt = null;
  closePicker();
  shop.draw();
  focusAt(address);
}

async function openBlank(address) {
  const fitting = await ask("what_fits", { ...place(), address });
  openAt = address;
  openPicker(fitting, (filling) => change({ address, ...filling }), close);
}

/** Shows these sentences, or an empty rule, and opens the first blank that is still to be filled. */
export async function showSentences(sentences) {
  earlier = [];
  openAt = null;
  closePicker();
  const built = await ask("build_rule", { old: oldName(), sentences, change: null });
  draft.set({ built, isTyped: false });
  if (built.unfinished.length) await openBlank(built.unfinished[0].address);
}

function change(asked) {
  return shop.inTurn(async () => {
    const before = draft.values.built;
    try {
      draft.set({ built: await ask("build_rule", { ...place(), change: asked }) });
    } catch (problem) {
      if (!(problem instanceof Refused && problem.status === 422 && isPicking())) throw problem;
      refuseInPicker(sentence(problem.reason));
      return shop.draw();
    }
    earlier.push(before);
    const { unfinished } = draft.values.built;
    const isBeside = ({ address }) => keyOf(address.slice(0, 1)) === keyOf(asked.address.slice(0, 1));
    const next = unfinished.find(isBeside) ?? unfinished[0];
    const hasFilled = isPicking();
    openAt = asked.address;
    if (next && hasFilled) await openBlank(next.address);
    else close();
  });
}

export const canTakeBack = () => earlier.length > 0;

export function takeBack() {
  draft.set({ built: earlier.pop() });
  close();
}

function opener(address, attributes, ...children) {
  const isOpen = isPicking() && keyOf(openAt) === keyOf(address);
  const look = { "aria-haspopup": "listbox", "aria-expanded": String(isOpen), ...attributes };
  return button(keyOf(address), { ...look, onclick: () => shop.inTurn(() => openBlank(address)) }, ...children);
}

function tool(sign, verb, { address, label }, more) {
  const look = { class: "tool", title: verb, "aria-label": `${verb} ${label}` };
  return button(`${verb} ${keyOf(address)}`, { ...look, onclick: () => change({ address, ...more }) }, sign);
}

function gap({ gap: words, address, needed }) {
  const label = needed ? `Fill in: ${words}` : `Add: ${words}`;
  return opener(address, { class: ["gap", needed && "needed"], "aria-label": label }, needed ? words : `+ ${words}`);
}

/** Its first words are the button that changes it. A line of its own also has the buttons that move and remove it. */
function clause(piece, isLine = false) {
  const { clause: pieces, address, label, fits, removable } = piece;
  const first = pieces.findIndex((inner) => typeof inner === "string" && /[\p{L}\d]/u.test(inner));
  const look = { class: "words", "aria-label": `Change ${label}`, "aria-invalid": !fits && "true" };
  const shown = pieces.map((inner, at) =>
    at === first ? spaced(inner, (text) => opener(address, look, text)) : show(inner),
  );
  const [, position] = address.at(-1);
  const tools = [
    first < 0 && !removable && opener(address, { ...look, class: "tool", title: "Change" }, "▾"),
    isLine && position > 0 && tool("↑", "Move up", piece, { up: true }),
    removable && tool("×", "Remove", piece, {}),
  ];
  const below = pieces.findIndex((inner) => inner.lines);
  shown.splice(below < 0 ? shown.length : below, 0, tools);
  const isSimple = pieces.every((inner) => typeof inner === "string");
  return h(isLine ? "li" : "span", { class: ["clause", isSimple && "simple", !fits && "misfit"] }, shown);
}

/** A button drops the spaces at its ends, so they stay outside it. */
function spaced(text, wrap) {
  const [, before, words, after] = text.match(/^([\s,;]*)(.*?)(\s*)$/s);
  return [before, wrap(words), after];
}

function show(piece) {
  if (typeof piece === "string") return piece;
  if (piece.lines) {
    const lines = piece.lines.map((line) => (line.gap ? h("li", {}, gap(line)) : clause(line, true)));
    return h("ul", {}, lines);
  }
  return piece.gap ? gap(piece) : clause(piece);
}

export function sentenceBuilder() {
  const { pieces } = draft.values.built;
  const look = { class: "sentences", role: "group", "aria-label": "The rule's sentences", "data-key": "sentences" };
  return [h("div", look, pieces.map(show)), isPicking() && blankPicker()];
}

export const unfinishedNote = ({ message }) => h("p", { class: "note" }, capital(message));
