// Playing the variant on the table, and proving it by scenarios.

import { isRunning, jobView } from "./job_view.js";
import {
  ask,
  button,
  counted,
  folded,
  form,
  h,
  input,
  listed,
  note,
  page,
  panel,
  primary,
  row,
  select,
  sentence,
} from "./widgets.js";

let table = null;

function keepingForm(shop) {
  const name = input("", { size: 34, placeholder: "What they show", "aria-label": "What they show", required: true });
  const moves = select([1, 3, 10, 30], 10, { "aria-label": "How many moves" });
  const keep = async () =>
    (await shop.edit("keep_moves", { name: name.value, moves: +moves.value })) && (name.value = "");
  return form(
    "Keep as a scenario",
    keep,
    note("Play against bots. Did a rule just do what you meant? Keep the last"),
    moves,
    note("moves:"),
    name,
  );
}

export function playScreen(_, shop) {
  const { review } = shop.options;
  if (!table?.isConnected || review) {
    const src = review ? `table/?review=${encodeURIComponent(review)}` : "table/";
    const back = button("Back to Prove", () => shop.go("prove"));
    const bar = review
      ? row(
          note(
            "This is the scenario, under your rules. Step through its moves with the arrows; Reveal secrets shows the money.",
          ),
          back,
        )
      : keepingForm(shop);
    table = h("div", { class: "table-screen" }, bar, h("iframe", { title: "The table", src }));
  }
  shop.options.review = null;
  return table;
}

function failure(test, shop) {
  async function open() {
    try {
      shop.go("play", { review: (await ask("scenario", { file: test.file, line: test.line })).file });
    } catch (problem) {
      shop.refuse(problem.message);
    }
  }
  const what = h(
    "div",
    {},
    h("b", {}, test.name),
    test.problems.slice(0, 3).map(({ message }) => note(sentence(message))),
  );
  const canOpen = test.status === "failed" && !test.record;
  return h(
    "div",
    { class: "ready" },
    what,
    canOpen && button("Open on the table", open, { "aria-label": `Open ${test.name}` }),
  );
}

const causeTitle = (name, says) => (says[name] ? `Your rule “${says[name]}”` : `Your change “${name}”`);

function causePanel({ name, scenarios }, tests, says, shop) {
  const failed = scenarios.map((each) =>
    tests.find((test) => test.name === each && test.cause === name && test.status === "failed"),
  );
  const accept = () => shop.start("prove", { accept: name });
  return panel(
    causeTitle(name, says),
    h("p", {}, `It changes what happens in ${counted(scenarios.length, "scenario")} of the standard game, as in:`),
    failure(failed[0], shop),
    failed.length > 1 &&
      folded(
        `${failed.length - 1} more for ${name}`,
        failed.slice(1).map((test) => failure(test, shop)),
      ),
    row(
      primary("That is what I meant", accept, { "aria-label": `Accept ${name}`, disabled: shop.jobs.prove.stale }),
      button("Change my rules", () => shop.go("rules")),
    ),
  );
}

/** What a rule would change in scenarios that name another map's cities. They do not fail, so only this tells of it. */
function otherMapPanels(tests, says) {
  const noted = tests.filter((test) => test.status === "skipped" && test.cause);
  return [...new Set(noted.map((test) => test.cause))].map((cause) => {
    const names = [...new Set(noted.filter((test) => test.cause === cause).map((test) => test.name))];
    const count = counted(names.length, "scenario");
    return panel(
      causeTitle(cause, says),
      h(
        "p",
        { class: "warning" },
        `On another map, it would change ${count} of the standard game. See that you meant it to.`,
      ),
      folded(
        `The ${count} for ${cause}`,
        h(
          "ul",
          { class: "bullets" },
          names.map((name) => h("li", {}, name)),
        ),
      ),
    );
  });
}

function outcome({ ok, counts, tests, causes, problems, coverage }, { says }, shop) {
  const others = tests.filter((test) => ["failed", "invalid"].includes(test.status) && !test.cause);
  const gaps = (coverage?.gaps ?? []).filter((gap) => gap.measure === "rules" && gap.name in says);
  const unfit = counts.skipped + counts.superseded + counts.waived;
  const tally = [
    `${counted(counts.passed, "test")} passed`,
    counts.accepted && `${counts.accepted} changed as you meant`,
    unfit && `${unfit} of the standard ones do not apply to your map or rules`,
  ];
  const holds = gaps.length ? "✓ Your variant holds so far, but some of its rules are untried" : "✓ Your variant holds";
  const verdict = ok ? holds : others.length ? "Some tests fail" : "Did you mean these changes?";
  return [
    panel(
      null,
      h("h3", { class: ["outcome", ok && "good"] }, verdict),
      h("p", {}, `${listed(tally.filter(Boolean))}.`),
      shop.problemList(problems),
    ),
    others.length > 0 &&
      panel(
        "Tests that fail",
        others.map((test) => [failure(test, shop), shop.problemList(test.problems.filter(({ help }) => help))]),
      ),
    causes.map((cause) => causePanel(cause, tests, says, shop)),
    otherMapPanels(tests, says),
    gaps.length > 0 &&
      panel(
        "Rules that no scenario tries yet",
        h(
          "ul",
          { class: "bullets" },
          gaps.map((gap) => h("li", {}, says[gap.name])),
        ),
        row(
          button("Play, and keep a scenario", () => shop.go("play")),
          note("Play until the rule acts, then press Keep as a scenario."),
        ),
      ),
  ];
}

export function proveScreen(data, shop) {
  function start() {
    shop.start("check");
    shop.start("prove", { accept: null });
  }
  const trials = ({ checked: [{ diagnostics, trials: played, ok }] }) =>
    ok
      ? h("p", { class: "good" }, `✓ No mistakes in the files, and ${counted(played.length, "trial game")} went well.`)
      : shop.problemList(diagnostics);
  return page(
    "Prove",
    "A scenario is a short piece of play with a known outcome. This runs yours and those of the standard game, and plays trial games.",
    row(primary("Run the tests", start, { disabled: isRunning(shop, "check", "prove") })),
    !(shop.jobs.check?.stale && shop.jobs.check.state === "done") &&
      jobView(shop, "check", "Playing trial games", trials),
    jobView(shop, "prove", "Running the scenarios", (report) => outcome(report, data, shop)),
  );
}
