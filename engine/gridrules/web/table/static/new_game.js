// Setting up a new game.

import { button, fill, h, listed, option, sentence, update } from "../../common/static/dom.js";
import { ask, Refused } from "../../common/static/server.js";
import { closeDialog, dialog, openDialog } from "./dialogs.js";

const RETRY_MILLISECONDS = 1500;

const checkbox = (value, checked) => h("label", {}, h("input", { type: "checkbox", value, checked }), value);
const ticked = (holder) => [...holder.querySelectorAll(":checked")].map((box) => box.value);

/** A row of the form, with room for its own refusal. */
function field(label, ...controls) {
  const problem = h("div", { class: "problem", role: "alert", "data-field": label.toLowerCase() });
  if (controls[0].matches("div")) controls[0].setAttribute("role", "group");
  controls[0].setAttribute("aria-label", label);
  return h("div", { class: "field" }, h("span", {}, label), controls, problem);
}

/** Put a refusal beside its field, and clear the others. */
function showProblem(form, problem) {
  const places = [...form.querySelectorAll(".problem")];
  const place = places.find((each) => each.dataset.field === problem?.field) ?? places.at(-1);
  const text = problem && sentence(problem.reason);
  if (text && place.firstChild?.textContent === text) return;
  for (const each of places) fill(each);
  if (!problem) return;
  const details = problem.details && h("details", {}, h("summary", {}, "Details"), h("pre", {}, problem.details));
  fill(place, h("p", {}, text), details).scrollIntoView({ block: "nearest" });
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
  const seats = [...chosen.seats, ...spare].map((seat, place) => seatRow(seat, place + 1, menu));
  const seed = h("input", {
    name: "seed",
    inputmode: "numeric",
    pattern: "-?[0-9]{1,15}",
    placeholder: "random",
    title: "A whole number",
  });
  const [about, seatList, zone] = [h("small"), h("div", { class: "seats" }), h("div", { class: "ticks" })];
  const editionField = field("Edition", edition);
  const submit = h("button", { class: "primary" }, "Start the game");
  let latest = 0;
  let retry;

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
      showProblem(form, error);
    }
  }

  async function refresh() {
    const request = ++latest;
    editionField.hidden = menu.editions.some((name) => ruleset.value.startsWith(`${name}/`));
    submit.disabled = true;
    clearTimeout(retry);
    const asked = Number(players.value);
    const found = await ask("options", { ...layers(), players: asked }).catch((problem) => ({ counts: [], problem }));
    if (request !== latest) return;
    // The file may be mended while the dialog is open.
    if (found.problem) retry = setTimeout(() => form.isConnected && dialog.open && refresh(), RETRY_MILLISECONDS);
    const count = found.players ?? asked;
    if (found.counts.length)
      update(
        players,
        found.counts.map((each) => option(each, count)),
      );
    if (seatList.children.length !== count)
      fill(
        seatList,
        seats.slice(0, count).map(({ row }) => row),
      );
    fill(about, found.about);
    showProblem(form, found.problem);
    if (found.zones) drawZones(zone, found.zones);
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
    });
  };
  for (const control of [ruleset, edition, modules, players]) control.addEventListener("change", refresh);
  const form = h(
    "form",
    { onsubmit },
    field("Ruleset", ruleset, about),
    editionField,
    field("Modules", modules),
    field("Players", players),
    field("Seats", seatList),
    field("Zone", zone),
    field("Seed", seed),
    h("div", { class: "problem", role: "alert" }),
    h(
      "div",
      { class: "actions" },
      h("small", {}, "The game in play keeps its record."),
      button("leave", { onclick: closeDialog }, "Cancel"),
      submit,
    ),
  );
  await refresh();
  openDialog("New game", form);
}

function seatRow({ name, bot }, number, { bots, invited }) {
  const input = h("input", { value: name, required: true, maxlength: 100, "aria-label": `Name in seat ${number}` });
  const kinds = [
    option("", bot ?? "", invited ? "a person with a link" : "a person at this screen"),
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
  const [hint, before] = [h("small"), ticked(holder)];
  const fits = zones.some((zone) => before.every((region) => zone.includes(region)));
  const lost =
    before.length > 0 &&
    !fits &&
    h("small", { class: "caution" }, `No zone holds ${listed(before)} now, so tick again.`);
  holder.onchange = () => {
    const picked = ticked(holder);
    const possible = zones.filter((zone) => picked.every((region) => zone.includes(region)));
    const missing = picked.length ? Math.min(...possible.map(({ length }) => length)) - picked.length : 0;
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
    [...new Set(zones.flat())].map((region) => checkbox(region, fits && before.includes(region))),
    lost,
    hint,
  ).onchange();
}
