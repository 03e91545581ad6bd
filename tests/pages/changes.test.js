import assert from "node:assert/strict";
import { test } from "node:test";
import { changed } from "../../engine/gridrules/web/table/static/changes.js";

test("a change gives a new page, and leaves the old one as it was", () => {
  const old = { round: 1, log: ["a", "b"], parts: { Essen: "x", 7: "y" }, rules: [] };
  const change = {
    within: {
      round: { value: 2 },
      log: { within: { 2: { value: "c" } }, length: 3 },
      parts: { within: { Kiel: { value: "z" } }, gone: [7] },
    },
  };
  const page = changed(old, change);
  assert.deepEqual(page, { round: 2, log: ["a", "b", "c"], parts: { Essen: "x", Kiel: "z" }, rules: [] });
  assert.deepEqual(old, { round: 1, log: ["a", "b"], parts: { Essen: "x", 7: "y" }, rules: [] });
  assert.equal(page.rules, old.rules);
});

test("a list can get shorter, and a value can become nothing", () => {
  const change = { within: { log: { within: {}, length: 1 }, lot: { value: null } } };
  assert.deepEqual(changed({ log: [1, 2], lot: {} }, change), { log: [1], lot: null });
});
