// The server's picture of the board, with marks, price tags, paths and zooming laid over it.

import { $, button, fill, listed, sentence, svg } from "../../common/static/dom.js";
import { Viewport } from "../../common/static/viewport.js";
import { isPhone } from "./arrangement.js";
import { picked } from "./controls.js";
import { buildWords } from "./decisions.js";
import { newsOf } from "./log.js";
import { onBoard, showPicture } from "./picture.js";
import { choicesOn } from "./pieces.js";

const FLAT = 1.8;
// The width of a city at which its name can be read.
const READABLE_PIXELS = 72;
// A path is asked for only once the pointer has come to rest.
const REST_MILLISECONDS = 60;

const viewport = new Viewport($("picture"));
const shown = {};
let current;
let restTimer;

export function drawBoard(page, ui) {
  current = { page, ui };
  // A pane that is out of sight has no measures to fit the picture by.
  if (!$("picture").clientWidth) return;
  const newPicture = showPicture(page.board, page.step ?? 1);
  if (newPicture) frame(newPicture);
  const built = newsOf(page).flatMap(({ houses = [] }) => houses);
  for (const city of onBoard(".city")) markCity(page, city, built);
  for (const element of onBoard(".region, .link, .cost")) mark(element);
  if (isPhone()) follow(page, built);
  else if (selectedCity() !== shown.city && selectedCity()) viewport.bringIn(cityElement(selectedCity()));
  shown.city = selectedCity();
  $("board").classList.toggle("active", onBoard(".open").length > 0);
  showPath();
}

const selectedCity = () => {
  const on = picked(current.page, current.ui)?.on;
  return on?.[0] === "city" ? on[1] : null;
};
const cityElement = (name) => onBoard(`.city[data-city="${CSS.escape(name)}"]`)[0];

/** The choices that a click on a city, region or link is about. A city also stands for its region. */
function choicesAt({ dataset: { city, region, a, b } }) {
  const { page } = current;
  if (city) return [...choicesOn(page, "city", city), ...choicesOn(page, "region", page.regions[city])];
  if (region) return choicesOn(page, "region", region);
  return [...choicesOn(page, "link", [a, b]), ...choicesOn(page, "link", [b, a])];
}

/** A phone shows a part of the zone, large enough to read: where a person can build, or where others just have. */
function follow(page, built) {
  const open = (page.choices ?? []).filter(({ move, on }) => move && ["city", "region", "link"].includes(on?.[0]));
  const cheapest = open.sort((one, other) => one.cost - other.cost)[0]?.on;
  const task = open.length ? `${page.round} ${page.turn} ${page.question}` : String(built.at(-1));
  const home = page.you && onBoard(`.city:has(.house[data-owner="${CSS.escape(page.you)}"])`)[0];
  const goal = cheapest?.[1] ?? built.at(-1)?.[0] ?? (shown.task ? null : home?.dataset?.city);
  const isNew = task !== shown.task;
  if (isNew && cheapest && cheapest[0] !== "city") viewport.fitZone();
  else if (isNew && goal && cityElement(goal)) viewport.closeUp(cityElement(goal), READABLE_PIXELS);
  else if (selectedCity() && selectedCity() !== shown.city) viewport.bringIn(cityElement(selectedCity()));
  shown.task = task;
}

function frame(picture) {
  const inPlay = onBoard(".city:not(.outside)");
  const zone = JSON.stringify([picture.getAttribute("viewBox"), inPlay.map((city) => city.dataset.city)]);
  viewport.show(picture, inPlay, zone !== shown.zone);
  if (zone !== shown.zone) $("main").classList.toggle("flat", viewport.aspect > FLAT);
  shown.zone = zone;
}

function wayWords(page, way) {
  if (way.verb === "build") return buildWords(page, way);
  return way.why ? sentence(way.why) : `Click to pick ${way.label}.`;
}

/** Show whether the element can be clicked, or has been. It gives the choices that are about it. */
function mark(element) {
  const ways = choicesAt(element);
  const moves = ways.map(({ move }) => move).filter(Boolean);
  element.classList.toggle("open", moves.length > 0);
  element.classList.toggle("selected", moves.includes(current.ui.selected));
  return ways;
}

function markCity(page, city, built) {
  const [name, ways] = [city.dataset.city, mark(city)];
  const houses = [...city.querySelectorAll(".house")];
  const about = [
    houses.length ? `${name}, with ${listed(houses.map((house) => house.dataset.owner))}.` : `${name}.`,
    ...ways.map((way) => wayWords(page, way)),
    city.classList.contains("outside") && "It is outside the playing zone.",
    page.choices && page.decision === "build" && !ways.length && "Click to see why you cannot build here.",
  ]
    .filter(Boolean)
    .join("\n");
  for (const house of houses) {
    const isNew = built.some(([where, owner]) => where === name && owner === house.dataset.owner);
    house.classList.toggle("fresh", isNew);
  }
  const attributes = {
    role: "button",
    tabindex: -1, // the bar's list of cities is quicker than a tab stop for each
    "aria-description": about,
    "data-tip": about,
    "data-key": `city ${name}`,
  };
  for (const [key, value] of Object.entries(attributes)) city.setAttribute(key, value);
  const open = ways.filter(({ move, on, verb }) => move && on[0] === "city" && verb !== "light");
  const label = open.length ? String(open.map(({ cost = "?" }) => cost).sort((a, b) => a - b)[0]) : "";
  if (city.querySelector(".overlay")?.textContent !== label) overlay(city, label);
}

function overlay(city, label) {
  city.querySelector(".overlay")?.remove();
  const card = city.querySelector(".card");
  const [x, y, width, height] = [card.x, card.y, card.width, card.height].map((length) => length.baseVal.value);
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

/** The path to the city that is pointed at, or else to the one that is picked. */
function showPath() {
  const { page, ui } = current;
  const pointed = shown.pointed !== selectedCity() && choicesOn(page, "city", shown.pointed).find(({ move }) => move);
  const way = pointed || picked(page, ui);
  const path = (way?.verb === "build" && ui.previews.of(way.move).preview?.path) || [];
  for (const link of onBoard(".link, .cost")) {
    const [a, b] = [path.indexOf(link.dataset.a), path.indexOf(link.dataset.b)];
    link.classList.toggle("on-path", a >= 0 && b >= 0 && Math.abs(a - b) === 1);
  }
}

function pointAt(city) {
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    shown.pointed = city?.dataset.city;
    if (current) showPath();
  }, REST_MILLISECONDS);
}

function verbOnACity(page) {
  if (page.question) return "choose";
  return page.choices?.at(-1).lit ? "light" : "build";
}

/** The first click shows what would come of it, and a second one does it. */
function press(element) {
  const { page, ui } = current;
  const [choice, another] = choicesAt(element);
  const { city } = element.dataset;
  if (choice?.move === ui.selected && !choice.gathers && !another) ui.play(choice.move);
  else if (choice && !element.matches(".selected")) ui.pick(choice);
  else if (!choice && city) ui.explain(`${verbOnACity(page)} ${city}`);
}

const thingOf = (event) => event.target.closest(".city, .region, .link, .cost");
const listeners = {
  click: (event) => !viewport.dragged && thingOf(event) && press(thingOf(event)),
  pointerover: (event) => pointAt(event.pointerType === "mouse" ? thingOf(event) : null),
  pointerleave: () => pointAt(null),
  keydown(event) {
    if (![" ", "Enter"].includes(event.key) || !thingOf(event)) return;
    event.preventDefault();
    press(thingOf(event));
  },
  focusin(event) {
    if (thingOf(event) && event.target.matches(":focus-visible")) viewport.bringIn(event.target);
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
