// The server's picture of the board, with price tags, paths and zooming laid over it.

import { $, button, fill, listed, parseSvg, sentence, svg } from "../../common/static/dom.js";
import { Viewport } from "../../common/static/viewport.js";
import { isPhone } from "./arrangement.js";
import { picked } from "./controls.js";
import { buildWords } from "./decisions.js";
import { newsOf } from "./journal.js";
import { choicesOn } from "./pieces.js";

const FLAT = 1.8;
// The width of a city at which its name can be read.
const READABLE_PIXELS = 72;

/** @returns {SVGElement[]} */
const onBoard = (selector) => [...$("picture").querySelectorAll(selector)];

const viewport = new Viewport($("picture"));
/** @type {{ board: ?string, zone: ?string, city?: ?string, task?: string }} */
let shown = { board: null, zone: null };
let current;

export function drawBoard(page, ui) {
  current = { page, ui };
  // A pane that is out of sight has no measures to fit the picture by.
  if (!$("picture").clientWidth) return;
  if (page.board !== shown.board) replacePicture(page.board);
  const built = newsOf(page).flatMap(({ houses = [] }) => houses);
  for (const city of onBoard(".city")) markCity(page, city, built);
  if (isPhone()) follow(page, built);
  else if (selectedCity() !== shown.city && selectedCity()) viewport.bringIn(cityElement(selectedCity()));
  shown.city = selectedCity();
  $("board").classList.toggle("active", Boolean($("picture").querySelector(".open")));
  showPath(selectedCity());
}

const selectedCity = () => {
  const on = picked(current.page, current.ui)?.on;
  return on?.[0] === "city" ? on[1] : null;
};
const cityElement = (name) => $("picture").querySelector(`.city[data-city="${CSS.escape(name)}"]`);

/** A phone shows a part of the zone, large enough to read: where a person can build, or where others just have. */
function follow(page, built) {
  const open = (page.choices ?? []).filter(({ move, on }) => move && on?.[0] === "city");
  const cheapest = open.sort((one, other) => one.cost - other.cost)[0]?.what;
  const task = open.length ? `${page.round} ${page.turn} ${page.question}` : String(built.at(-1));
  const home = page.you && onBoard(`.city:has(.house[data-owner="${CSS.escape(page.you)}"])`)[0];
  const goal = cheapest ?? built.at(-1)?.[0] ?? (shown.task ? null : home?.dataset?.city);
  if (task !== shown.task && goal && cityElement(goal)) viewport.closeUp(cityElement(goal), READABLE_PIXELS);
  else if (selectedCity() && selectedCity() !== shown.city) viewport.bringIn(cityElement(selectedCity()));
  shown.task = task;
}

function replacePicture(board) {
  const picture = parseSvg(board);
  for (const title of picture.querySelectorAll("title")) title.remove();
  // The sea is the panel's own background, so that it has no edge.
  for (const backdrop of picture.querySelectorAll(":scope > rect")) backdrop.remove();
  fill($("picture"), picture);
  const inPlay = onBoard(".city:not(.outside)");
  const zone = JSON.stringify([picture.getAttribute("viewBox"), inPlay.map((city) => city.dataset.city)]);
  viewport.show(picture, inPlay, zone !== shown.zone);
  if (zone !== shown.zone) $("main").classList.toggle("flat", viewport.aspect > FLAT);
  shown = { ...shown, board, zone };
}

function wayWords(page, way) {
  if (way.why) return sentence(way.why);
  return way.verb === "build" ? buildWords(page, way) : "Click to pick it.";
}

function markCity(page, city, built) {
  const name = city.dataset.city;
  const ways = choicesOn(page, "city", name);
  const open = ways.filter(({ move }) => move);
  const owners = [...city.querySelectorAll(".house")].map((house) => house.dataset.owner);
  const about = [
    owners.length ? `${name}, with ${listed(owners)}.` : `${name}.`,
    ...ways.map((way) => wayWords(page, way)),
    city.classList.contains("outside") && "It is outside the playing zone.",
  ]
    .filter(Boolean)
    .join("\n");
  city.classList.toggle("open", open.length > 0);
  city.classList.toggle("selected", selectedCity() === name);
  for (const house of city.querySelectorAll(".house"))
    house.classList.toggle(
      "fresh",
      built.some(([where, owner]) => where === name && owner === house.dataset.owner),
    );
  const attributes = {
    role: "button",
    tabindex: -1, // the bar's list of cities is quicker than a tab stop for each
    "aria-label": about,
    "data-tip": about,
    "data-key": `city ${name}`,
  };
  for (const [key, value] of Object.entries(attributes)) city.setAttribute(key, value);
  const label = open.length ? String(page.question ? "?" : open.map(({ cost }) => cost).sort((a, b) => a - b)[0]) : "";
  if (city.querySelector(".overlay")?.textContent !== label) overlay(city, label);
}

function overlay(city, label) {
  city.querySelector(".overlay")?.remove();
  const { x, y, width, height } = city.querySelector(".card").getBBox();
  const ring = svg("rect", { class: "ring", x: x - 2, y: y - 2, width: width + 4, height: height + 4, rx: 5 });
  city.append(svg("g", { class: "overlay" }, ring, label !== "" && tag(label, x + width - 3, y - 4)));
}

function tag(label, x, y) {
  const width = 8 + 6 * label.length;
  return svg(
    "g",
    { class: "tag", transform: `translate(${x} ${y})` },
    svg("rect", { x: -width / 2, y: -7, width, height: 14, rx: 7 }),
    svg("text", { y: 3.7 }, label),
  );
}

function showPath(name) {
  const { page, ui } = current;
  const way = name === selectedCity() ? picked(page, ui) : choicesOn(page, "city", name).find(({ move }) => move);
  const path = way?.path ?? [];
  for (const link of onBoard(".link, .cost")) {
    const [a, b] = [path.indexOf(link.dataset.a), path.indexOf(link.dataset.b)];
    link.classList.toggle("on-path", a >= 0 && b >= 0 && Math.abs(a - b) === 1);
  }
}

/** The first click shows the price and the path, and a second one builds. */
function press(name) {
  const { page, ui } = current;
  const [choice, another] = choicesOn(page, "city", name);
  if (!choice) ui.explain(`${page.question ? "choose" : "build"} ${name}`);
  else if (choice.why) ui.refuse(choice.why);
  else if (selectedCity() !== name) ui.select(choice.move);
  else if (!another) ui.play(choice.move);
}

const cityOf = (event) => event.target.closest(".city")?.dataset.city;
const listeners = {
  click: (event) => !viewport.dragged && cityOf(event) && press(cityOf(event)),
  pointerover: (event) => shown.board && showPath(cityOf(event) ?? selectedCity()),
  keydown(event) {
    if (![" ", "Enter"].includes(event.key) || !cityOf(event)) return;
    event.preventDefault();
    press(cityOf(event));
  },
  focusin(event) {
    if (!cityOf(event) || !event.target.matches(":focus-visible")) return;
    viewport.bringIn(event.target);
    showPath(cityOf(event));
  },
};
for (const [name, listener] of Object.entries(listeners)) $("picture").addEventListener(name, listener);

fill(
  $("zoom"),
  button("zone", { onclick: () => viewport.fitZone() }, "Zone"),
  button("whole", { onclick: () => viewport.fitWhole() }, "Whole map"),
  button("in", { "aria-label": "Zoom in", onclick: () => viewport.zoom(1 / 1.3) }, "+"),
  button("out", { "aria-label": "Zoom out", onclick: () => viewport.zoom(1.3) }, "−"),
);
