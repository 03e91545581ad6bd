// Writing a rule, with completion from the catalogue and diagnostics as you type.

import { button, h, sentence } from "../../common/static/dom.js";
import { ask } from "../../common/static/server.js";
import { fitting, typedWord } from "./completion.js";
import { Fields } from "./fields.js";
import { shop } from "./shop.js";
import { focusField, note, panel, primary, row } from "./widgets.js";

const PAUSE_MS = 350;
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
const EXAMPLES = [
  {
    title: "Change a price",
    says: "Each house costs 2 more from Step 2.",
    rule: "slot_price = inherited + 2 when step >= 2",
  },
  {
    title: "Make something happen",
    says: "Buying a plant that needs no fuel brings 5.",
    rule: "on plant_bought when plant.fuel_free:\n    pay(player, 5)",
  },
  {
    title: "Forbid a move",
    says: "Nobody may have more than 2 cities in round 1.",
    rule: "forbid build when round == 1 and network_size(player) >= 2",
  },
];

/** The rule being written. `opened` is the variant's own rule that it began as, if it did. */
const draft = new Fields("rule", { opened: null, name: "", says: "", rule: "" });
let known = [];
let knownAtVersion;
let upToCaret = "";
let chosen = 0;
/** The problems of the text that was last checked. */
let problems;
let checkTimer;

export const isWritingRule = () => draft.isTouched;

/** `rule` is one of the variant's own, or null for a new one. */
export function openRule(rule) {
  upToCaret = "";
  problems = null;
  draft.set({ opened: rule, name: rule?.name ?? "", says: rule?.says ?? "", rule: rule?.rule ?? "" });
  focusField("rule says");
}

async function fetchWords() {
  knownAtVersion = shop.page.version;
  const { words } = await ask("words").catch(() => ({ words: [] }));
  known = [...words, ...Object.entries(KEYWORDS).map(([word, doc]) => ({ word, doc, signature: word }))];
  shop.draw();
}

async function check() {
  const { opened, rule } = draft.values;
  const refused = ({ message }) => ({ problems: [{ message }] });
  const answer = rule.trim() ? await ask("try_rule", { old: opened?.name ?? null, rule }).catch(refused) : null;
  if (rule !== draft.values.rule) return;
  problems = answer?.problems;
  shop.draw();
}

function changeRule(changes) {
  draft.set(changes);
  clearTimeout(checkTimer);
  checkTimer = setTimeout(check, PAUSE_MS);
}

const offered = () => fitting(known, typedWord(upToCaret));

function takeText(area) {
  upToCaret = area.value.slice(0, area.selectionStart);
  chosen = 0;
  changeRule({ rule: area.value });
}

function insert(text, replaced = 0) {
  const area = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea.code"));
  area.focus();
  area.setRangeText(text, area.selectionStart - replaced, area.selectionEnd, "end");
  takeText(area);
}

const accept = (entry) => insert(entry.word, typedWord(upToCaret).word.length);

function onkeydown(event) {
  upToCaret = event.target.value.slice(0, event.target.selectionStart);
  const { word, before } = typedWord(upToCaret);
  const offers = offered();
  const isCompleting = offers[chosen] && (word || before.trim()) && offers[chosen].word !== word;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && isCompleting) {
    chosen = (chosen + step + offers.length) % offers.length;
    shop.draw();
    document.querySelector('.offers [aria-selected="true"]')?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Tab" && !event.shiftKey && isCompleting) accept(offers[chosen]);
  else if (event.key === "Enter") {
    const line = upToCaret.slice(upToCaret.lastIndexOf("\n") + 1);
    const indent = line.replace(/[^ ].*/, "");
    insert(line.trimEnd().endsWith(":") ? `\n${indent}    ` : `\n${indent}`);
  } else return;
  event.preventDefault();
}

function explained({ signature, doc, example }) {
  const rule = example?.includes("rule: |\n") && example.split("rule: |\n")[1].replace(/^ {6}/gm, "");
  return [h("code", {}, signature), h("p", {}, doc), rule && h("pre", {}, rule)];
}

function offerList() {
  function item(entry, at) {
    const onmousedown = (event) => {
      event.preventDefault();
      accept(entry);
    };
    const look = { role: "option", "aria-selected": String(at === chosen), onmousedown };
    return h("li", look, h("code", {}, entry.word), h("small", {}, entry.doc));
  }
  const offers = offered();
  const advice = note("As you type, the words that fit are listed here. Press Tab or click to take one.");
  return h(
    "div",
    { class: "offers", "data-key": "offers" },
    h("ul", { role: "listbox", "aria-label": "Words that fit", "data-key": upToCaret }, offers.map(item)),
    h("div", {}, offers[chosen] ? explained(offers[chosen]) : advice),
  );
}

function mistake({ message, help, text, column, length }) {
  const marked = () => h("mark", {}, text.slice(column, column + length) || " ");
  const quoted = text !== undefined && h("pre", {}, text.slice(0, column), marked(), text.slice(column + length));
  const words = h("p", {}, h("b", {}, sentence(message)), help && ` ${sentence(help)}`);
  return h("div", { class: "mistake" }, quoted, words);
}

function verdict() {
  if (!problems) return null;
  return problems.length ? problems.slice(0, 3).map(mistake) : h("p", { class: "good" }, "✓ No mistakes in this rule.");
}

function exampleButton({ title, says, rule }) {
  function onclick() {
    const typed = draft.values.rule;
    const isOwnWork = typed.trim() && !EXAMPLES.some((example) => example.rule === typed);
    if (!isOwnWork || confirm("Replace what you have typed with this example?")) changeRule({ says, rule });
  }
  return button(title, { onclick });
}

function save() {
  const { opened, ...fields } = draft.values;
  const now = shop.page.data.own.find((rule) => rule.name === opened?.name);
  if (now && (now.rule !== opened.rule || now.says !== opened.says)) {
    draft.set({ opened: now });
    return shop.refuse("this rule has changed since you opened it, as shown below. To replace that, save again");
  }
  return draft.submit("put_rule", { old: opened?.name ?? null, ...fields });
}

export function ruleEditor() {
  if (knownAtVersion !== shop.page.version) fetchWords();
  const { opened } = draft.values;
  const follow = (event) => takeText(event.target);
  return panel(
    opened ? "Change a rule" : "A new rule",
    !opened && row(h("span", { class: "note" }, "Start from an example:"), EXAMPLES.map(exampleButton)),
    draft.input("In plain words, as the rules sheet will say it", "says", { class: "long", spellcheck: "true" }),
    draft.textarea("In the rule language", "rule", {
      class: "code",
      rows: 4,
      oninput: follow,
      onclick: follow,
      onkeydown,
    }),
    offerList(),
    h("div", { class: "verdict", role: "status" }, verdict()),
    row(
      draft.input("Short name", "name", { placeholder: "made up for you" }),
      primary("Save the rule", { onclick: save }),
      button("Cancel", { onclick: () => draft.clear() }),
    ),
  );
}
