// The map: its tools, and the panel for whatever is chosen.

import { button, cities as cityCount, counted, h, sentence, words } from "../../common/static/dom.js";
import { Fields, savingInput, select } from "./fields.js";
import { MapCanvas } from "./map_canvas.js";
import { NO_REGION } from "./map_drawing.js";
import { problemList } from "./problems.js";
import { extendRidge, ridgePanel, ridgeSoFar } from "./ridge_panel.js";
import { shop } from "./shop.js";
import { focusField, folded, form, labelled, linkButton, note, panel, row, warning } from "./widgets.js";

const TOOLS = {
  move: {
    title: "Move and edit",
    advice: "Drag a city to move it. Click a city or a link's cost to change it. Scroll to zoom.",
  },
  add: { title: "Add a city", advice: "Click where the new city goes." },
  link: { title: "Draw a link", advice: "Drag from one city to another, or click one and then the other." },
  paint: { title: "Paint regions", advice: "Choose a region on the right, then click cities or drag across them." },
  ridge: { title: "Draw mountains", advice: "Click along the ridge, point by point, and finish it on the right." },
};

let data;
/** What each renamed city was first called. Its fields go by that, so that they keep their focus and their text. */
const firstNames = new Map();
const firstName = (name) => firstNames.get(name) ?? name;
const nameNow = (name) => data.cities.find((city) => firstName(city.name) === firstName(name))?.name;

/** The tool, the region that it paints, and what is chosen: a city, a link's ends, or the spot for a new city. */
function chosen() {
  const { tool = "move", city, link, spot, brush, newRegion } = shop.options;
  const isThere = brush && (brush === newRegion || data.regions.some(({ name }) => name === brush));
  return { tool, spot, city: nameNow(city), link: link?.map(nameNow), brush: isThere ? brush : data.regions[0]?.name };
}

function choose(change) {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  shop.choose({ city: null, link: null, spot: null, ...change });
}

const tidy = (name) => name.trim().replace(/\s+/g, " ");
const linkOf = (a, b) => data.links.find((link) => [link.a, link.b].includes(a) && [link.a, link.b].includes(b));
const costKey = ({ a, b }) => `the cost from ${firstName(a)} to ${firstName(b)}`;
const putLink = (a, b, cost) => shop.edit("put_link", () => ({ a: nameNow(a) ?? a, b: nameNow(b) ?? b, cost }));

async function paint(cities) {
  const region = chosen().brush;
  if (!region) return shop.refuse("name a new region first");
  const isSaved = await shop.edit("paint_region", { cities, region });
  if (isSaved) shop.choose({ newRegion: null });
  return isSaved;
}

async function join(a, b) {
  if (!linkOf(a, b) && !(await putLink(a, b, String(canvas.suggestedCost(a, b))))) return;
  choose({ link: [a, b] });
  focusField(costKey(linkOf(a, b)));
}

const canvas = new MapCanvas({
  click(city) {
    const { tool, city: first } = chosen();
    if (tool === "link" && first && first !== city) join(first, city);
    else choose({ city });
  },
  clickGround(spot) {
    if (chosen().tool === "ridge") return extendRidge(spot);
    choose(chosen().tool === "add" ? { spot } : {});
    focusField("new city name");
  },
  move: (positions) => shop.edit("move_cities", { positions }),
  join,
  paint,
});

const warnings = (thing) => problemList(thing.warnings);

function newCityPanel(position) {
  const fields = new Fields("new city", { name: "" });
  async function add() {
    const name = tidy(fields.values.name);
    if (!data.cities.some((city) => city.name === name)) {
      firstNames.set(name, nameNow(name) ? `the new ${name}` : firstName(name));
    }
    const region = canvas.nearestTo(position)?.region ?? null;
    if (await fields.submit("add_city", { name, region, position })) choose({ city: name, tool: "link" });
  }
  return panel("A new city", form("Add it", add, fields.input("Name of the new city", "name", { required: true })));
}

/** The slots of one city, or of every city if `city` is null. */
function slotsEditor(city, written) {
  const save = (changed) => shop.edit("set_slots", () => ({ city: city && nameNow(city), slots: changed }));
  const slots = written.map(({ price, step }) => ({ price, step: step ?? 1 }));
  function field(at, key) {
    const change = (text) =>
      /^\d+$/.test(text.trim())
        ? save(slots.with(at, { ...slots[at], [key]: Number(text) }))
        : shop.refuse(`a ${key} is a whole number`);
    const name = `the ${key} of slot ${at + 1} in ${firstName(city) ?? "every city"}`;
    return savingInput(name, String(slots[at][key]), change, { "aria-label": `Slot ${at + 1} ${key}` });
  }
  const remove = (at) =>
    linkButton("Remove", { onclick: () => save(slots.toSpliced(at, 1)), "aria-label": `Remove slot ${at + 1}` });
  const last = slots.at(-1) ?? { price: 5, step: 1 };
  return [
    slots.map((_, at) =>
      h("div", { class: "slot" }, "Costs", field(at, "price"), "from Step", field(at, "step"), remove(at)),
    ),
    row(button("Add a slot", { onclick: () => save([...slots, { ...last, price: last.price + 5 }]) })),
  ];
}

function attributesEditor(kind, thing, all) {
  const names = [...new Set(all.flatMap((other) => Object.keys(other.attributes)))];
  const owner = () => ({ kind, owner: kind === "city" ? nameNow(thing.name) : thing.name });
  function known(name) {
    const save = (text) => shop.edit("set_attribute", () => ({ ...owner(), name, text }));
    return labelled(
      words(name),
      savingInput(`${name} of the ${kind} ${firstName(thing.name)}`, thing.attributes[name] ?? "", save),
    );
  }
  const added = new Fields(`new ${kind} attribute`, { name: "", text: "yes" });
  return [
    names.map(known),
    form(
      "Add",
      () => added.submit("set_attribute", () => ({ ...owner(), ...added.values })),
      added.input("New attribute", "name", { size: 8, placeholder: "port", required: true }),
      added.input("Value", "text", { size: 3 }),
    ),
    note(`A value is yes, no, a number or a word. A rule reads it as ${kind}.${names[0] ?? "port"}.`),
  ];
}

/** What rules can tell about a city that they cannot tell about every city. */
function specialNote(city) {
  const region = data.regions.find(({ name }) => name === city.region);
  const facts = [...city.special, ...(region?.special ?? []).map((fact) => `${fact} (its region)`)];
  return facts.length > 0 && note(`Special: ${facts.join(", ")}.`);
}

function cityPanel(city) {
  async function rename(name) {
    const isFree = !data.cities.some((other) => other.name === tidy(name));
    if (isFree) firstNames.set(tidy(name), firstName(city.name));
    const isSaved = await shop.edit("rename_city", { city: city.name, name });
    shop.choose({ city: chosen().city });
    return isSaved;
  }
  const onchange = (event) => shop.edit("paint_region", { cities: [city.name], region: event.target.value });
  const regionNames = data.regions.map((region) => region.name);
  const links = data.links.filter((link) => [link.a, link.b].includes(city.name));
  function cost(link) {
    const field = savingInput(costKey(link), String(link.cost), (text) => putLink(link.a, link.b, text.trim() || null));
    return h("label", { class: "pair" }, link.a === city.name ? link.b : link.a, field);
  }
  const usualSlots = () => shop.edit("set_slots", { city: city.name, slots: null });
  const remove = () => shop.edit("remove_city", { city: city.name });
  return h(
    "section",
    { class: "panel", "data-key": firstName(city.name) },
    h("h3", {}, city.name),
    chosen().tool === "link" && h("p", { class: "advice" }, `Now click the city to link ${city.name} to.`),
    warnings(city),
    labelled("Name", savingInput(`the name of ${firstName(city.name)}`, city.name, rename)),
    city.region && labelled("Region", select(regionNames, city.region, { onchange })),
    specialNote(city),
    h("h4", {}, "Links and their costs"),
    links.length ? links.map(cost) : note("None yet."),
    folded(
      "Slots for houses",
      slotsEditor(city.name, city.slots),
      city.own_slots && linkButton("Use the usual slots", { onclick: usualSlots }),
    ),
    folded("Attributes, for rules to use", attributesEditor("city", city, data.cities)),
    row(button("Remove this city", { onclick: remove, class: "danger" })),
  );
}

function linkPanel(link) {
  const { a, b } = link;
  const cost = savingInput(costKey(link), String(link.cost), (text) => putLink(a, b, text));
  return panel(
    `${a} to ${b}`,
    warnings(link),
    labelled("Cost", cost),
    note(`Its length suggests ${canvas.suggestedCost(a, b)}. Press Enter to save.`),
    folded("Attributes, for rules to use", attributesEditor("link", link, data.links)),
    row(button("Remove this link", { onclick: () => putLink(a, b, null), class: "danger" })),
  );
}

function regionsPanel() {
  const isPainting = chosen().tool === "paint";
  const region = data.regions.find(({ name }) => name === chosen().brush);
  const unused =
    isPainting && chosen().brush && !region ? [{ name: chosen().brush, colour: NO_REGION, special: [] }] : [];
  function entry({ name, colour, special }) {
    const onclick = () => choose({ tool: "paint", brush: name });
    const look = { class: "region", "aria-pressed": String(isPainting && name === chosen().brush), onclick };
    const size = cityCount(data.cities.filter((city) => city.region === name).length);
    return button(name, look, h("i", { "--colour": colour }), name, h("small", {}, [...special, size].join(", ")));
  }
  async function rename(name) {
    const isSaved = await shop.edit("rename_region", { region: region.name, name });
    if (isSaved) shop.choose({ brush: tidy(name) });
    return isSaved;
  }
  const redraft = () => shop.edit("redraft_region", { region: region.name });
  const added = new Fields("new region", { name: "" });
  function add() {
    choose({ brush: tidy(added.values.name), newRegion: tidy(added.values.name) });
    added.clear();
  }
  return panel(
    "Regions",
    [...data.regions, ...unused].map(entry),
    isPainting && [
      region &&
        labelled("Name of this region", savingInput(`the name of the region ${region.name}`, region.name, rename)),
      region && folded("Attributes of this region", attributesEditor("region", region, data.regions)),
      region && data.can_redraft && row(button("Draft this region again", { onclick: redraft })),
      form("Add", add, added.input("A new region", "name", { size: 12, required: true })),
    ],
  );
}

function summaryPanel() {
  const warned = [
    ...data.cities.map((city) => ({ ...city, choice: { city: city.name } })),
    ...data.links.map((link) => ({ ...link, name: `${link.a} to ${link.b}`, choice: { link: [link.a, link.b] } })),
  ].filter((thing) => thing.warnings.length);
  const entry = (thing) =>
    warning(linkButton(thing.name, { onclick: () => choose(thing.choice) }), " ", sentence(thing.warnings[0].message));
  return panel(
    `${cityCount(data.cities.length)}, ${counted(data.links.length, "link")}`,
    warned.slice(0, 20).map(entry),
    folded("Slots for houses in every city", slotsEditor(null, data.usual_slots)),
    note("Close cities are moved apart on the printed board, which you can see under Print."),
  );
}

function sidePanels(state) {
  if (state.tool === "ridge") return ridgePanel(data);
  if (state.spot) return newCityPanel(state.spot);
  const city = data.cities.find(({ name }) => name === state.city);
  if (city) return cityPanel(city);
  const link = state.link && linkOf(...state.link);
  return link ? linkPanel(link) : [regionsPanel(), state.tool !== "paint" && summaryPanel()];
}

export function mapScreen(map) {
  data = map;
  const state = { ...chosen(), ridge: ridgeSoFar() };
  const tool = (name) =>
    button(TOOLS[name].title, { onclick: () => choose({ tool: name }), "aria-pressed": String(name === state.tool) });
  const zoom = h(
    "div",
    { class: "zoom" },
    button("+", { onclick: () => canvas.zoom(1.4), "aria-label": "Zoom in" }),
    button("−", { onclick: () => canvas.zoom(1 / 1.4), "aria-label": "Zoom out" }),
    button("Fit", { onclick: () => canvas.fit() }),
  );
  function onkeydown(event) {
    if (event.key === "Escape" && event.target.tagName !== "INPUT") choose({});
  }
  return h(
    "div",
    { class: "map-screen", "data-key": "Map", onkeydown },
    h("div", { class: "tools" }, Object.keys(TOOLS).map(tool), h("p", {}, TOOLS[state.tool].advice)),
    h("div", { class: "sheet" }, canvas.element(data, state), zoom),
    h("aside", { class: "stack" }, sidePanels(state)),
  );
}
