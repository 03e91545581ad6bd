// How a finished game went: three charts by round, and where the money went.

import { capital, h, svg } from "../../common/static/dom.js";
import { dialogFoot, openDialog } from "./dialogs.js";
import { verdict } from "./panels.js";
import { house, ownerOf } from "./pieces.js";

const CHARTS = { cities: "Cities", capacity: "Capacity of the plants", money: "Money" };
const SUMS = { plants: "Plants", fuel: "Fuel", building: "Building", income: "Income", other: "By other rules" };
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [300, 210, 30, 12, 10, 32];
const MARK = 12;

export function historyDialog(page) {
  const { rounds, players } = page.history;
  const sums = Object.keys(SUMS).filter((kind) => kind !== "other" || players.some((each) => each.sums[kind]));
  const head = (text) => h("th", { scope: "col" }, text);
  const row = ({ name, sums: own }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("div", { class: "who" }, house(ownerOf(page, name)), name)),
      sums.map((kind) => h("td", { class: "figure" }, own[kind])),
    );
  const figure = ([measure, title]) =>
    h("figure", {}, h("figcaption", {}, h("h3", {}, title)), chart(page, rounds, players, measure));
  const [headline, decided] = verdict(page);
  const content = [
    h("p", {}, `${decided} ${page.ending}`),
    h("div", { class: "charts" }, rounds.length > 0 && Object.entries(CHARTS).map(figure)),
    h(
      "table",
      { class: "spending" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          head("Spent and earned"),
          sums.map((kind) => head(SUMS[kind])),
        ),
      ),
      h("tbody", {}, players.map(row)),
    ),
    dialogFoot("The charts show the end of each round."),
  ];
  openDialog(`How it went: ${headline}`, content, "widest");
}

/** A round step that cuts the range into at most five parts. */
function stepFor(most) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  return [1, 2, 5, 10].map((each) => each * power).find((step) => most <= 5 * step) ?? power;
}

function chart(page, rounds, players, measure) {
  const most = Math.max(1, ...players.flatMap((player) => player[measure]));
  const step = stepFor(most);
  const top = Math.ceil(most / step) * step;
  const x = (place) => LEFT + ((WIDTH - LEFT - RIGHT) * (place + 0.3)) / (rounds.length - 0.7);
  const y = (value) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * value) / top;
  const level = (_, place) => [
    svg("line", { x1: LEFT, x2: WIDTH, y1: y(place * step), y2: y(place * step) }),
    svg("text", { x: LEFT - 4, y: y(place * step) + 4, "text-anchor": "end" }, place * step),
  ];
  const every = Math.ceil(rounds.length / 14);
  const tick = (round, place) =>
    place % every === 0 && svg("text", { x: x(place), y: HEIGHT - 17, "text-anchor": "middle" }, round);
  const series = (player) => {
    const [name, values] = [player.name, player[measure]];
    const mark = house(ownerOf(page, name));
    const points = values.map((value, place) => `${x(place)},${y(value)}`).join(" ");
    const point = (value, place) =>
      svg(
        "svg",
        { x: x(place) - MARK / 2, y: y(value) - MARK / 2, width: MARK, height: MARK, viewBox: "-8 -8 16 16" },
        svg("title", {}, `${name}, round ${rounds[place]}: ${value}`),
        mark.firstChild.cloneNode(true),
      );
    return [svg("polyline", { points, stroke: mark.querySelector("[fill]").getAttribute("fill") }), values.map(point)];
  };
  const spoken = players.map((player) => `${player.name}: ${player[measure].join(", ")}`).join("; ");
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${capital(measure)} by round. ${spoken}` },
    svg(
      "g",
      { class: "axes" },
      Array.from({ length: top / step + 1 }, level),
      rounds.map(tick),
      svg("text", { x: (WIDTH + LEFT) / 2, y: HEIGHT - 3, "text-anchor": "middle" }, "round"),
    ),
    [...players].reverse().map(series),
  );
}
