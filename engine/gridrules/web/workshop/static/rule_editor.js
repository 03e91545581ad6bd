// Writing a rule, with completion from the catalogue and diagnostics as you type.

import { ask, button, fill, h, input, labelled, note, panel, primary, row, sentence } from "./widgets.js";

const PAUSE_MS = 350;
const MOST_OFFERS = 60;
const KEYWORDS = {
  when: "Only if what follows is true.",
  inherited: "What the figure would be without this rule.",
  on: "Starts what happens at an event.",
  forbid: "Refuses a move.",
  player: "The player whom it is about.",
  city: "The city that it is about.",
  plant: "The plant that it is about.",
  fuel: "The fuel that it is about.",
  ask: "Puts a question to a player.",
};
const SHAPES = [
  ["Change a price", "Each house costs 2 more from Step 2.", "slot_price = inherited + 2 when step >= 2"],
  [
    "Make something happen",
    "Buying a plant that needs no fuel brings 5.",
    "on plant_bought when plant.fuel_free:\n    pay(player, 5)",
  ],
  [
    "Forbid a move",
    "Nobody may have more than 2 cities in round 1.",
    "forbid build when round == 1 and network_size(player) >= 2",
  ],
];
// The only kind of word that can follow what has been typed.
const FOLLOWING = [
  [/\bon +$/, "event"],
  [/\bforbid +$/, "guard"],
];

/** The word that ends at the caret, and all that is before it. */
function typedWord(area) {
  const before = area.value.slice(0, area.selectionStart);
  const inQuotes = (before.split("\n").at(-1).match(/"/g)?.length ?? 0) % 2;
  const word = before.match(inQuotes ? /"[^"]*$/ : /[\p{L}\d_]*$/u)[0];
  return { word, before: before.slice(0, before.length - word.length) };
}

/** The known words that fit, the likeliest first. */
function fitting(known, { word, before }) {
  const kind = FOLLOWING.find(([pattern]) => pattern.test(before))?.[1];
  const owner = before.match(/(\w+)\.$/)?.[1];
  const isOwn = (each) => each.signature.startsWith(`${owner}.`);
  const isType = owner && known.some(isOwn);
  function fits(each) {
    if (kind) return each.kind === kind;
    if (owner) return each.dotted && (!isType || isOwn(each));
    if (!word) return !before.trim() && each.kind === "value";
    return !each.dotted && !["event", "guard"].includes(each.kind) && (each.word[0] === '"') === (word[0] === '"');
  }
  const wanted = word.toLowerCase();
  function rank(each) {
    const [name, doc] = [each.word.toLowerCase(), each.doc.toLowerCase()];
    return [
      name === wanted,
      name.startsWith(wanted),
      name.includes(wanted),
      wanted.length > 2 && doc.includes(wanted),
    ].indexOf(true);
  }
  const found = /^\d/.test(word) ? [] : known.filter((each) => fits(each) && rank(each) >= 0);
  const length = (each) => (word ? each.word.length : 0);
  return found.sort((a, b) => rank(a) - rank(b) || length(a) - length(b)).slice(0, MOST_OFFERS);
}

function mistake({ message, help, text, column, length }) {
  const marked = () => h("mark", {}, text.slice(column, column + length) || " ");
  const quoted = text !== undefined && h("pre", {}, text.slice(0, column), marked(), text.slice(column + length));
  return h(
    "div",
    { class: "mistake" },
    quoted,
    h("p", {}, h("b", {}, sentence(message)), help && ` ${sentence(help)}`),
  );
}

function explained({ signature, doc, example }) {
  const rule = example?.includes("rule: |\n") && example.split("rule: |\n")[1].replace(/^ {6}/gm, "");
  return [h("code", {}, signature), h("p", {}, doc), rule && h("pre", {}, rule)];
}

/** `rule` is one of the variant's own, or empty. The editor lives on while the screen is drawn again. */
export function ruleEditor(rule, shop, close) {
  const old = rule.name ?? null;
  const says = input(rule.says, { class: "long", spellcheck: "true", "data-key": "says" });
  const name = input(rule.name, { placeholder: "made up for you", "data-key": "rule name" });
  const area = h("textarea", { class: "code", rows: 4, spellcheck: "false", "data-key": "rule" });
  area.value = rule.rule ?? "";
  const offers = h("ul", { role: "listbox", "aria-label": "Words that fit" });
  const [explanation, verdict] = [h("div"), h("div", { class: "verdict", role: "status" })];
  let [known, offered, chosen, timer] = [[], [], 0];

  ask("words").then(
    ({ words }) => {
      known = [...words, ...Object.entries(KEYWORDS).map(([word, doc]) => ({ word, doc, signature: word }))];
      offer();
    },
    (problem) => shop.refuse(problem.message),
  );

  function offer() {
    [offered, chosen] = [fitting(known, typedWord(area)), 0];
    drawOffers();
  }

  function drawOffers() {
    function item(each, at) {
      const onmousedown = (event) => {
        event.preventDefault();
        accept(each);
      };
      const look = { role: "option", "aria-selected": String(at === chosen), onmousedown };
      return h("li", look, h("code", {}, each.word), h("small", {}, each.doc));
    }
    fill(offers, offered.map(item));
    offers.scrollTop = (offers.children[chosen]?.offsetTop ?? 0) - offers.clientHeight / 2;
    const advice = note("As you type, the words that fit are listed here. Press Tab or click to take one.");
    fill(explanation, offered[chosen] ? explained(offered[chosen]) : advice);
  }

  function type(text, replaced = 0) {
    area.focus();
    area.setRangeText(text, area.selectionStart - replaced, area.selectionEnd, "end");
    changed();
  }
  const accept = (entry) => type(entry.word, typedWord(area).word.length);

  function changed() {
    offer();
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MS);
  }

  async function check() {
    const asked = area.value;
    if (!asked.trim()) return fill(verdict);
    const { problems } = await ask("try_rule", { old, rule: asked }).catch(({ message }) => ({
      problems: [{ message }],
    }));
    if (asked !== area.value) return;
    fill(
      verdict,
      problems.length ? problems.slice(0, 3).map(mistake) : h("p", { class: "good" }, "✓ No mistakes in this rule."),
    );
  }

  area.addEventListener("input", changed);
  area.addEventListener("click", offer);
  area.addEventListener("keydown", (event) => {
    const { word, before } = typedWord(area);
    const isCompleting = offered.length > 0 && (word || before.trim()) && offered[chosen].word !== word;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && isCompleting) {
      chosen = (chosen + step + offered.length) % offered.length;
      drawOffers();
    } else if (event.key === "Tab" && !event.shiftKey && isCompleting) accept(offered[chosen]);
    else if (event.key === "Enter") {
      const line = (before + word).split("\n").at(-1);
      type(`\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? "    " : ""}`);
    } else return;
    event.preventDefault();
  });

  const shape = ([title, words, text]) =>
    button(title, () => {
      const isOwnWork = area.value.trim() && !SHAPES.some((each) => each[2] === area.value);
      if (isOwnWork && !confirm("Replace what you have typed with this example?")) return;
      [says.value, area.value] = [words, text];
      changed();
    });
  let seen = rule;
  async function save() {
    const now = shop.page.data.own.find((each) => each.name === old);
    if (now && (now.rule !== seen.rule || now.says !== seen.says)) {
      seen = now;
      return shop.refuse("this rule has changed since you opened it, as shown below. To replace that, save again");
    }
    if (await shop.edit("put_rule", { old, name: name.value, says: says.value, rule: area.value })) close();
  }
  return panel(
    old ? "Change a rule" : "A new rule",
    !old && row(h("span", { class: "note" }, "Start from an example:"), SHAPES.map(shape)),
    labelled("In plain words, as the rules sheet will say it", says),
    labelled("In the rule language", area),
    h("div", { class: "offers" }, offers, explanation),
    verdict,
    row(labelled("Short name", name), primary("Save the rule", save), button("Cancel", close)),
  );
}
