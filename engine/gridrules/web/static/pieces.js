// Houses, tokens and plant cards. None is told from another by colour alone.

import { button, capital, cities, h, parseSvg, sentence, words } from "./dom.js";

export const choicesOn = (page, kind, name) =>
  (page.choices ?? []).filter(({ on }) => on?.[0] === kind && String(on[1]) === String(name));

export const ownerOf = (page, name) => page.owners.find((owner) => owner.name === name);

export const capacity = (owner) => owner.plants.reduce((sum, plant) => sum + plant.powers, 0);

export function house(owner) {
  const frame = 'xmlns="http://www.w3.org/2000/svg" class="house-icon" viewBox="-8 -8 16 16" aria-hidden="true"';
  return parseSvg(`<svg ${frame}>${owner.house}</svg>`);
}

export const token = (page, fuel, kind) =>
  h("i", { class: ["token", kind], "--fuel": page.fuels[fuel], "aria-hidden": "true" });

const burning = (plant) =>
  plant.burns && plant.fuels.length ? `${plant.burns} ${plant.fuels.map(words).join(" or ")}` : "no fuel";

export const plantWords = (plant) => `burns ${burning(plant)} and powers ${cities(plant.powers)}`;

/** A card, which is a button if it has `onclick`. `label` is the strip along its foot. */
export function plantCard(page, plant, { onclick, classes = [], why, label } = {}) {
  const fuels = plant.burns ? plant.fuels : [];
  const about = [
    `Plant ${plant.number} ${plantWords(plant)}.`,
    plant.note && sentence(plant.note),
    why && sentence(why),
  ];
  const text = about.filter(Boolean).join("\n");
  const colours = fuels.length ? fuels.map((fuel) => page.fuels[fuel]) : ["var(--clean)"];
  const stripes = colours.map((colour, at) => `${colour} 0 ${(100 * (at + 1)) / colours.length}%`);
  const attributes = {
    class: ["plant", ...classes],
    "--stripe": `linear-gradient(90deg, ${stripes})`,
    "data-plant": plant.number,
    "data-tip": text,
    "aria-label": text,
  };
  const face = [
    h("b", { class: "number" }, plant.number),
    h("span", { class: "powers" }, plant.powers),
    h("span", { class: "burns" }, fuels.length ? `${plant.burns} ${fuels.map(words).join("/\u200b")}` : "no fuel"),
    plant.note ? h("span", { class: "note" }, capital(plant.note)) : null,
    label ? h("span", { class: "label" }, label) : null,
  ];
  return onclick
    ? button(`plant ${plant.number}`, { ...attributes, onclick }, face)
    : h("span", { ...attributes, role: "img" }, face);
}

/** A rule's variable or shown value, as a chip; nothing if it is unset. */
export function fact(name, value) {
  if (!value || value.length === 0) return null;
  const text = value === true ? "" : `: ${[value].flat().map(words).join(", ")}`;
  return h("span", { class: "chip" }, words(name), text);
}
