// The map's picture. Cities and prices keep their size at any zoom.

import { svg } from "./widgets.js";

export const RADIUS = 9;
export const NO_REGION = "#8b8b8b";
const MOST_TIDIED = 300; // cities; beyond that, finding room for each name is too slow

export const distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);
const placed = ([x, y]) => `translate(${x} ${y})`;
const line = ([x1, y1], [x2, y2], more) => svg("line", { x1, y1, x2, y2, ...more });
const marks = (thing, chosen) => [chosen && "chosen", thing.warnings.length && "warned"];
const tip = (thing, name) => svg("title", {}, [name, ...thing.warnings].join("\n"));
const flag = (thing) =>
  thing.warnings.length > 0 &&
  svg(
    "g",
    { class: "flag", transform: placed([10, -10]) },
    svg("path", { d: "M0-8L8 6H-8Z" }),
    svg("text", { y: 4.5 }, "!"),
  );

const shared = (a, b, axis) => Math.max(0, Math.min(a[axis + 2], b[axis + 2]) - Math.max(a[axis], b[axis]));

/** A name, on the side of its city where it covers least of the boxes `taken`. */
function label(name, [x, y], taken) {
  const half = name.length * 3.3 + 1;
  const side = half + RADIUS + 2;
  const box = ([dx, dy]) => [x + dx - half, y + dy - 6, x + dx + half, y + dy + 6];
  const cost = (spot) =>
    taken.reduce((sum, other) => sum + shared(box(spot), other, 0) * shared(box(spot), other, 1), 0);
  const spots = [
    [0, 17],
    [0, -17],
    [side, 0],
    [-side, 0],
    [half, -16],
    [-half, -16],
    [half, 16],
    [-half, 16],
  ];
  const costs = spots.map(cost);
  const best = spots[costs.indexOf(Math.min(...costs))];
  if (taken.length) taken.push(box(best));
  return svg("text", { class: "name", "data-city": name, x: x + best[0], y: y + best[1] + 4 }, name);
}

/** `at` gives a city's place on the screen, and `spot` is that of the city being added. */
export function mapDrawing({ cities, links, regions }, state, gesture, at, spot) {
  const colours = new Map(regions.map((region) => [region.name, region.colour]));
  const isWet = (city) => state.tool === "paint" && gesture?.painted.has(city.name);
  const colour = (city) => colours.get(isWet(city) ? state.brush : city.region) ?? NO_REGION;
  const middle = (link) => at(link.a).map((each, axis) => (each + at(link.b)[axis]) / 2);
  const isChosen = (link) => state.link && [link.a, link.b].every((end) => state.link.includes(end));
  const length = (link) => distance(at(link.a), at(link.b));
  // On a crowded map the names come first, and the prices of short links wait for a closer look.
  const isCrowded = links.map(length).sort((a, b) => a - b)[links.length >> 1] < 5 * RADIUS;
  const hasRoom = (link) => length(link) > (isCrowded ? 6 : 3.4) * RADIUS;
  const spots = cities.map((city) => at(city.name));
  const discs = [...spots, ...spots, ...links.filter(hasRoom).map(middle)]; // covering a city counts double
  const taken = cities.length > MOST_TIDIED ? [] : discs.map(([x, y]) => [x - 8, y - 8, x + 8, y + 8]);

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
