// The list that opens on a blank: a search field, what fits there, and the map where a place is wanted.

import { button, capital, h, svg } from "../../common/static/dom.js";
import { input } from "./fields.js";
import { searched } from "./offer_search.js";
import { shop } from "./shop.js";
import { focusField, note } from "./widgets.js";

const MOST_SHOWN = 80;
const MAP_SIZE = 300;
const INVITATIONS = {
  number: "Type a number, or search",
  name: "Type a name",
  words: "Type the words, or search for a figure to put in them",
};

/** What the server says of the blank, with `query`, `chosen`, and the callbacks `choose` and `close`. */
let picker;

export const isPicking = () => Boolean(picker);

export function openPicker(fitting, choose, close) {
  picker = { ...fitting, query: fitting.typed, chosen: 0, choose, close };
  shop.draw();
  focusField("blank search");
  document.querySelector(".picker")?.scrollIntoView({ block: "nearest" });
}

export function closePicker() {
  picker = null;
}

/** Shows why the server would not take what was typed. */
export function refuseInPicker(refusal) {
  if (picker) picker.refusal = refusal;
}

function choices() {
  const { offers, query, typing, kinds } = picker;
  const typed = query.trim();
  const found = searched(offers, query, kinds).slice(0, MOST_SHOWN);
  if (!typed || !typing || (typing === "number" && !/^[-\d.,]/.test(typed))) return found;
  return [{ label: typing === "number" ? typed : `“${typed}”`, typed, doc: "", group: "" }, ...found];
}

function searchFor(query) {
  Object.assign(picker, { query, chosen: 0, refusal: null });
  shop.draw();
}

function take({ fragment, for_each, typed, search }) {
  if (!search) return picker.choose(fragment ? { fragment, for_each } : { typed });
  searchFor(search);
  /** @type {HTMLElement} */ (document.querySelector(".picker input")).focus();
}

function onkeydown(event) {
  const offers = choices();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && offers.length) {
    picker.chosen = (picker.chosen + step + offers.length) % offers.length;
    shop.draw();
    document.querySelector('.picker [aria-selected="true"]')?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && offers[picker.chosen]) take(offers[picker.chosen]);
  else return;
  event.preventDefault();
}

/** Every second piece of a label is a blank that is still to be filled. */
const withBlanks = (label) => label.split(/\[(.*?)\]/).map((text, at) => (at % 2 ? h("i", {}, text) : text));

function optionList(offers) {
  const isGrouped = !picker.query.trim() && new Set(offers.map(({ group }) => group)).size > 1;
  const option = (offer, at) => [
    isGrouped && offer.group !== offers[at - 1]?.group && h("li", { role: "presentation" }, offer.group),
    h(
      "li",
      { role: "option", id: `offer-${at}`, "aria-selected": String(at === picker.chosen), onclick: () => take(offer) },
      withBlanks(offer.label),
    ),
  ];
  const look = { role: "listbox", id: "blank-offers", "aria-label": "What fits", tabindex: -1 };
  return h("ul", { ...look, "data-key": picker.query }, offers.map(option));
}

/** The list has every name too, so the map is for the pointer only. */
function placeMap({ cities, links }) {
  const [xs, ys] = [0, 1].map((axis) => cities.map(({ at }) => at[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const scale = MAP_SIZE / (Math.max(width, height) || 1);
  const placed = ([x, y]) => ({ x: (x - left) * scale, y: (y - top) * scale });
  function line(ends) {
    const [from, to] = ends.map(placed);
    return svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  }
  const named = [];
  /** A name that would cover another shows only under the pointer. */
  function hasRoom(name, { x, y }) {
    const isClear = (other) =>
      Math.abs(other.y - y) > 10 || Math.abs(other.x - x) > 2.4 * (other.letters + name.length);
    if (!named.every(isClear)) return false;
    named.push({ x, y, letters: name.length });
    return true;
  }
  function dot({ name, at, colour, chooses }) {
    const offer = picker.offers.find(({ fragment }) => fragment.text === chooses);
    const { x, y } = placed(at);
    return svg(
      "g",
      { transform: `translate(${x} ${y})`, "data-place": name, onclick: offer && (() => take(offer)) },
      svg("title", {}, chooses ?? name),
      svg("circle", { r: 5, fill: colour ?? "#8b8b8b" }),
      hasRoom(name, { x, y }) && svg("text", { y: 14 }, name),
    );
  }
  const viewBox = `-28 -10 ${width * scale + 56} ${height * scale + 30}`;
  return svg("svg", { viewBox, "aria-hidden": "true" }, links.map(line), cities.map(dot));
}

export function blankPicker() {
  const offers = choices();
  const invitation = INVITATIONS[picker.typing] ?? "Search in your own words, or choose below";
  const search = input(picker.query, {
    "data-key": "blank search",
    role: "combobox",
    placeholder: invitation,
    "aria-label": `${capital(picker.prompt)}. ${invitation}`,
    "aria-expanded": "true",
    "aria-controls": "blank-offers",
    "aria-activedescendant": offers[picker.chosen] && `offer-${picker.chosen}`,
    "aria-describedby": "blank-about",
    oninput: (event) => searchFor(event.target.value),
    onkeydown,
  });
  const isFruitless = !offers.length && picker.query.trim();
  const about = isFruitless ? "Nothing that fits here has those words. Try others." : offers[picker.chosen]?.doc;
  const onEscape = (event) => {
    if (event.key === "Escape") picker.close();
  };
  return h(
    "div",
    { class: "picker", role: "group", "aria-label": "Fill the blank", "data-key": "picker", onkeydown: onEscape },
    h("div", { class: "row" }, h("b", {}, capital(picker.prompt)), search, button("Close", { onclick: picker.close })),
    h("div", { class: "choices" }, offers.length > 0 && optionList(offers), picker.map && placeMap(picker.map)),
    h(
      "div",
      { id: "blank-about" },
      picker.refusal ? h("p", { class: "warning", role: "alert" }, picker.refusal) : note(about),
    ),
  );
}
