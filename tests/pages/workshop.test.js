import assert from "node:assert/strict";
import { test } from "node:test";
import { fitting, typedWord } from "../../engine/gridrules/web/workshop/static/completion.js";
import { searched } from "../../engine/gridrules/web/workshop/static/offer_search.js";
import { pastedCells, pastedPlants } from "../../engine/gridrules/web/workshop/static/pasting.js";
import { projection } from "../../engine/gridrules/web/workshop/static/projection.js";

const COLUMNS = ["fuel", "burns", "powers"];

test("pasted cells lose their padding and the line end that a spreadsheet adds", () => {
  assert.deepEqual(pastedCells("1\t 2\r\n3\t\r\n"), [
    ["1", "2"],
    ["3", ""],
  ]);
});

test("pasted plants follow the grid's columns", () => {
  assert.deepEqual(pastedPlants("51\toil\t2\t7\n\n", COLUMNS), { 51: { fuel: "oil", burns: "2", powers: "7" } });
});

test("headings say which pasted column is which, and unknown ones are left out", () => {
  const text = "Plant\tPowers\tNotes\tFuel\n51\t7\tnew\toil";
  assert.deepEqual(pastedPlants(text, COLUMNS), { 51: { powers: "7", fuel: "oil" } });
});

const entry = (word, kind, more) => ({ word, kind, signature: word, doc: "", ...more });
const KNOWN = [
  entry("house_built", "event"),
  entry("build", "guard"),
  entry("slot_price", "value", { doc: "What a house costs." }),
  entry("price", "function"),
  entry("money", "attribute", { signature: "player.money", dotted: true }),
  entry("region", "attribute", { signature: "city.region", dotted: true }),
  entry('"New York"', "city"),
];
const offered = (text) => fitting(KNOWN, typedWord(text)).map(({ word }) => word);

test("only what can stand at the caret is offered", () => {
  assert.deepEqual(offered("on "), ["house_built"]);
  assert.deepEqual(offered("forbid b"), ["build"]);
  assert.deepEqual(offered("x = player."), ["money"]);
  assert.deepEqual(offered('city == "New Y'), ['"New York"']);
  assert.deepEqual(offered("x = 12"), []);
});

test("a whole word comes before a part of one, and a description counts last", () => {
  assert.deepEqual(offered("x = price"), ["price", "slot_price"]);
  assert.deepEqual(offered("costs"), ["slot_price"]);
});

test("a map across the date line stays in one piece", () => {
  const cities = [
    { lat: -60, lon: 179 },
    { lat: -60, lon: -179 },
  ];
  const { flat, position } = projection({ on_globe: true, cities });
  const [west, east] = cities.map(flat);
  assert.ok(Math.abs(east.x - west.x - 1) < 1e-9, "two degrees at 60° south are as wide as one at the equator");
  assert.deepEqual(position(east), cities[1]);
});

test("positions on a small plane keep two decimals, and on a large one none", () => {
  const on = (size) => projection({ on_globe: false, cities: [{ x: 0, y: size }] }).position({ x: 1.234, y: 5.678 });
  assert.deepEqual(on(10), { x: 1.23, y: 5.68 });
  assert.deepEqual(on(1000), { x: 1, y: 6 });
});

test("a line at the margin is first offered what can start one", () => {
  const known = [entry("house_cost", "function"), entry("slot_price", "value", { also: "the price of a house" })];
  assert.deepEqual(
    fitting(known, typedWord("house")).map(({ word }) => word),
    ["slot_price", "house_cost"],
  );
});

test("a blank's list is searched by everyday words, whatever their accents", () => {
  const offer = (label, also = "") => ({ label, also, doc: "", group: "Usual" });
  const offers = [offer("a player pays"), offer("a player receives", "gets"), offer("Köln")];
  const found = (query) => searched(offers, query).map(({ label }) => label);
  assert.deepEqual(found("the player gets"), ["a player receives"]);
  assert.deepEqual(found("koln"), ["Köln"]);
  assert.deepEqual(found("xyz"), []);
});
