// For each kind of decision, the words of the bar and its controls: `options`, a `field`, `confirm` and `pass`.

import { capital, cities, counted, grouped, h, listed, sentence, words } from "../../common/static/dom.js";
import {
  amountControls,
  answerControls,
  choiceButton,
  choiceList,
  confirmButton,
  legal,
  markedWords,
  passButton,
  pickButton,
  picked,
} from "./controls.js";
import { capacity, cardName, cardWords, choicesOn, icon, ownerOf } from "./pieces.js";

// How many of the cheapest cities get a button here, as well as on the board.
const SHORTCUTS = 2;

const ofVerb = (page, verb) => page.choices.filter((choice) => choice.verb === verb);
const twoLines = (first, second) => [h("span", {}, first), h("small", {}, second)];

function offer(page, ui) {
  const choice = picked(page, ui);
  const { why } = page.choices.at(-1);
  const offers = ofVerb(page, "offer").some(({ move }) => move);
  const help = offers ? "Click a highlighted plant in the market" : "You cannot offer any of these plants";
  const fixed = choice?.amounts?.length === 1 && choice.amounts[0][0] === choice.amounts[0][1];
  return {
    title: choice
      ? `${page.turn}, ${fixed ? "offer" : "name your opening bid for"} ${cardName(page, choice.what)}${fixed ? "?" : ""}`
      : `${page.turn}, choose a plant to auction`,
    hint: choice
      ? cardWords(page, choice.what)
      : `${help}. ${why ? sentence(why) : "If you pass, you are out of this round’s auctions."}`,
    ...amountControls(ui, choice, choice ? "Offer at" : "Offer", help),
    pass: passButton(page, ui, "Pass"),
  };
}

function bid(page, ui) {
  const { leader, plant, rivals, bid: standing } = page.lot;
  const [choice] = ofVerb(page, "bid");
  const others = rivals.filter((rival) => rival !== page.turn);
  const question = leader ? `beat ${leader}’s bid of ${standing}` : "open the bidding";
  return {
    title: `${page.turn}, will you ${question} for ${cardName(page, plant)}?`,
    hint: [
      `${cardWords(page, plant)} `,
      choice.why ? sentence(choice.why) : others.length > 0 && `Also still in: ${listed(others)}.`,
    ],
    ...amountControls(ui, choice, "Bid"),
    pass: passButton(page, ui, "Drop out"),
  };
}

function lossWords({ tokens, fuels }) {
  const kinds = fuels.map(words).join(" or ");
  return tokens
    ? `You would lose ${tokens} ${kinds}, which your other plants cannot store.`
    : "You keep all your fuel.";
}

function scrap(page, ui) {
  const choice = picked(page, ui);
  const label = ({ what, lost }) =>
    twoLines(capital(cardName(page, what)), lost.tokens ? `loses ${counted(lost.tokens, "token")}` : "loses no fuel");
  return {
    title: choice ? `${page.turn}, scrap ${cardName(page, choice.what)}?` : `${page.turn}, choose a plant to scrap`,
    hint: choice ? lossWords(choice.lost) : "You have more plants than you may keep.",
    options: ofVerb(page, "scrap")
      .filter(({ move }) => move)
      .map((plant) => pickButton(ui, plant, label(plant))),
    confirm: confirmButton(ui, choice, "Scrap it", "pick a plant first"),
  };
}

const fuelName = (page, { what, via = null }) => [
  icon(page, what),
  ` ${capital(words(what))}`,
  via && ` (${words(via)})`,
];

const dump = (page, ui) => ({
  title: `${page.turn}, give up a fuel token`,
  hint: "Your plants cannot store all that you hold.",
  options: ofVerb(page, "dump").map((choice) =>
    choiceButton(ui, choice, twoLines(fuelName(page, choice), "give up 1")),
  ),
});

function buy(page, ui) {
  const { plants, fuel } = ownerOf(page, page.turn);
  const burners = plants.filter((plant) => plant.burns && plant.fuels.length);
  const need = burners.map(({ burns, fuels }) => `${burns} ${fuels.map(words).join("/")}`);
  const held = Object.entries(fuel).filter(([, tokens]) => tokens);
  const holding = listed(held.map(([name, tokens]) => `${tokens} ${words(name)}`)) || "none";
  // One button for each way to buy what the plants burn, whether or not it is open just now.
  const usable = ({ what, move }) => move || burners.some(({ fuels }) => fuels.includes(what));
  const ways = grouped(ofVerb(page, "buy").filter(usable), ({ what, via }) => `buy ${what}${via ? ` via ${via}` : ""}`);
  const wayButton = ([key, tracks]) => {
    const choice = tracks.find(({ move }) => move) ?? tracks[0];
    const price = [choice.via && `${words(choice.via)} `, choice.move ? `for ${choice.cost}` : "–"];
    const label = twoLines(fuelName(page, { what: choice.what }), price);
    return choiceButton(ui, choice, label, { key, "data-repeats": true });
  };
  return {
    title: `${page.turn}, buy fuel`,
    hint: [
      need.length ? `One run of your plants takes ${listed(need)}; you hold ${holding}.` : "Your plants need no fuel.",
      legal(page).length ? " Each click buys one token." : " There is nothing more that you can buy.",
    ],
    options: [...ways].map(wayButton),
    pass: passButton(page, ui, "Done buying"),
  };
}

export function buildWords(page, { cost, via }, path = []) {
  if (via in page.routes) return `${sentence(page.routes[via] || words(via))} It costs ${cost}.`;
  if (via && !path.length) return `It also costs ${cost} by way of ${via}.`;
  return path.length > 1 ? `It costs ${cost} in all, by the path ${path.join(" → ")}.` : `It costs ${cost}.`;
}

/** A build's `via` is one of the ruleset's routes, or else the cities on another path that costs the same. */
const isByRoute = (page, { via }) => via in page.routes;

function buildPrice(page, way) {
  if (isByRoute(page, way)) return `for ${way.cost} by ${words(way.via)}`;
  return way.via ? `for ${way.cost} via ${way.via}` : `for ${way.cost}`;
}

/** Goes round the paths to the city that is picked, if there are several. */
function pathButton(ui, choice, paths) {
  const place = paths.indexOf(choice);
  if (paths.length < 2 || place < 0) return null;
  const label = twoLines("Another path", `${place + 1} of ${paths.length}`);
  return pickButton(ui, paths[(place + 1) % paths.length], label, { key: "another path" });
}

function build(page, ui) {
  const [choice, builder] = [picked(page, ui), ownerOf(page, page.turn)];
  const ways = ofVerb(page, "build")
    .filter(({ move }) => move)
    .sort((one, other) => one.cost - other.cost);
  const price = (way) => buildPrice(page, way);
  const usual = ways.filter((way) => !way.via || isByRoute(page, way));
  const paths = ways.filter((way) => way.what === choice?.what && !isByRoute(page, way));
  const others = usual.filter(
    (way) => way.what === choice?.what && way !== choice && !(paths.includes(way) && paths.includes(choice)),
  );
  const help = ways.length ? "Click a city with a price tag" : "You cannot build anywhere now; click a city to see why";
  const shortcut = (_, place) =>
    usual[place]
      ? pickButton(ui, usual[place], twoLines(usual[place].what, price(usual[place])), { class: "shortcut" })
      : h("span", { class: "shortcut" });
  return {
    title: choice ? `${page.turn}, build in ${choice.what}?` : `${page.turn}, build houses`,
    hint: choice
      ? [
          buildWords(page, choice, ui.previews.of(choice.move).preview?.path),
          others.length > 0 && ` The list also has it ${listed(others.map(price))}.`,
        ]
      : `${help}. You are in ${cities(builder.cities)}, and have plants for ${capacity(builder)}.`,
    options: [...Array.from({ length: SHORTCUTS }, shortcut), pathButton(ui, choice, paths)],
    field: choiceList(ui, ways, (way) => `${way.what} ${price(way)}`, "City"),
    confirm: confirmButton(ui, choice, choice ? `Build for ${choice.cost}` : "Build", help),
    pass: passButton(page, ui, "Done building"),
  };
}

function run(page, ui) {
  const { powered, income, forgone, spare, lit } = page.choices.at(-1);
  const [choice, { cities: built, plants }] = [picked(page, ui), ownerOf(page, page.turn)];
  const mix = ({ fuels }) => fuels.map(words).join(" + ");
  const plantButton = ({ number, powers }) => {
    const [way, another] = choicesOn(page, "plant", number);
    const label = twoLines(`Run ${cardName(page, number)}`, page.ran.includes(number) ? "has run" : cities(powers));
    const attributes = { key: `run ${number}`, class: forgone && "primary" };
    return (another ? pickButton : choiceButton)(ui, way, label, attributes);
  };
  const isOfUse = ({ number, powers }) =>
    powers > 0 || page.ran.includes(number) || choicesOn(page, "plant", number).some(({ move }) => move);
  const stopping = choice?.verb === "pass";
  const earning = forgone?.income === null ? "" : ` and earn ${forgone?.income}`;
  const idle = forgone && `With your idle plants you could power ${forgone.powered}${earning}.`;
  const surplus =
    spare === undefined ? "Running more would only burn fuel." : "Running more would add to your spare power.";
  const canRun = ofVerb(page, "run").some(({ move }) => move);
  const advice = idle ?? (canRun ? surplus : "No plant is left that can run.");
  const details = `${lit?.length ? ` (${listed(lit)})` : ""}${spare ? `, with ${spare} power to spare` : ""}`;
  const lighting = ofVerb(page, "light").length ? " Click a dark city of yours to light it instead of others." : "";
  const mixes = choice?.verb === "run" ? choicesOn(page, "plant", choice.what) : [];
  const lights = lighting && choiceList(ui, ofVerb(page, "light"), ({ what }) => what, "City to light");
  const confirming = {
    pass: () => `Earn only ${income}`,
    run: () => `Run on ${mix(choice)}`,
    light: () => `Light ${choice.what}`,
  };
  const hasMixes = plants.some(({ fuels }) => fuels.length > 1);
  return {
    title: stopping
      ? `${page.turn}, stop with plants idle?`
      : `${page.turn}, ${forgone ? "run plants to power your cities" : "collect your income"}`,
    hint: `You power ${powered} of your ${cities(built)}${details}. ${advice}${lighting}`,
    options: plants.filter(isOfUse).map(plantButton),
    field: mixes.length ? choiceList(ui, mixes, mix, "Fuel") : lights || (hasMixes && h("span")),
    confirm: choice ? confirmButton(ui, choice, confirming[choice.verb]()) : h("span"),
    pass: passButton(page, ui, `Done: earn ${income}`, { obvious: !forgone, act: forgone ? ui.select : ui.play }),
  };
}

function choose(page, ui) {
  const answers = ofVerb(page, "choose");
  const closed = answers.find(({ why }) => why);
  const verbOf = ({ amounts, label }) => (amounts ? "Confirm" : `Choose ${label}`);
  return {
    title: `${page.turn}: ${page.question}`,
    hint: [
      page.secret_question && h("b", {}, "Your answer is secret. "),
      page.lot && `${capital(cardName(page, page.lot.plant))} is for sale. ${cardWords(page, page.lot.plant)} `,
      closed ? h("b", {}, `${sentence(closed.why)} `) : markedWords(answers),
      page.asking_rule,
    ],
    ...answerControls(page, ui, answers, verbOf),
    pass: page.choices.at(-1).move && passButton(page, ui, closed ? "Go on" : "No, thanks"),
  };
}

/** A turn that has only the ruleset's own actions. */
const act = (page, ui) => ({
  title: `${page.turn}, ${page.task}`,
  hint: ofVerb(page, "do").map(({ says }) => `${says} `),
  pass: passButton(page, ui, "Pass"),
});

const DECISIONS = { offer, bid, scrap, dump, buy, build, run, choose };

/** The ruleset's own actions come after whatever else the decision offers. */
export function decision(page, ui) {
  const bar = (DECISIONS[page.decision] ?? act)(page, ui);
  const actions = ofVerb(page, "do").map((choice) =>
    choiceButton(ui, choice, twoLines(capital(words(choice.what)), choice.uses_left), {
      class: "own-action",
      "data-tip": choice.says,
      act: () => ui.pick(choice),
    }),
  );
  const { warning } = page.choices.at(-1);
  if (warning && !picked(page, ui)) bar.hint = [h("b", {}, `${warning} `), bar.hint];
  if (page.mover !== page.turn) bar.title = `${page.mover} for ${bar.title}`;
  return { ...bar, options: [...(bar.options ?? []), ...actions] };
}
