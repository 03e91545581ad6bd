// The map's picture. Cities and prices keep their size at any zoom.

import { svg } from "../../common/static/dom.js";
import { distance } from "../../common/static/pan_zoom.js";

export const RADIUS = 9;
export const NO_REGION = "#8b8b8b";
const MOST_TIDIED = 300; // cities; beyond that, finding room for each name is too slow

const placed = ({ x, y }) => `translate(${x} ${y})`;
const line = (from, to, more) => svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...more });
const marks = (thing, chosen) => [chosen && "chosen", thing.warnings.length && "warned"];
const tip = (thing, name) => svg("title", {}, [name, ...thing.warnings.map(({ message }) => message)].join("\n"));
const flag = (thing) =>
  thing.warnings.length > 0 &&
  svg(
    "g",
    { class: "flag", transform: placed({ x: 10, y: -10 }) },
    svg("path", { d: "M0-8L8 6H-8Z" }),
    svg("text", { y: 4.5 }, "!"),
  );

const boxAround = ({ x, y }, across, down) => ({
  left: x - across,
  top: y - down,
  right: x + across,
  bottom: y + down,
});
const overlap = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** A name, on the side of its city where it covers least of the boxes `taken`. */
function label(name, { x, y }, taken) {
  const half = name.length * 3.3 + 1;
  const side = half + RADIUS + 2;
  const cost = (spot) => taken.reduce((sum, other) => sum + overlap(boxAround(spot, half, 6), other), 0);
  const spots = [
    { x, y: y + 17 },
    { x, y: y - 17 },
    { x: x + side, y },
    { x: x - side, y },
    ...[y - 16, y + 16].flatMap((level) => [x + half, x - half].map((middle) => ({ x: middle, y: level }))),
  ];
  const costs = spots.map(cost);
  const best = spots[costs.indexOf(Math.min(...costs))];
  if (taken.length) taken.push(boxAround(best, half, 6));
  return svg("text", { class: "name", "data-city": name, x: best.x, y: best.y + 4 }, name);
}

/** `at` gives a city's place on the screen, and `spot` is that of the city being added. */
export function mapDrawing({ cities, links, regions }, state, gesture, at, spot) {
  const colours = new Map(regions.map((region) => [region.name, region.colour]));
  const isWet = (city) => state.tool === "paint" && gesture?.painted.has(city.name);
  const colour = (city) => colours.get(isWet(city) ? state.brush : city.region) ?? NO_REGION;
  const middle = (link) => ({ x: (at(link.a).x + at(link.b).x) / 2, y: (at(link.a).y + at(link.b).y) / 2 });
  const isChosen = (link) => state.link && [link.a, link.b].every((end) => state.link.includes(end));
  const length = (link) => distance(at(link.a), at(link.b));
  // On a crowded map the names come first, and the prices of short links wait for a closer look.
  const isCrowded = links.map(length).sort((a, b) => a - b)[links.length >> 1] < 5 * RADIUS;
  const hasRoom = (link) => length(link) > (isCrowded ? 6 : 3.4) * RADIUS;
  const spots = cities.map((city) => at(city.name));
  const discs = [...spots, ...spots, ...links.filter(hasRoom).map(middle)]; // covering a city counts double
  const taken = cities.length > MOST_TIDIED ? [] : discs.map((disc) => boxAround(disc, 8, 8));

  const price = (link) =>
    svg(
      "g",
      { transform: placed(middle(link)) },
      svg("circle", { r: 8.5 }),
      svg("text", { y: 3.6 }, `${link.cost}`),
      flag(link),
    );
  const road = (link, index) =>
    svg(
      "g",
      { class: ["road", ...marks(link, isChosen(link))], "data-link": index },
      tip(link, `${link.a} to ${link.b}: ${link.cost}`),
      line(at(link.a), at(link.b), { class: "reach" }),
      line(at(link.a), at(link.b)),
      Boolean(hasRoom(link) || isChosen(link)) && price(link),
    );
  const disc = (city) => {
    const names = { "data-city": city.name, "data-key": `city ${city.name}`, "aria-label": city.name };
    const look = { class: ["city", ...marks(city, city.name === state.city)], transform: placed(at(city.name)) };
    const parts = [tip(city, city.name), svg("circle", { r: RADIUS, fill: colour(city) }), flag(city)];
    return svg("g", { ...names, ...look, tabindex: 0, role: "button" }, parts);
  };
  return [
    cities.map((city) => svg("circle", { class: "halo", transform: placed(at(city.name)), r: 26, fill: colour(city) })),
    links.map(road),
    state.tool === "link" && gesture?.city && gesture.to && line(at(gesture.city), gesture.to, { class: "rubber" }),
    cities.map(disc),
    cities.map((city) => label(city.name, at(city.name), taken)),
    isCrowded && svg("text", { class: "hint", x: 12, y: 22 }, "Zoom in to see every link's cost."),
    spot && svg("circle", { class: "spot", r: RADIUS, transform: placed(spot) }),
  ];
}
