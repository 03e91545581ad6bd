// The bar that says whose turn it is and what they can do, with a button for each way to do it.

import { $, button, capital, cities, fill, grouped, h, listed, sentence, words } from "./dom.js";
import { verdict } from "./panels.js";
import { capacity, choicesOn, house, ownerOf, plantWords, token } from "./pieces.js";

// How many of the cheapest cities get a button here, as well as on the board.
const SHORTCUTS = 3;

export function drawPrompt(page, ui) {
  const mover = ownerOf(page, page.turn ?? page.standings[0].player);
  const describe = page.review ? reviewing : page.standings ? over : page.choices ? DECISIONS[page.decision] : bots;
  const { title, hint, actions } = describe(page, ui);
  const purse = page.choices && h("div", { class: "purse" }, h("small", {}, "Money"), h("b", {}, mover.money));
  $("prompt").dataset.decision = page.review ? "review" : page.choices || page.standings ? page.decision : "bots";
  fill(
    $("prompt"),
    !page.review && house(mover),
    purse,
    h("div", { class: "task" }, h("h1", {}, title), h("p", {}, hint)),
    h("div", { class: "actions" }, actions),
  );
}

const legal = (page) => page.choices.filter(({ move, verb }) => move && verb !== "pass");

/** A refused choice stays in view, and says why. */
function moveButton(ui, choice, label, kind) {
  const onclick = (event) => {
    // The second half of a double click must not pass whatever comes next.
    if (event.detail > 1 && choice.verb === "pass") return;
    return choice.move ? ui.play(choice.move) : ui.refuse(choice.why);
  };
  const refused = !choice.move && { "aria-disabled": "true", "data-tip": sentence(choice.why) };
  return button(choice.move ?? choice.verb, { class: choice.move && kind, onclick, ...refused }, label);
}

/** Passing is the obvious thing to do when nothing else is left. */
const pass = (page, ui, label, obvious = !legal(page).length) =>
  moveButton(ui, page.choices.at(-1), label, obvious && "primary");

const selectButton = (ui, thing, label) => button(`select ${thing}`, { onclick: () => ui.select(thing) }, label);
const cancel = (ui) => button("cancel", { onclick: () => ui.select(null) }, "Cancel");

function bidForm(ui, choice, verb) {
  const [least, most] = [choice.amounts[0][0], choice.amounts.at(-1)[1]];
  const input = h("input", {
    type: "number",
    value: least,
    "aria-label": "Amount",
    "data-key": "amount",
    required: true,
  });
  const submit = h("button", { class: "primary", "data-key": "confirm" });
  const relabel = () => fill(submit, `${verb} ${input.value}`);
  const nudge = (by) => {
    input.value = Math.max(least, Math.min(most, Math.round(Number(input.value)) + by));
    relabel();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    const amount = Number(input.value);
    const allowed = choice.amounts.some(([low, high]) => low <= amount && amount <= high);
    (allowed ? ui.play : ui.explain)(`${choice.move} ${amount}`);
  };
  relabel();
  return h(
    "form",
    { onsubmit, oninput: relabel },
    least < most &&
      h(
        "span",
        { class: "stepper" },
        button("less", { "aria-label": "One less", onclick: () => nudge(-1) }, "−"),
        input,
        button("more", { "aria-label": "One more", onclick: () => nudge(1) }, "+"),
      ),
    submit,
  );
}

const marketPlant = (page, number) => page.market.find((card) => card.number === number);

function offer(page, ui) {
  const [choice] = choicesOn(page, "plant", ui.selected);
  if (choice) {
    return {
      title: `${page.turn}, name your opening bid for plant ${choice.what}`,
      hint: `It ${plantWords(marketPlant(page, choice.what))}.`,
      actions: [bidForm(ui, choice, "Offer at"), cancel(ui)],
    };
  }
  const help = legal(page).length
    ? "Click a highlighted plant in the market."
    : "You cannot offer any of these plants.";
  const { why } = page.choices.at(-1);
  return {
    title: `${page.turn}, choose a plant to auction`,
    hint: `${help} ${why ? sentence(why) : "If you pass, you buy no plant this round."}`,
    actions: pass(page, ui, "Pass"),
  };
}

function bid(page, ui) {
  const {
    lot,
    choices: [choice],
  } = page;
  const plant = marketPlant(page, lot.plant);
  const others = lot.rivals.filter((rival) => rival !== page.turn);
  return {
    title: `${page.turn}, will you beat ${lot.leader}’s bid of ${lot.bid} for plant ${lot.plant}?`,
    hint: [
      plant && `It ${plantWords(plant)}. `,
      choice.why ? sentence(choice.why) : others.length > 0 && `Also still in: ${listed(others)}.`,
    ],
    actions: [choice.move ? bidForm(ui, choice, "Bid") : null, pass(page, ui, "Drop out")],
  };
}

function scrap(page, ui) {
  const [choice] = choicesOn(page, "plant", ui.selected);
  const select = ({ what }) => selectButton(ui, what, `Plant ${what}`);
  return {
    title: choice ? `${page.turn}, scrap plant ${choice.what}?` : `${page.turn}, choose a plant to scrap`,
    hint: "You have more plants than you may keep. Fuel that no longer fits goes back to the supply.",
    actions: choice
      ? [moveButton(ui, choice, `Scrap plant ${choice.what}`, "primary"), cancel(ui)]
      : legal(page).map(select),
  };
}

const dump = (page, ui) => ({
  title: `${page.turn}, give up a fuel token`,
  hint: "Your plants cannot store all that you hold.",
  actions: page.choices
    .slice(0, -1)
    .map((choice) => moveButton(ui, choice, [token(page, choice.what), `Give up 1 ${words(choice.what)}`], "primary")),
});

function buy(page, ui) {
  const needs = ownerOf(page, page.turn).plants.filter((plant) => plant.burns && plant.fuels.length);
  const need = needs.map(({ burns, fuels }) => `${burns} ${fuels.map(words).join("/")}`);
  const held = Object.entries(ownerOf(page, page.turn).fuel).filter(([, tokens]) => tokens);
  const holding = listed(held.map(([name, tokens]) => `${tokens} ${words(name)}`)) || "none";
  const offerButton = (choice) => {
    const label = `${capital(words(choice.what))}${choice.via ? ` (${words(choice.via)})` : ""} for ${choice.cost}`;
    return moveButton(ui, choice, [token(page, choice.what), label]);
  };
  return {
    title: `${page.turn}, buy fuel`,
    hint: [
      legal(page).length ? "Each click buys one token. " : "There is nothing more that you can buy. ",
      need.length ? `One run of your plants takes ${listed(need)}; you hold ${holding}.` : "Your plants need no fuel.",
    ],
    actions: [legal(page).map(offerButton), pass(page, ui, "Done buying")],
  };
}

export function buildWords(page, { cost, path, via }) {
  if (via) return `${sentence(page.routes[via] || words(via))} It costs ${cost}.`;
  return path.length > 1 ? `It costs ${cost} in all, by the path ${path.join(" → ")}.` : `It costs ${cost}.`;
}

function build(page, ui) {
  const ways = choicesOn(page, "city", ui.selected);
  if (ways.length) {
    const label = ({ cost, via }) => `Build for ${cost}${via ? ` by ${words(via)}` : ""}`;
    return {
      title: `${page.turn}, build in ${ui.selected}?`,
      hint: ways.map((way) => buildWords(page, way)).join(" Or: "),
      actions: [ways.map((way) => moveButton(ui, way, label(way), "primary")), cancel(ui)],
    };
  }
  const builder = ownerOf(page, page.turn);
  const byCity = grouped(
    legal(page).sort((a, b) => a.cost - b.cost),
    ({ what }) => what,
  );
  const cheapest = [...byCity.values()].slice(0, SHORTCUTS).map(([way]) => way);
  return {
    title: `${page.turn}, build houses`,
    hint: [
      legal(page).length
        ? "Click a city with a price tag. "
        : "You cannot build anywhere now; click a city to see why. ",
      `You are in ${cities(builder.cities)}, and have plants for ${capacity(builder)}.`,
    ],
    actions: [
      cheapest.map(({ what, cost }) => selectButton(ui, what, `${what} for ${cost}`)),
      pass(page, ui, "Done building"),
    ],
  };
}

function run(page, ui) {
  const { powered, income } = page.choices.at(-1);
  const built = ownerOf(page, page.turn).cities;
  const enough = powered >= built || !legal(page).length;
  const label = ({ what, fuels }) => `Run plant ${what}${fuels.length ? ` on ${fuels.map(words).join(" + ")}` : ""}`;
  const ways = legal(page).filter(({ what }) => ui.selected === null || what === ui.selected);
  const advice = legal(page).length
    ? enough
      ? "Running more would only burn fuel."
      : "Each plant that you run burns its fuel."
    : "No plant is left that can run.";
  return {
    title: `${page.turn}, ${enough ? "collect your income" : "run plants to power your cities"}`,
    hint: `You power ${powered} of your ${cities(built)}. ${advice}`,
    actions: [
      ways.map((way) => moveButton(ui, way, label(way), !enough && "primary")),
      ui.selected === null ? pass(page, ui, `Done: earn ${income}`, enough) : cancel(ui),
    ],
  };
}

function choose(page, ui) {
  const [chosen] = choicesOn(page, "city", ui.selected);
  const onBoard = legal(page).some(({ on }) => on?.[0] === "city");
  const answer = (choice) => moveButton(ui, choice, capital(words(choice.what)), "primary");
  const decline = page.choices.at(-1).move && pass(page, ui, "No, thanks");
  return {
    title: `${page.turn}: ${page.question}`,
    hint: chosen ? `You have picked ${chosen.what}.` : [onBoard && "Click a highlighted city. ", page.asking_rule],
    actions: chosen
      ? [moveButton(ui, chosen, `Choose ${chosen.what}`, "primary"), cancel(ui)]
      : [!onBoard && legal(page).map(answer), decline],
  };
}

const DECISIONS = { offer, bid, scrap, dump, buy, build, run, choose };

function bots(page, ui) {
  const people = page.owners.some(({ seat }) => seat === "person");
  const spans = people
    ? { all: "Let the bots play on" }
    : { turn: "Play one turn", round: "Play one round", all: "Play to the end" };
  return {
    title: `${page.turn}, a bot, is to move`,
    hint: people ? "The bots are paused, so that you can look at this position." : "Every seat is a bot’s.",
    actions: Object.entries(spans).map(([span, label], place) =>
      button(`bots ${span}`, { class: !place && "primary", onclick: () => ui.change("bots", { span }) }, label),
    ),
  };
}

function over(page, ui) {
  const [title, hint] = verdict(page);
  const actions = [
    button("again", { class: "primary", onclick: ui.newGame }, "Play again"),
    button("review", { onclick: () => ui.review({ file: null, document: 0, at: 0 }) }, "Step through this game"),
  ];
  return { title, hint, actions };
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
    onchange: () => go(Number(slider.value)),
  });
  slider.value = at;
  const others = h(
    "select",
    {
      "aria-label": "Record in this file",
      "data-key": "document",
      onchange: () => ui.review({ file, document: others.selectedIndex, at: 0 }),
    },
    names.map((name, place) => h("option", { selected: place === document }, name)),
  );
  return {
    title: at ? page.log.at(-1).lines[0] : "The game is set up.",
    hint: [names.length > 1 ? others : names[0], ` · move ${at} of ${moves}`],
    actions: [
      step("first", "To the start", "«", 0),
      step("back", "Back one move", "‹", at - 1),
      slider,
      step("next", "Forward one move", "›", at + 1),
      step("last", "To the end", "»", moves),
      page.turn &&
        button("play-on", { onclick: () => ui.change("play-on", { file, document, at }) }, "Play on from here"),
    ],
  };
}
