// Counters: what is left of each kind, and those that owners hold.

import { capital, h } from "../../common/static/dom.js";

const disc = ({ colour }) => h("i", { class: "token counter", "--fuel": colour, "aria-hidden": "true" });

const amount = (kind, count) => `${count} ${count === 1 ? kind.name : kind.plural}`;

/** A line for each kind that has a supply, or lies in cities. */
export const counterStocks = (page) =>
  page.counters
    .filter(({ stock }) => stock)
    .map((kind) =>
      h(
        "p",
        { class: "counter-stock", "data-tip": [kind.says, kind.prices.join(", ")].filter(Boolean).join("\n") || null },
        disc(kind),
        h("b", {}, capital(kind.plural)),
        kind.stock,
      ),
    );

export const countersHeld = (page, owner) =>
  page.counters
    .filter(({ owners }) => owners[owner.name])
    .map((kind) => h("span", { class: "chip counters" }, disc(kind), amount(kind, kind.owners[owner.name])));
