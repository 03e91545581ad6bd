// The map: its tools, and the panel for whatever is chosen.

import { savingInput } from "./grid.js";
import { MapCanvas } from "./map_canvas.js";
import { NO_REGION } from "./map_drawing.js";
import {
  button,
  counted,
  fill,
  folded,
  form,
  h,
  input,
  labelled,
  note,
  panel,
  row,
  select,
  sentence,
  words,
} from "./widgets.js";

const TOOLS = {
  move: ["Move and edit", "Drag a city to move it. Click a city or a link's cost to change it. Scroll to zoom."],
  add: ["Add a city", "Click where the new city goes."],
  link: ["Draw a link", "Drag from one city to another, or click one and then the other."],
  paint: ["Paint regions", "Choose a region on the right, then click cities or drag across them."],
};

const state = { tool: "move", city: null, link: null, spot: null, brush: null };
const [tools, side] = [h("div", { class: "tools" }), h("aside", { class: "stack", "data-scroll": "side" })];
let shop, data, root, canvas;

function choose(change) {
  if (side.contains(document.activeElement)) document.activeElement.blur();
  Object.assign(state, { city: null, link: null, spot: null }, change);
  shop.draw();
}

function focus(key) {
  const field = side.querySelector(`[data-key="${key}"]`);
  field?.focus();
  field?.select();
}

const tidy = (name) => name.trim().replace(/\s+/g, " ");
const linkOf = (a, b) => data.links.find((link) => [link.a, link.b].includes(a) && [link.a, link.b].includes(b));
const putLink = (a, b, cost) => shop.edit("put_link", { a, b, cost });

async function join(a, b) {
  if (!linkOf(a, b)) await putLink(a, b, String(canvas.suggestedCost(a, b)));
  choose({ link: [a, b] });
  focus("cost");
}

const GESTURES = {
  click: (city) =>
    state.tool === "link" && state.city && state.city !== city ? join(state.city, city) : choose({ city }),
  clickGround(spot) {
    choose(state.tool === "add" ? { spot } : {});
    focus("new city");
  },
  move: (positions) => shop.edit("move_cities", { positions }),
  join,
  paint: (cities) =>
    state.brush ? shop.edit("paint_region", { cities, region: state.brush }) : shop.refuse("name a new region first"),
};

const warnings = (thing) => thing.warnings.map((each) => h("p", { class: "warning" }, sentence(each)));

function newCityPanel() {
  const name = input("", { "data-key": "new city", required: true });
  const region = canvas.nearestTo(state.spot)?.region ?? null;
  async function add() {
    const city = tidy(name.value);
    if (await shop.edit("add_city", { name: city, region, position: state.spot })) choose({ city, tool: "link" });
  }
  return panel("A new city", form("Add it", add, labelled("Name of the new city", name)));
}

function slotsEditor(city, written) {
  const save = (changed) => shop.edit("set_slots", { city, slots: changed });
  const slots = written.map(({ price, step }) => ({ price, step: step ?? 1 }));
  function field(at, key) {
    const change = (text) =>
      /^\d+$/.test(text.trim())
        ? save(slots.with(at, { ...slots[at], [key]: +text }))
        : shop.refuse(`a ${key} is a whole number`);
    return savingInput(String(slots[at][key]), change, {
      "aria-label": `Slot ${at + 1} ${key}`,
      "data-key": `slot ${at} ${key}`,
    });
  }
  const remove = (at) =>
    button("Remove", () => save(slots.toSpliced(at, 1)), { class: "link", "aria-label": `Remove slot ${at + 1}` });
  const last = slots.at(-1) ?? { price: 5, step: 1 };
  return [
    slots.map((_, at) =>
      h("div", { class: "slot" }, "Costs", field(at, "price"), "from Step", field(at, "step"), remove(at)),
    ),
    row(button("Add a slot", () => save([...slots, { ...last, price: last.price + 5 }]))),
  ];
}

function attributesEditor(kind, thing, all) {
  const names = [...new Set(all.flatMap((each) => Object.keys(each.attributes)))];
  const save = (name, text) => shop.edit("set_attribute", { kind, owner: thing.name, name, text });
  const known = (each) =>
    labelled(
      words(each),
      savingInput(thing.attributes[each] ?? "", (text) => save(each, text), { "data-key": `attribute ${each}` }),
    );
  const [name, value] = [input("", { size: 8, placeholder: "port", required: true }), input("yes", { size: 3 })];
  return [
    names.map(known),
    form("Add", () => save(name.value, value.value), labelled("New attribute", name), labelled("Value", value)),
    note(`A value is yes, no, a number or a word. A rule reads it as ${kind}.${names[0] ?? "port"}.`),
  ];
}

function cityPanel(city) {
  async function rename(name) {
    if ((await shop.edit("rename_city", { city: city.name, name })) && state.city === city.name)
      choose({ city: tidy(name) });
  }
  const onchange = (event) => shop.edit("paint_region", { cities: [city.name], region: event.target.value });
  const regions = select(
    data.regions.map((each) => each.name),
    city.region,
    { onchange, "data-key": "region" },
  );
  const links = data.links.filter((link) => [link.a, link.b].includes(city.name));
  function cost({ a, b, cost }) {
    const other = a === city.name ? b : a;
    const field = savingInput(String(cost), (text) => putLink(a, b, text.trim() || null), {
      "data-key": `to ${other}`,
    });
    return h("label", { class: "pair" }, other, field);
  }
  const usualSlots = () => shop.edit("set_slots", { city: city.name, slots: null });
  return panel(
    city.name,
    state.tool === "link" && h("p", { class: "advice" }, `Now click the city to link ${city.name} to.`),
    warnings(city),
    labelled("Name", savingInput(city.name, rename, { "data-key": "name" })),
    city.region && labelled("Region", regions),
    h("h4", {}, "Links and their costs"),
    links.length ? links.map(cost) : note("None yet."),
    folded(
      "Slots for houses",
      slotsEditor(city.name, city.slots),
      city.own_slots && button("Use the usual slots", usualSlots, { class: "link" }),
    ),
    folded("Attributes, for rules to use", attributesEditor("city", city, data.cities)),
    row(button("Remove this city", () => shop.edit("remove_city", { city: city.name }), { class: "danger" })),
  );
}

function linkPanel({ a, b, cost, ...link }) {
  return panel(
    `${a} to ${b}`,
    warnings(link),
    labelled(
      "Cost",
      savingInput(String(cost), (text) => putLink(a, b, text), { "data-key": "cost" }),
    ),
    note(`Its length suggests ${canvas.suggestedCost(a, b)}. Press Enter to save.`),
    row(button("Remove this link", () => putLink(a, b, null), { class: "danger" })),
  );
}

function regionsPanel() {
  const isPainting = state.tool === "paint";
  const size = (name) => counted(data.cities.filter((city) => city.region === name).length, "city", "cities");
  const region = data.regions.find((each) => each.name === state.brush);
  const unused = isPainting && state.brush && !region ? [{ name: state.brush, colour: NO_REGION }] : [];
  function entry({ name, colour }) {
    const onclick = () => choose({ tool: "paint", brush: name });
    const look = { class: "region", "aria-pressed": String(isPainting && name === state.brush), onclick };
    return h("button", look, h("i", { "--colour": colour }), name, h("small", {}, size(name)));
  }
  const name = input("", { size: 12, required: true });
  async function rename(text) {
    if (await shop.edit("rename_region", { region: region.name, name: text })) choose({ brush: tidy(text) });
  }
  return panel(
    "Regions",
    [...data.regions, ...unused].map(entry),
    isPainting && [
      region && labelled("Name of this region", savingInput(region.name, rename, { "data-key": "region name" })),
      region && folded("Attributes of this region", attributesEditor("region", region, data.regions)),
      form("Add", () => choose({ brush: tidy(name.value) }), labelled("A new region", name)),
    ],
  );
}

function overview() {
  const warned = [
    ...data.cities.map((city) => [city, city.name, { city: city.name }]),
    ...data.links.map((link) => [link, `${link.a} to ${link.b}`, { link: [link.a, link.b] }]),
  ].filter(([thing]) => thing.warnings.length);
  const entry = ([thing, name, choice]) =>
    h(
      "p",
      { class: "warning" },
      button(name, () => choose(choice), { class: "link" }),
      " ",
      sentence(thing.warnings[0]),
    );
  const summary = panel(
    `${counted(data.cities.length, "city", "cities")}, ${counted(data.links.length, "link")}`,
    warned.slice(0, 20).map(entry),
    folded("Slots for houses in every city", slotsEditor(null, data.usual_slots)),
    note("Close cities are moved apart on the printed board, which you can see under Print."),
  );
  return [regionsPanel(), state.tool !== "paint" && summary];
}

export function mapScreen(next, workshop) {
  [data, shop] = [next, workshop];
  if (!root) {
    canvas = new MapCanvas(GESTURES);
    const zoom = h(
      "div",
      { class: "zoom" },
      button("+", () => canvas.zoom(1.4), { "aria-label": "Zoom in" }),
      button("−", () => canvas.zoom(1 / 1.4), { "aria-label": "Zoom out" }),
      button("Fit", () => canvas.fit()),
    );
    root = h("div", { class: "map-screen" }, tools, h("div", { class: "sheet" }, canvas.element, zoom), side);
    root.onkeydown = (event) => void (event.key === "Escape" && event.target.tagName !== "INPUT" && choose({}));
  }
  if (state.tool === "paint") state.brush ??= data.regions[0]?.name;
  const tool = ([name, [text]]) =>
    button(text, () => choose({ tool: name }), { "aria-pressed": String(name === state.tool) });
  fill(tools, Object.entries(TOOLS).map(tool), h("p", {}, TOOLS[state.tool][1]));
  canvas.show(data, state);
  const city = data.cities.find((each) => each.name === state.city);
  const link = state.link && linkOf(...state.link);
  fill(side, state.spot ? newCityPanel() : city ? cityPanel(city) : link ? linkPanel(link) : overview());
  return root;
}
