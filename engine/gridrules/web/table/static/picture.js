// Keeps the picture of the board as the server has it: the empty board, with the parts that have changed since.

import { $, fill, parseSvg } from "../../common/static/dom.js";

const shown = { picture: "", parts: {} };
/** Each group of the board by `nameOf`: the element, and how it looks on the empty board. */
const groups = new Map();

export const onBoard = (selector) => [...$("picture").querySelectorAll(selector)];

const nameOf = (group) => JSON.stringify([group.classList[0], group.dataset.city, group.dataset.a, group.dataset.b]);

function parsed(text) {
  const picture = parseSvg(text);
  for (const title of picture.querySelectorAll("title")) title.remove();
  return picture;
}

const groupsIn = (part) => [...parsed(`<svg xmlns="http://www.w3.org/2000/svg">${part}</svg>`).children];

/** Bring the picture up to date. It gives the new picture, if the whole had to be replaced. */
export function showPicture({ picture, parts }, step) {
  const isNew = picture !== shown.picture;
  if (isNew) replace(picture);
  for (const [key, part] of Object.entries(shown.parts))
    if (!Object.hasOwn(parts, key)) for (const group of groupsIn(part)) dress(groups.get(nameOf(group)).empty);
  for (const [key, part] of Object.entries(parts)) if (part !== shown.parts[key]) groupsIn(part).forEach(dress);
  shown.parts = parts;
  for (const slot of onBoard(".slot"))
    slot.classList.toggle("shut", Number(slot.dataset.step) > step && !slot.querySelector(".house"));
  return isNew ? $("picture").firstChild : null;
}

function replace(text) {
  const picture = parsed(text);
  // The sea is the panel's own background, so that it has no edge.
  for (const backdrop of picture.querySelectorAll(":scope > rect")) backdrop.remove();
  fill($("picture"), picture);
  groups.clear();
  for (const element of onBoard(".city, .link, .cost"))
    groups.set(nameOf(element), { element, empty: element.cloneNode(true) });
  Object.assign(shown, { picture: text, parts: {} });
}

/** Make the board's own group look like this one. The element stays, and so keeps the focus. */
function dress(model) {
  const { element } = groups.get(nameOf(model));
  for (const name of ["class", "opacity"]) {
    if (model.hasAttribute(name)) element.setAttribute(name, model.getAttribute(name));
    else element.removeAttribute(name);
  }
  element.replaceChildren(...model.cloneNode(true).childNodes);
}
