// The plant market, the fuel tracks, the players and the final ranking.

import { $, button, capital, cities, counted, h, listed, sentence, update, words } from "../../common/static/dom.js";
import { counterStocks, countersHeld } from "./counters.js";
import { capacity, cardName, cardPiece, choicesOn, faceOf, fact, house, ownerOf, token } from "./pieces.js";

const heading = (title, ...more) => h("div", { class: "heading" }, h("h2", {}, title), more);

export function drawPanels(page, ui) {
  for (const [id, draw] of Object.entries({ standings, market, fuel, players })) {
    update($(id), draw(page, ui));
    $(id).classList.toggle("active", Boolean($(id).querySelector(".open")));
  }
  $("standings").hidden = !page.standings;
  $("market").hidden = Boolean(page.standings);
}

function market(page, ui) {
  const pile = (name, cards, kind) =>
    h("p", { class: ["pile", kind] }, h("b", {}, capital(words(name)), ": "), cards.map(short).join(", "));
  const short = (id) => (id in page.cards ? cardName(page, id).replace(/^plant /, "") : id);
  const lot = page.lot?.plant;
  // A question can offer cards that lie nowhere in sight.
  const offered = (page.choices ?? []).filter(({ verb, on }) => verb === "choose" && on?.[0] === "plant");
  const inRows = page.owners.flatMap(({ plants, hand }) => [...plants.map(({ number }) => number), ...hand]);
  const elsewhere = [lot, ...offered.map(({ on }) => on[1]).filter((id) => !inRows.includes(id))];
  const outsider = [...new Set(elsewhere)]
    .filter((id) => id !== undefined && page.market.every(({ number }) => number !== id))
    .map((id) => faceOf(page, id));
  const hidden = Object.entries(page.secrets?.piles ?? {});
  return [
    heading("Plant market", h("span", {}, counted(page.deck_size, "card"), " in the deck"), page.facts.map(fact)),
    h(
      "div",
      { class: "cards" },
      [...page.market, ...outsider].map((card) => marketCard(page, ui, card)),
    ),
    Object.entries(page.piles).map(([name, cards]) => pile(name, cards)),
    hidden.map(([name, cards]) => pile(name, cards, "secret")),
    page.secrets && pile("seed", [page.secrets.seed], "secret"),
  ];
}

function marketCard(page, ui, card) {
  const [choice] = choicesOn(page, "plant", card.number);
  const onSale = page.lot?.plant === card.number;
  const open = choice?.move && choice.verb !== "bid";
  const later = card.fuels && card.available === false;
  const onclick = () => ui.pick(choice);
  let label = later ? "not yet" : "";
  if (open) label = choice.amounts ? `from ${choice.amounts[0][0]}` : "choose";
  if (onSale) label = `${page.lot.leader ? "bid" : "from"} ${page.lot.bid}`;
  return cardPiece(page, card, {
    onclick: choice && choice.verb !== "bid" && onclick,
    classes: [
      open && "open",
      later && "later",
      !page.market.includes(card) && "outsider",
      (onSale || (open && ui.selected === choice.move)) && "selected",
    ],
    why: choice?.why,
    label,
  });
}

// A price with more spaces than this shows one token and a count.
const MOST_DRAWN = 8;

function fuel(page, ui) {
  const sources = [...new Set(page.tracks.map((track) => track.source))];
  const prices = [...new Set(page.tracks.flatMap((track) => track.spaces))].sort((a, b) => a - b);
  const drawn = (spaces) => (spaces > MOST_DRAWN ? 3 : spaces);
  const room = (price) => Math.max(...page.tracks.map((track) => drawn(count(track.spaces, price))));
  const columns = prices.map((price) => `${Math.max(room(price), 1.5)}fr`).join(" ");
  // Where narrow spaces have prices of two digits, a small screen has room only for every other one.
  const isCramped = (place) => prices[place] > 9 && room(prices[place]) < 3;
  const isSpare = (place) => isCramped(place) && isCramped(place + 1) && (prices.length - place) % 2 === 0;
  const scale = h(
    "span",
    { class: "spaces" },
    prices.map((price, place) => h("span", { class: isSpare(place) && "spare" }, price)),
  );
  return h(
    "div",
    { class: "tracks", "--columns": columns },
    h("div", { class: "track scale" }, h("h2", {}, "Fuel"), scale, h("span", {}, "price")),
    sources.map((source) => [
      sources.length > 1 && h("h3", {}, capital(words(source))),
      page.tracks.map((track, number) => track.source === source && trackRow(page, ui, track, number, prices)),
    ]),
    counterStocks(page),
  );
}

const marks = (ui, { move }) => (move === ui.selected ? "open selected" : "open");

const count = (items, wanted) => items.filter((item) => item === wanted).length;

/** What a track sells or buys: in a phrase, and as a short label. */
function trackOffer({ buys, spaces, tokens }) {
  if (!buys) {
    if (!tokens.length) return { offer: "sold out", label: "none" };
    return { offer: `${tokens.length} for sale, the cheapest at ${tokens[0]}`, label: tokens[0] };
  }
  const paid = spaces.findLast((price) => count(tokens, price) < count(spaces, price));
  if (paid === undefined) return { offer: "not for sale; this market is full", label: "full" };
  return { offer: `not for sale; this market buys at ${paid}`, label: `pays ${paid}` };
}

function trackRow(page, ui, track, number, prices) {
  const [choice] = choicesOn(page, "track", number);
  const [answer] = choicesOn(page, "fuel", track.fuel);
  const [cheapest] = track.tokens;
  const space = (price) => {
    const [room, filled] = [count(track.spaces, price), count(track.tokens, price)];
    const kind = (at) => (at < room - filled ? "gone" : price === cheapest && at === room - filled && "next");
    return h(
      "span",
      { class: !room && "none" },
      room > MOST_DRAWN
        ? [token(page, track.fuel, filled ? price === cheapest && "next" : "gone"), h("small", {}, `×${filled}`)]
        : Array.from({ length: room }, (_, at) => token(page, track.fuel, kind(at))),
    );
  };
  const stock = track.spaces.length
    ? h("span", { class: "spaces" }, prices.map(space))
    : h("span", { class: "pool" }, token(page, track.fuel, "next"), `${track.tokens.length} in the supply`);
  const name = capital(words(track.fuel));
  const { offer, label } = trackOffer(track);
  const refills = track.spaces.length > 0 && !track.buys;
  const about = [
    `${name}: ${offer}.`,
    refills && `Up to ${track.refill} return each round.`,
    choice && (choice.move ? (choice.does?.lines.join(" ") ?? `Buy one for ${choice.cost}.`) : sentence(choice.why)),
  ]
    .filter(Boolean)
    .join("\n");
  const move = `buy ${track.fuel}${track.via ? ` via ${track.via}` : ""}`;
  const onclick = () => {
    if (answer) ui.pick(answer);
    else if (!choice) ui.explain(move);
    else if (choice.move) ui.play(choice.move);
    else ui.refuse(choice.why);
  };
  return button(
    `track ${number}`,
    {
      class: ["track", choice && (choice.move ? "open" : "shut"), answer && marks(ui, answer)],
      "data-buys": move,
      "data-repeats": !answer,
      "data-tip": about,
      "aria-description": about,
      onclick,
    },
    h("span", { class: "name" }, name, refills && h("small", {}, `+${track.refill}`)),
    stock,
    h("span", { class: "price" }, choice?.move ? `Buy for ${choice.cost}` : label),
  );
}

function players(page, ui) {
  const extras = page.owners.some(({ facts, hand }) => hand.length || facts.length);
  const columns = ["", "Money", "Cities", extras ? "Plants and more" : "Plants", "Fuel"];
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        columns.map((name) => h("th", { scope: "col" }, name || h("h2", {}, "Player order"))),
      ),
    ),
    h(
      "tbody",
      {},
      page.owners.map((owner) => playerRow(page, ui, owner)),
    ),
  );
}

function playerRow(page, ui, owner) {
  const you = owner.name === page.you && !page.review;
  const [answer] = choicesOn(page, "player", owner.name);
  const toMove = owner.name === page.turn;
  const unseated = owner.played_by ? `played by ${owner.played_by}` : "automatic";
  const seat = { person: you ? "you" : "person", null: unseated }[owner.seat];
  const done = !toMove && page.turn && !page.question && !owner.waiting;
  const held = Object.entries(owner.fuel).filter(([, tokens]) => tokens);
  const hiddenMoney = owner.seat ? h("span", { class: "unknown", "data-tip": "Money is secret." }, "?") : "";
  return h(
    "tr",
    { class: [toMove && "to-move", (you || (page.choices && toMove)) && "you"], "data-player": owner.name },
    h(
      "th",
      { scope: "row" },
      h(
        answer ? "button" : "div",
        { class: ["who", answer && marks(ui, answer)], onclick: answer && (() => ui.pick(answer)) },
        house(owner),
        h(
          "div",
          {},
          h("b", { title: owner.name }, owner.name),
          h("small", {}, seat ?? `${owner.seat} bot`, toMove ? " · to move" : done && " · done"),
        ),
      ),
    ),
    h("td", { class: "figure money" }, owner.money ?? hiddenMoney),
    h(
      "td",
      { class: "figure", "data-tip": `Houses in ${cities(owner.cities)}, and plants for ${capacity(owner)}.` },
      owner.cities,
    ),
    h(
      "td",
      { class: "plants" },
      h(
        "div",
        { class: "cards small" },
        owner.plants.map((plant) => ownCard(page, ui, plant)),
      ),
      h("div", { class: "belongings" }, countersHeld(page, owner), owner.facts.map(fact), handOf(page, ui, owner)),
    ),
    h(
      "td",
      {},
      h(
        "div",
        { class: "held" },
        held.map(([name, tokens]) => h("span", {}, token(page, name), `${tokens} ${words(name)}`)),
      ),
    ),
  );
}

function ownCard(page, ui, card) {
  const ways = choicesOn(page, "plant", card.number);
  const [choice, another] = ways;
  const onclick = () => {
    if (choice.move && choice.verb === "run" && !another) ui.play(choice.move);
    else ui.pick(choice);
  };
  const ran = page.ran.includes(card.number);
  return cardPiece(
    page,
    { ...card, note: ran ? "ran" : card.note },
    {
      onclick: choice && choice.verb !== "bid" && onclick,
      classes: [
        choice?.move && "open",
        ran && "ran",
        ways.some(({ move }) => move && move === ui.selected) && "selected",
      ],
      why: choice?.why,
    },
  );
}

function handOf(page, ui, { hand }) {
  const faceDown = count(hand, null);
  return [
    hand.filter((id) => id !== null).map((id) => ownCard(page, ui, faceOf(page, id))),
    faceDown > 0 && h("span", { class: "chip face-down" }, `${counted(faceDown, "card")} face down`),
  ];
}

/** Who won, and on which score. */
export function verdict({ standings }) {
  const winners = standings.filter(({ rank }) => rank === 1);
  const headline = `${listed(winners.map(({ player }) => player))} ${winners.length > 1 ? "share the win" : "wins"}`;
  const { decided_by: label, scores } = winners.at(-1);
  const rival = standings[winners.length];
  if (!rival || !label) return [headline, "Nothing sets the players apart."];
  const level = Object.keys(scores).slice(0, Object.keys(scores).indexOf(label));
  const tie = level.length ? `, after a tie on ${listed(level)}` : "";
  return [headline, `Decided by ${label}: ${scores[label]} to ${rival.player}’s ${rival.scores[label]}${tie}.`];
}

function standings(page) {
  if (!page.standings) return null;
  const labels = Object.keys(page.standings[0].scores);
  const row = ({ rank, player, scores, decided_by: decider }, place) => {
    const next = page.standings[place + 1];
    return h(
      "tr",
      { class: rank === 1 && "winner" },
      h(
        "th",
        { scope: "row" },
        h("div", { class: "who" }, h("b", {}, `${rank}.`), house(ownerOf(page, player)), player),
      ),
      labels.map((label) => h("td", { class: "figure" }, h(label === decider ? "mark" : "span", {}, scores[label]))),
      h(
        "td",
        { class: "why" },
        next && (decider ? `ahead of ${next.player} on ${decider}` : `level with ${next.player}`),
      ),
    );
  };
  const head = [h("h2", {}, "Final ranking"), ...labels.map(capital), `Seed ${page.secrets?.seed ?? "hidden"}`];
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        head.map((cell) => h("th", { scope: "col" }, cell)),
      ),
    ),
    h("tbody", {}, page.standings.map(row)),
  );
}
