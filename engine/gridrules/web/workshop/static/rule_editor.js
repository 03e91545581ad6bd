// Writing a rule: from sentences with blanks, or as text, with what it does read back in plain English.

import { button, h, sentence } from "../../common/static/dom.js";
import { ask } from "../../common/static/server.js";
import { closePicker } from "./blank_picker.js";
import { draft, oldName } from "./rule_draft.js";
import { canTakeBack, sentenceBuilder, showSentences, takeBack, unfinishedNote } from "./sentence_builder.js";
import { shop } from "./shop.js";
import { checkedText, checkText, typedRule } from "./typed_rule.js";
import { focusField, folded, linkButton, note, panel, primary, row } from "./widgets.js";

const oneLine = (text) => text.trim().replace(/\s+/g, " ");

export const isWritingRule = () => draft.isTouched;

/** `rule` is one of the variant's own, or null for a new one. It opens as sentences if nothing is lost by that. */
export function openRule(rule) {
  return shop.inTurn(async () => {
    const tried = rule && (await ask("try_rule", { old: rule.name, rule: rule.rule }));
    const opening = { old: rule?.name ?? null, sentences: tried?.sentences ?? null, change: null };
    const built = (!rule || tried.sentences) && (await ask("build_rule", opening));
    // Words that were drafted from the sentences go on following them.
    const isDrafted = !rule || oneLine(rule.says) === oneLine(built?.reads_as ?? tried.reads_as ?? "");
    const says = isDrafted ? "" : rule.says;
    const texts = { name: rule?.name ?? "", says, rule: rule?.rule ?? "" };
    draft.set({ ...texts, opened: rule, built, isTyped: !built, atFirst: { ...texts, sentences: built?.sentences } });
    if (built) await showSentences(built.sentences);
    else await checkText();
    if (rule) focusField("rule says");
  });
}

function typeIt() {
  const { rule, actions, sentences, unfinished } = draft.values.built;
  if (rule === undefined && sentences.blanks.sentences) return shop.refuse(`first finish it. ${unfinished[0].message}`);
  closePicker();
  draft.set({ isTyped: true, rule: rule ?? "", actions: actions ?? null });
  focusField("rule rule");
  return checkText();
}

function useSentences() {
  return shop.inTurn(async () => {
    if (!draft.values.rule.trim()) return showSentences(null);
    const { problems, sentences } = await checkText();
    if (sentences) return showSentences(sentences);
    const why = problems.length ? "it has a mistake" : "sentences cannot hold all of it, such as its comments";
    return shop.refuse(`this rule stays as text, since ${why}`);
  });
}

function mistake({ message, help, text, column, length }) {
  const marked = () => h("mark", {}, text.slice(column, column + length) || " ");
  const quoted = text !== undefined && h("pre", {}, text.slice(0, column), marked(), text.slice(column + length));
  const words = h("p", {}, h("b", {}, sentence(message)), help && ` ${sentence(help)}`);
  return h("div", { class: "mistake" }, quoted, words);
}

function verdict({ unfinished, problems, reads_as: reading, cautions = [] }) {
  if (unfinished?.length) return unfinishedNote(unfinished[0]);
  if (!problems) return null;
  if (problems.length) return problems.slice(0, 3).map(mistake);
  return [
    h("p", { class: "reading" }, h("small", {}, "It reads: "), reading),
    cautions.map((caution) => note(caution)),
    h("p", { class: "good" }, "✓ No mistakes in this rule."),
  ];
}

async function save() {
  const { opened, name, says, isTyped, built, rule, actions } = draft.values;
  const now = shop.page.data.own.find((own) => own.name === opened?.name);
  if (now && (now.rule !== opened.rule || now.says !== opened.says)) {
    draft.set({ opened: now });
    return shop.refuse("this rule has changed since you opened it, as shown below. To replace that, save again");
  }
  const common = { old: oldName(), name, says };
  if (!isTyped) return draft.submit("put_sentences", { ...common, sentences: built.sentences });
  // A rule with a mistake has no reading. It is sent all the same, so that the refusal names the mistake.
  const words = says.trim() || (await checkText()).reads_as || "A rule.";
  return draft.submit("put_rule", { ...common, says: words, rule, actions });
}

function cancel() {
  closePicker();
  draft.clear();
}

export function ruleEditor() {
  const { opened, built } = draft.values;
  const isTyped = draft.values.isTyped || !built;
  const state = isTyped ? checkedText() : built;
  const manual = h("a", { href: "manual/language.md", target: "_blank" }, "The manual");
  const advice = isTyped ? "Type the rule." : "Fill each blank from its list. Click any words to change them.";
  return panel(
    opened ? "Change a rule" : "A new rule",
    h(
      "div",
      { class: "row ways" },
      note(advice),
      !isTyped && canTakeBack() && linkButton("Take back", { onclick: takeBack }),
      isTyped
        ? linkButton("Use sentences instead", { onclick: useSentences })
        : linkButton("Type it instead", { onclick: typeIt }),
      manual,
    ),
    isTyped ? typedRule() : sentenceBuilder(),
    h("div", { class: "verdict", role: "status", "data-key": "verdict" }, verdict(state)),
    draft.input("In plain words, as the rules sheet will say it", "says", {
      class: "long",
      spellcheck: "true",
      placeholder: "Leave this empty to use the words above",
    }),
    !isTyped && built.rule && folded("In the rule language", h("pre", {}, built.rule)),
    row(
      draft.input("Short name", "name", { placeholder: "made up for you" }),
      primary("Save the rule", { onclick: save }),
      button("Cancel", { onclick: cancel }),
    ),
  );
}
