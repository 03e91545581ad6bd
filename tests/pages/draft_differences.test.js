import assert from "node:assert/strict";
import { test } from "node:test";
import { townsOfItsOwn } from "../../engine/gridrules/web/workshop/static/draft_differences.js";

const draft = (...names) => ({ cities: names.map((name) => ({ name })) });

test("a draft is told apart by the towns that no other has", () => {
  const drafts = [draft("Ayr", "Oban", "Wick"), draft("Ayr", "Oban", "Nairn"), draft("Ayr", "Kelso", "Nairn")];
  assert.deepEqual(
    drafts.map((one) => townsOfItsOwn(one, drafts)),
    [["Wick"], [], ["Kelso"]],
  );
});

test("a lone draft has nothing to differ from", () => {
  const only = draft("Ayr");
  assert.deepEqual(townsOfItsOwn(only, [only]), []);
});
