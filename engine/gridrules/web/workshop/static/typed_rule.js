// Typing a rule, with the words that fit listed below it, and a check whenever the typing pauses.

import { button, h } from "../../common/static/dom.js";
import { ask } from "../../common/static/server.js";
import { fitting, typedWord } from "./completion.js";
import { draft, oldName } from "./rule_draft.js";
import { shop } from "./shop.js";
import { note, row } from "./widgets.js";

const PAUSE_MS = 350;
const FEWEST_ROWS = 8;
const EXAMPLES = {
  "Change a price": "slot_price = inherited + 2 when step >= 2",
  "Make something happen": "on plant_bought when plant.fuel_free:\n    pay(player, 5)",
  "Forbid a move": "forbid build when round == 1 and network_size(player) >= 2",
};

let known = [];
let knownAtVersion;
let upToCaret = "";
let chosen = 0;
/** The text that was last sent to be checked, and the last answer. */
let checked = { rule: "", answer: {} };
let checkTimer;

export const checkedText = () => checked.answer;

async function fetchWords() {
  knownAtVersion = shop.page.version;
  ({ words: known } = await ask("words").catch(() => ({ words: [] })));
  shop.draw();
}

export async function checkText() {
  const { rule, actions } = draft.values;
  checked = { ...checked, rule };
  const refused = ({ message }) => ({ problems: [{ message }] });
  const answer = rule.trim() ? await ask("try_rule", { old: oldName(), rule, actions }).catch(refused) : {};
  if (rule === draft.values.rule) checked = { rule, answer };
  shop.draw();
  return answer;
}

function changeRule(rule) {
  checked = { ...checked, rule };
  draft.set({ rule });
  clearTimeout(checkTimer);
  checkTimer = setTimeout(checkText, PAUSE_MS);
}

const offered = () => fitting(known, typedWord(upToCaret));

function followCaret(area) {
  upToCaret = area.value.slice(0, area.selectionStart);
  chosen = 0;
  if (area.value === draft.values.rule) shop.draw();
  else changeRule(area.value);
}

function insert(text, replaced = 0) {
  const area = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea.code"));
  area.focus();
  area.setRangeText(text, area.selectionStart - replaced, area.selectionEnd, "end");
  followCaret(area);
}

const accept = (entry) => insert(entry.word, typedWord(upToCaret).word.length);

/** Enter keeps the indentation. Every other key does what it does in any text box. */
function indentOnEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const before = event.target.value.slice(0, event.target.selectionStart);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const indent = line.replace(/[^ ].*/, "");
  insert(line.trimEnd().endsWith(":") ? `\n${indent}    ` : `\n${indent}`);
}

function moveInList(event) {
  const offers = offered();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && offers.length) {
    chosen = (chosen + step + offers.length) % offers.length;
    shop.draw();
    document.querySelector('.offers [aria-selected="true"]')?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && offers[chosen]) accept(offers[chosen]);
  else return;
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
    const look = { role: "option", id: `word-${at}`, "aria-selected": String(at === chosen), onmousedown };
    return h("li", look, h("code", {}, entry.word), h("small", {}, entry.doc));
  }
  const offers = offered();
  const look = { role: "listbox", "aria-label": "Words that fit", tabindex: 0, onkeydown: moveInList };
  return h(
    "div",
    { class: "offers", "data-key": "offers" },
    h(
      "ul",
      { ...look, "aria-activedescendant": offers[chosen] && `word-${chosen}`, "data-key": upToCaret },
      offers.map(item),
    ),
    h("div", {}, offers[chosen] && explained(offers[chosen])),
  );
}

export function typedRule() {
  const { rule } = draft.values;
  if (knownAtVersion !== shop.page.version) fetchWords();
  if (checked.rule !== rule) checkText();
  const follow = (event) => followCaret(event.target);
  const example = ([title, text]) => button(title, { onclick: () => changeRule(text) });
  const isUnwritten = !rule.trim() || Object.values(EXAMPLES).includes(rule);
  return [
    isUnwritten &&
      h("div", { "data-key": "examples" }, row(note("Start from an example:"), Object.entries(EXAMPLES).map(example))),
    draft.textarea("In the rule language", "rule", {
      class: "code",
      rows: Math.max(FEWEST_ROWS, rule.split("\n").length + 1),
      oninput: follow,
      onclick: follow,
      onkeyup(event) {
        if (event.key.startsWith("Arrow")) follow(event);
      },
      onkeydown: indentOnEnter,
    }),
    offerList(),
    note("These words fit where you are typing. Click one, or press Tab and then Enter."),
  ];
}
