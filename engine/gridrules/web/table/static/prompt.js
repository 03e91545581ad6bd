// The bar that says whose turn it is and what they can do. Its size and its places never change within a decision.

import { $, button, h, option, update, words } from "../../common/static/dom.js";
import { formBar } from "./action_form.js";
import { decision } from "./decisions.js";
import { verdict } from "./panels.js";
import { cardName, house, ownerOf } from "./pieces.js";

export function drawPrompt(page, ui) {
  const mover = ownerOf(page, page.turn ?? page.standings[0].player);
  const { title, hint, options = [], ...places } = barOf(page, ui);
  const money = page.review || page.standings ? null : ownerOf(page, page.choices ? page.turn : page.you)?.money;
  const place = (name) =>
    places[name] && h("div", { class: ["place", name], "data-key": `${name} place` }, places[name]);
  const kind = page.choices || page.standings ? page.decision : "waiting";
  $("prompt").dataset.decision = page.review ? "review" : kind;
  update(
    $("prompt"),
    !page.review && house(mover),
    money != null && h("div", { class: "purse", "data-key": "purse" }, h("small", {}, "Money"), h("b", {}, money)),
    h("div", { class: "task", "data-key": "task", tabindex: 0 }, h("h1", {}, title), h("p", {}, hint)),
    options.length > 0 && h("div", { class: "options", "data-key": "options" }, options),
    h("div", { class: "places", "data-key": "places" }, ["steps", "field", "confirm", "pass"].map(place)),
  );
}

function barOf(page, ui) {
  if (page.review) return reviewing(page, ui);
  if (page.standings) return over(page, ui);
  if (page.decision === "form") return formBar(page, ui);
  return page.choices ? decision(page, ui) : waiting(page, ui);
}

function waiting(page, ui) {
  const { lot, mover } = page;
  const turn = mover === page.turn ? mover : `${mover} (for ${page.turn})`;
  const byBot = ownerOf(page, mover).seat !== "person";
  const botButton = (span, label, kind) =>
    button(`bots ${span}`, { class: kind, onclick: () => ui.change("bots", { span }) }, label);
  if (byBot && !page.bots_playing) {
    const people = page.owners.some(({ seat }) => seat === "person");
    if (page.role !== "host")
      return { title: "The game is paused", hint: `A bot has ${turn}’s seat, and moves when the host lets it.` };
    return {
      title: `${turn}, a bot, is to move`,
      hint: people ? "The bots are paused, so that you can look at this position." : "Every seat is a bot’s.",
      field: !people && botButton("turn", "Play one turn", "primary"),
      confirm: !people && botButton("round", "Play one round"),
      pass: people ? botButton("all", "Let the bots play on", "primary") : botButton("all", "Play to the end"),
    };
  }
  const auction = lot?.leader && !page.question && `${lot.leader} bids ${lot.bid} for ${cardName(page, lot.plant)}`;
  const task = page.question ? `answer “${page.question}”` : (page.task || words(page.decision)).split(",")[0];
  return {
    title: auction || (byBot ? `${turn}, a bot, is playing…` : `Waiting for ${turn}`),
    hint: auction ? `${turn} can raise, or drop out.` : `${turn} is to ${task}${page.question ? "" : "."}`,
    // Not in the last place, where the button that ended the turn was.
    confirm: byBot && page.role === "host" && botButton("all", "Skip ahead"),
    pass: byBot && page.role === "host" && h("span"),
  };
}

const historyButton = (ui) => button("history", { class: "primary", onclick: ui.openHistory }, "How it went");

function over(page, ui) {
  const [title, decided] = verdict(page);
  const host = page.role === "host";
  const stepThrough = () => ui.review({ file: null, document: 0, at: 0 });
  return {
    title,
    hint: `${decided} ${page.ending}`,
    field: host && button("review", { onclick: stepThrough }, "Step through this game"),
    confirm: host && button("again", { onclick: ui.newGame }, "Play again"),
    pass: historyButton(ui),
  };
}

function reviewing(page, ui) {
  const { file, document, names, at, moves } = page.review;
  const go = (to) => ui.review({ file, document, at: Math.max(0, to) });
  const step = (key, label, sign, to) =>
    button(
      key,
      {
        "aria-label": label,
        "data-tip": label,
        "aria-disabled": (to < 0 || to > moves || to === at) && "true",
        onclick: () => go(to),
      },
      sign,
    );
  const slider = h("input", {
    type: "range",
    max: moves,
    "aria-label": "Move",
    "data-key": "slider",
    onchange: ({ target }) => go(Number(target.value)),
  });
  slider.value = at;
  const playOn = () => ui.change("play-on", { file, document, at });
  const atEnd = page.history ? historyButton(ui) : h("span");
  const others = h(
    "select",
    {
      "aria-label": "Record in this file",
      "data-key": "document",
      onchange: ({ target }) => ui.review({ file, document: target.selectedIndex, at: 0 }),
    },
    names.map((name, place) => option(place, document, name)),
  );
  return {
    title: at ? page.log.at(-1).lines[0] : "The game is set up.",
    hint: [names.length > 1 ? others : names[0], ` · move ${at} of ${moves}`],
    steps: h(
      "span",
      { class: "steps" },
      step("first", "To the start", "«", 0),
      step("back", "Back one move", "‹", at - 1),
      slider,
      step("next", "Forward one move", "›", at + 1),
      step("last", "To the end", "»", moves),
    ),
    pass: page.turn ? button("play-on", { onclick: playOn }, "Play on from here") : atEnd,
  };
}
