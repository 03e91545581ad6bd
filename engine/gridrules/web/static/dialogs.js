// Setting up a new game, and picking a record.

import { $, button, fill, h, sentence } from "./dom.js";
import { Refused, ask } from "./server.js";

const close = () => $("dialog").close();
const field = (label, ...controls) => h("label", { class: "field" }, h("span", {}, label), controls);
const group = (label, content) =>
  h("div", { class: "field", role: "group", "aria-label": label }, h("span", {}, label), content);
const option = (value, chosen, label = value) => h("option", { value, selected: value === chosen }, label);
const checkbox = (value, checked) => h("label", {}, h("input", { type: "checkbox", value, checked }), value);
const ticked = (holder) => [...holder.querySelectorAll(":checked")].map((box) => box.value);

function open(title, content) {
  fill($("dialog"), h("h2", { id: "dialog-title" }, title), content).showModal();
}

/** `start` takes the settings, and throws if they are refused. */
export async function newGameDialog(start) {
  const menu = await ask("menu");
  const { chosen } = menu;
  const rulesets = [...new Set([...menu.rulesets, chosen.ruleset])];
  const ruleset = h(
    "select",
    { name: "ruleset" },
    rulesets.map((name) => option(name, chosen.ruleset)),
  );
  const edition = h(
    "select",
    { name: "edition" },
    option("", "", "its own"),
    menu.editions.map((name) => option(name, chosen.edition)),
  );
  const modules = h(
    "div",
    { class: "ticks" },
    menu.modules.map((name) => checkbox(name, chosen.modules.includes(name))),
  );
  const players = h("select", { name: "players" }, option(chosen.seats.length));
  const spare = menu.spare_seats.filter(({ name }) => chosen.seats.every((seat) => seat.name !== name));
  const seats = [...chosen.seats, ...spare].map((seat, place) => seatRow(seat, place + 1, menu.bots));
  const seed = h("input", {
    name: "seed",
    inputmode: "numeric",
    pattern: "-?[0-9]{1,15}",
    placeholder: "random",
    title: "A whole number",
  });
  const [about, seatList, zone] = [h("small"), h("div", { class: "seats" }), h("div", { class: "ticks" })];
  const problem = h("pre", { class: "problem", role: "alert" });
  const editionField = field("Edition", edition);
  const submit = h("button", { class: "primary" }, "Start the game");
  let latest = 0;

  const layers = () => ({
    ruleset: ruleset.value,
    modules: ticked(modules),
    ...(edition.value && !editionField.hidden && { edition: edition.value }),
  });

  async function reporting(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(problem, error.message.includes("\n") ? error.message : sentence(error.message));
    }
  }

  async function refresh() {
    const request = ++latest;
    editionField.hidden = menu.editions.some((name) => ruleset.value.startsWith(`${name}/`));
    submit.disabled = true;
    const asked = Number(players.value);
    const found = await ask("options", { ...layers(), players: asked });
    if (request !== latest) return;
    const count = found.players ?? asked;
    if (found.counts.length)
      fill(
        players,
        found.counts.map((each) => option(each, count)),
      );
    fill(
      seatList,
      seats.slice(0, count).map(({ row }) => row),
    );
    fill(about, found.about);
    fill(problem, found.problem);
    drawZones(zone, found.zones ?? []);
    submit.disabled = Boolean(found.problem);
  }

  const onsubmit = (event) => {
    event.preventDefault();
    reporting(async () => {
      const taken = seats.slice(0, Number(players.value)).map(({ read }) => read());
      await start({
        ...layers(),
        seats: taken,
        regions: ticked(zone),
        ...(seed.value && { seed: Number(seed.value) }),
      });
      close();
    });
  };
  for (const control of [ruleset, edition, modules, players])
    control.addEventListener("change", () => reporting(refresh));
  await reporting(refresh);
  open(
    "New game",
    h(
      "form",
      { onsubmit },
      field("Ruleset", ruleset, about),
      editionField,
      group("Modules", modules),
      field("Players", players),
      group("Seats", seatList),
      group("Zone", zone),
      field("Seed", seed),
      problem,
      h(
        "div",
        { class: "actions" },
        h("small", {}, "The game in play keeps its record."),
        button("leave", { onclick: close }, "Cancel"),
        submit,
      ),
    ),
  );
}

function seatRow({ name, bot }, number, bots) {
  const input = h("input", { value: name, required: true, maxlength: 100, "aria-label": `Name in seat ${number}` });
  const kinds = [
    option("", bot ?? "", "a person at this screen"),
    bots.map((each) => option(each, bot, `the ${each} bot`)),
  ];
  const select = h("select", { "aria-label": `Who plays seat ${number}` }, kinds);
  return {
    row: h("div", {}, input, select),
    read: () => ({ name: input.value.trim().normalize(), bot: select.value || null }),
  };
}

/** A region can be ticked only while some zone holds it together with those ticked already. */
function drawZones(holder, zones) {
  const hint = h("small");
  holder.onchange = () => {
    const picked = ticked(holder);
    const possible = zones.filter((zone) => picked.every((region) => zone.includes(region)));
    const missing = picked.length ? possible[0].length - picked.length : 0;
    for (const box of holder.querySelectorAll("input")) {
      box.disabled = !possible.some((zone) => zone.includes(box.value));
      box.setCustomValidity(missing && box.checked ? `Tick ${missing} more, or none.` : "");
    }
    const advice = picked.length
      ? missing > 0 && `Tick ${missing} more.`
      : `Tick ${zones[0]?.length} connected regions, or none to draw them by lot.`;
    fill(hint, zones.length ? advice : "The whole map is played.");
  };
  fill(
    holder,
    [...new Set(zones.flat())].map((region) => checkbox(region, false)),
    hint,
  ).onchange();
}

/** `choose` takes a file, or null for the game in play. */
export async function recordsDialog(choose) {
  const { files } = await ask("records");
  const entry = (file, label = file) => {
    const onclick = () => {
      close();
      choose(file);
    };
    return h("li", {}, button(`record ${file}`, { onclick }, label));
  };
  const list = h(
    "ul",
    { class: "files" },
    entry(null, "The game in play"),
    files.map((file) => entry(file)),
  );
  const oninput = ({ target }) => {
    for (const item of list.children)
      item.hidden = !item.textContent.toLowerCase().includes(target.value.toLowerCase());
  };
  open("Step through a record", [
    h("input", { type: "search", placeholder: "Filter by name", "aria-label": "Filter by name", oninput }),
    list,
    h(
      "div",
      { class: "actions" },
      h("small", {}, "Saved games, and the records and scenarios in the served folder."),
      button("leave", { onclick: close }, "Cancel"),
    ),
  ]);
}
