// A few drafts of a country, side by side, to choose from.

import { button, counted, h, svg } from "../../common/static/dom.js";
import { townsOfItsOwn } from "./draft_differences.js";
import { projection } from "./projection.js";
import { peaks } from "./ridge_shapes.js";

const SIDE = 400;
const MARGIN = 34;
const CHEAP = 3;

/** A function from a position to its place in a picture that holds all the cities. */
function fitted(draft) {
  const { flat } = projection(draft);
  const flatten = (positions) => positions.map(flat);
  const points = flatten(draft.cities);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const scale = (SIDE - 2 * MARGIN) / Math.max(right - left, bottom - top);
  return (position) => {
    const [{ x, y }] = flatten([position]);
    return { x: SIDE / 2 + (x - (left + right) / 2) * scale, y: SIDE / 2 + (y - (top + bottom) / 2) * scale };
  };
}

function picture(draft, outlines) {
  const place = fitted(draft);
  const at = new Map(draft.cities.map((city) => [city.name, place(city)]));
  const corners = (ring) => ring.map(([lon, lat]) => place({ lon, lat })).map(({ x, y }) => `${x},${y}`);
  function link({ a, b, cost }) {
    const [from, to] = [at.get(a), at.get(b)];
    return svg("line", { class: cost <= CHEAP ? "cheap" : "", x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  }
  const twins = new Set(draft.links.filter(({ cost }) => !cost).map(({ b }) => b));
  const cities = draft.cities.filter(({ name }) => !twins.has(name));
  return svg(
    "svg",
    { class: "draft", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" },
    svg("path", { class: "land", d: outlines.map((ring) => `M${corners(ring).join("L")}Z`).join("") }),
    draft.ridges.map(({ through }) => svg("path", { class: "peaks", d: peaks(through.map(place)) })),
    draft.links.map(link),
    cities.map(({ name, colour }) => svg("circle", { cx: at.get(name).x, cy: at.get(name).y, r: 5, fill: colour })),
    cities.map(({ name }) => svg("text", { x: at.get(name).x, y: at.get(name).y + 14 }, name)),
  );
}

/** `take` is given the number of the draft that is chosen. */
export function draftChoices({ drafts, outlines }, take) {
  function choice(draft) {
    const title = `Draft ${draft.variation}`;
    const twins = draft.links.filter(({ cost }) => !cost).map(({ a }) => a);
    const mountains = new Set(draft.ridges.map(({ name }) => name));
    const own = townsOfItsOwn(draft, drafts);
    const facts = [
      own.length ? `Unlike the others, it has ${own.join(", ")}.` : "",
      `${draft.cities.length} cities in ${counted(draft.regions.length, "region")}.`,
      `Twin cities: ${twins.join(", ")}.`,
      mountains.size ? `Mountains: ${[...mountains].join(", ")}` : "",
    ];
    const look = { class: "choice", "aria-label": title, onclick: () => take(draft.variation) };
    return button(title, look, h("b", {}, title), picture(draft, outlines), h("small", {}, facts.join(" ")));
  }
  return h("div", { class: "choices drafts" }, drafts.map(choice));
}
