// Houses, tokens and plant cards. None is told from another by colour alone.

import { button, capital, cities, h, parseSvg, sentence, words } from "../../common/static/dom.js";
import { toast } from "./hints.js";

export const choicesOn = (page, kind, name) =>
  (page.choices ?? []).filter(({ on }) => on?.[0] === kind && String(on[1]) === String(name));

export const ownerOf = (page, name) => page.owners.find((owner) => owner.name === name);

export const capacity = (owner) => owner.plants.reduce((sum, plant) => sum + plant.powers, 0);

const pictures = new Map();

function parsed(text) {
  if (!pictures.has(text)) pictures.set(text, parseSvg(text));
  return pictures.get(text).cloneNode(true);
}

export function house(owner) {
  const frame = 'xmlns="http://www.w3.org/2000/svg" class="house-icon" viewBox="-8 -8 16 16" aria-hidden="true"';
  return parsed(`<svg ${frame}>${owner.house}</svg>`);
}

export const token = (page, fuel, kind) =>
  h("i", { class: ["token", kind], "--fuel": page.fuels[fuel], "aria-hidden": "true" });

/** A fuel's icon, as on the printed cards. That of no fuel is under the empty name. */
export const icon = (page, fuel) => parsed(page.icons[fuel]);

const burning = (plant) =>
  plant.burns && plant.fuels.length ? `${plant.burns} ${plant.fuels.map(words).join(" or ")}` : "no fuel";

const isPlant = (card) => Boolean(card.fuels);
const printed = (page, id) => page.cards[id] ?? { label: id };

/** What a card is called in a sentence. */
export function cardName(page, id) {
  const { label, name, plant = true } = printed(page, id);
  return name || (plant ? `plant ${label}` : words(label).replace(/(\D)(\d)/, "$1 $2"));
}

/** What a card does: a plant's figures, and the card's own text. */
export function cardWords(page, id, card = faceOf(page, id)) {
  const { says } = printed(page, id);
  const figures = isPlant(card) && `It burns ${burning(card)} and powers ${cities(card.powers)}.`;
  return [figures, says && sentence(says)].filter(Boolean).join(" ");
}

export function faceOf(page, id) {
  const shown = [...page.market, ...page.owners.flatMap(({ plants }) => plants), page.lot?.face];
  return shown.find((card) => card && String(card.number) === String(id)) ?? { number: id };
}

/**
 * A card, whose `label` is the strip along its foot.
 * @param {{ onclick?: any, classes?: any[], why?: string, label?: string }} looks
 */
export function cardPiece(page, card, looks) {
  const { onclick, classes = [], why, label } = looks;
  const id = card.number;
  const attached = Object.keys(page.attached).filter((other) => page.attached[other] === id);
  const text = [
    `${capital(cardName(page, id))}. ${cardWords(page, id, card)}`,
    ...attached.map((other) => `With ${cardName(page, other)}. ${cardWords(page, other)}`),
    card.note && sentence(card.note),
    why && sentence(why),
  ]
    .filter(Boolean)
    .join("\n");
  const fuels = card.burns ? card.fuels : [];
  const takesAny = fuels.length > 2 && fuels.length === Object.keys(page.fuels).length;
  const colours = fuels.length ? fuels.map((fuel) => page.fuels[fuel]) : ["var(--clean)"];
  const stripes = colours.map((colour, at) => `${colour} 0 ${(100 * (at + 1)) / colours.length}%`);
  const { label: number, name } = printed(page, id);
  const attributes = {
    class: ["plant", !isPlant(card) && "special", ...classes],
    "--stripe": `linear-gradient(90deg, ${stripes})`,
    "data-plant": id,
    "data-tip": text,
    "aria-description": text,
  };
  const note = [card.note, ...attached.map((other) => `+ ${cardName(page, other)}`)].filter(Boolean).join(" · ");
  const face = [
    isPlant(card)
      ? [
          h("b", { class: ["number", String(number).length > 2 && "long"] }, number),
          h("span", { class: "powers" }, card.powers),
          h(
            "span",
            { class: "burns" },
            name ? h("i", { class: "card-name" }, name) : null,
            h(
              "span",
              { class: "icons" },
              (fuels.length ? fuels : [""]).map((fuel) => icon(page, fuel)),
            ),
            fuels.length ? `${card.burns} ${takesAny ? "of any fuel" : fuels.map(words).join("/\u200b")}` : "no fuel",
          ),
        ]
      : h("span", { class: "card-name" }, capital(cardName(page, id))),
    note ? h("span", { class: "note" }, capital(note)) : null,
    label ? h("span", { class: "label" }, label) : null,
  ];
  // Where there is no pointer to show the tip, a tap does.
  return button(`plant ${id}`, { ...attributes, onclick: onclick || (() => toast(`${text}\n`, "good")) }, face);
}

/** A rule's variable or shown value, as a chip that says what it is for; nothing if it is unset. */
export function fact({ name, value, says }) {
  if (!value || value.length === 0) return null;
  const text = value === true ? name : `${name}: ${[value].flat().map(words).join(", ")}`;
  const onclick = () => toast(`${capital(text)}\n${says}`, "good");
  return button(`fact ${name}`, { class: "chip", "data-tip": says, onclick }, capital(text));
}
