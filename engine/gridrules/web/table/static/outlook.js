// The strip beside the bar: what the choices would do, or else the latest moves.

import { $, capital, h, sentence, update, words } from "../../common/static/dom.js";
import { isPlainAnswer, typedMove } from "./controls.js";
import { latestWords } from "./log.js";
import { cardName } from "./pieces.js";

export function drawOutlook(page, ui) {
  const previews = page.choices ? previewsOf(page, ui) : [];
  const strip = $("outlook");
  const before = strip.textContent;
  strip.classList.toggle("ahead", previews.length > 0);
  update(strip, previews.length ? paragraphs(previews) : h("p", {}, latestWords(page)));
  if (strip.textContent !== before) strip.scrollTop = previews.length ? 0 : strip.scrollHeight;
}

/** That of the move in hand. Without one, those of the moves that a single click makes, where a rule has a say. */
function previewsOf(page, ui) {
  const step = ui.form.at(-1);
  if (step) return step.preview ? [step.preview] : [];
  const move = typedMove(page, ui) ?? ui.selected;
  if (move) {
    const known = page.choices.find((choice) => choice.move === move)?.does;
    const { preview, why } = known ? { preview: known, why: null } : ui.previews.of(move);
    return [preview ?? { lines: [why ? sentence(why) : "…"], rules: [] }];
  }
  const isTold = (choice) => choice.does && (page.question ? isPlainAnswer(choice) : choice.does.rules.length > 0);
  return page.choices.filter(isTold).map((choice) => ({ ...choice.does, label: labelOf(page, choice) }));
}

function labelOf(page, { verb, what, label, via }) {
  if (verb === "pass") return page.question ? "No, thanks" : "If you pass";
  if (verb === "run") return `Run ${cardName(page, what)}`;
  return capital(label ?? `${verb} ${words(what)}${via ? ` (${words(via)})` : ""}`);
}

/** A rule that several of them share is spelled out once, at the end. */
function paragraphs(previews) {
  const rules = new Map(previews.flatMap((preview) => preview.rules).map((rule) => [rule.name, rule]));
  const told = previews.map(({ label, lines }) => [label && h("b", {}, `${label}: `), `${lines.join(" ")} `]);
  const ruleWords = [...rules.values()].map(({ name, says }) => h("i", {}, `Rule ${name}: ${says} `));
  return h("p", {}, told, ruleWords);
}
