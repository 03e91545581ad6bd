// Proving the variant by scenarios.

import { button, capital, counted, grouped, h, listed, sentence, words } from "../../common/static/dom.js";
import { ask } from "../../common/static/server.js";
import { savingInput } from "./fields.js";
import { isRunning, jobView } from "./job_view.js";
import { problemList } from "./problems.js";
import { shop } from "./shop.js";
import { bullets, folded, note, page, panel, primary, row, warning } from "./widgets.js";

const openOnTable = (place) =>
  shop.inTurn(async () => {
    shop.go("play", { review: (await ask("scenario", place)).file });
  });

function failure({ name, file, line, status, record, problems }) {
  const onclick = () => openOnTable({ file, line });
  const reasons = problems.slice(0, 3).map(({ message }) => note(sentence(message)));
  return h(
    "div",
    { class: "ready" },
    h("div", {}, h("b", {}, name), reasons),
    status === "failed" && !record && button("Open on the table", { onclick, "aria-label": `Open ${name}` }),
  );
}

const titleWords = (name) => words(name).replaceAll("-", " ");
const causeTitle = (name, says) => (says[name] ? `Your rule “${says[name]}”` : `Your change “${titleWords(name)}”`);

function causePanel({ name, scenarios }, tests, says) {
  const [first, ...others] = scenarios.map((scenario) =>
    tests.find((test) => test.name === scenario && test.cause === name && test.status === "failed"),
  );
  const onclick = () => shop.start("prove", { accept: name });
  return panel(
    causeTitle(name, says),
    h("p", {}, `It changes what happens in ${counted(scenarios.length, "scenario")} of the standard game, as in:`),
    failure(first),
    others.length > 0 && folded(`${others.length} more for ${titleWords(name)}`, others.map(failure)),
    row(
      primary("That is what I meant", { onclick, "aria-label": `Accept ${name}`, disabled: shop.jobs.prove.stale }),
      button("Change my rules", { onclick: () => shop.go("rules") }),
    ),
  );
}

/** What a rule would change in scenarios that name another map's cities. They do not fail, so only this tells of it. */
function otherMapPanels(tests, says) {
  const noted = tests.filter((test) => test.status === "skipped" && test.cause);
  return [...grouped(noted, (test) => test.cause)].map(([cause, changed]) => {
    const names = [...new Set(changed.map((test) => test.name))];
    const count = counted(names.length, "scenario");
    return panel(
      causeTitle(cause, says),
      warning(`On another map, it would change ${count} of the standard game. See that you meant it to.`),
      folded(`The ${count} for ${titleWords(cause)}`, bullets(names)),
    );
  });
}

/** The rules that cannot even be tried on another map's scenarios, as they name places on this one. */
function untriedNote(tests, says) {
  const names = [...new Set(tests.flatMap((test) => test.left_out))];
  if (names.length === 0) return null;
  return panel(
    "Not tried on the standard scenarios of other maps",
    note("These belong to your map, so only your own scenarios can try them."),
    bullets(names.map((name) => says[name] ?? capital(titleWords(name)))),
  );
}

function verdict(ok, failures, unchecked) {
  if (!ok) return failures.length ? "Some tests fail" : "Did you mean these changes?";
  return unchecked.length ? "Your variant holds so far, but some of its rules are not proved" : "✓ Your variant holds";
}

function outcome({ ok, counts, tests, causes, problems, unchecked_rules }, { says, scenarios }) {
  const failures = tests.filter((test) => ["failed", "invalid"].includes(test.status) && !test.cause);
  const isListed = (test) =>
    !test.inherited && scenarios.some(({ name, problems }) => name === test.name && problems.length > 0);
  const unlisted = failures.filter((test) => !isListed(test));
  const unchecked = (unchecked_rules ?? []).filter((name) => name in says);
  const unfit = counts.skipped + counts.superseded + counts.waived;
  const tally = [
    `${counted(counts.passed, "test")} passed`,
    counts.accepted && `${counts.accepted} changed as you meant`,
    unfit && `${unfit} of the standard ones do not apply to your map or rules`,
  ];
  return [
    panel(
      null,
      h("h3", { class: ["outcome", ok && !unchecked.length && "good"] }, verdict(ok, failures, unchecked)),
      h("p", {}, `${listed(tally.filter(Boolean))}.`),
      unlisted.length < failures.length && warning("Some of your own scenarios fail. They are listed below."),
      problemList(problems),
    ),
    unlisted.length > 0 &&
      panel(
        "Tests that fail",
        unlisted.map((test) => [h("b", {}, test.name), problemList(test.problems.slice(0, 3))]),
      ),
    causes.map((cause) => causePanel(cause, tests, says)),
    otherMapPanels(tests, says),
    untriedNote(tests, says),
    unchecked.length > 0 &&
      panel(
        "Rules that no scenario checks yet",
        note("None of your own or accepted scenarios is known to depend on these, so a mistake in them could pass."),
        bullets(unchecked.map((name) => says[name])),
        row(
          button("Play, and keep a scenario", { onclick: () => shop.go("play") }),
          note("Play until the rule acts, then press Keep as a scenario. Or use See it act, under Rules."),
        ),
      ),
  ];
}

function ownScenario({ name, file, line, problems }) {
  const place = { file, line };
  const rename = (text) => shop.edit("rename_scenario", { ...place, name: text });
  const accept = () => shop.edit("accept_scenario", place);
  const remove = () => shop.edit("delete_scenario", place);
  const title = savingInput(`the name of the scenario ${name}`, name, rename, {
    class: "long",
    "aria-label": `Name of ${name}`,
  });
  const reasons = problems.map(({ message }) => note(sentence(message)));
  const holds = problems.length === 0;
  return h(
    "div",
    { class: "ready", "data-key": `${file} ${line}` },
    h("span", { class: holds ? "good" : "bad" }, holds ? "✓ Holds" : "✗ Fails"),
    h("div", {}, title, reasons),
    !holds && primary("Accept it as it plays now", { onclick: accept, "aria-label": `Renew ${name}` }),
    !holds && button("Open", { onclick: () => openOnTable(place), "aria-label": `Review ${name}` }),
    button("Delete", { onclick: remove, "aria-label": `Delete ${name}` }),
  );
}

function ownScenarios(scenarios) {
  const entries = scenarios.map((scenario) => (scenario.name ? ownScenario(scenario) : problemList(scenario.problems)));
  return panel("Your scenarios", entries.length > 0 ? entries : note("None yet. You can keep one under Play."));
}

function trialGames({ checked }) {
  const [{ diagnostics, trials, ok }] = checked;
  if (!ok) return problemList(diagnostics);
  return h(
    "p",
    { class: "good" },
    `✓ No mistakes in the files, and ${counted(trials.length, "trial game")} went well.`,
  );
}

export function proveScreen(data) {
  function onclick() {
    shop.start("check");
    shop.start("prove", { accept: null });
  }
  const isCheckOutdated = shop.jobs.check?.stale && shop.jobs.check.state === "done";
  return page(
    "Prove",
    "A scenario is a short piece of play with a known outcome. This runs yours and those of the standard game, and plays trial games.",
    row(primary("Run the tests", { onclick, disabled: isRunning("check", "prove") })),
    !isCheckOutdated && jobView("check", "Playing trial games", trialGames),
    jobView("prove", "Running the scenarios", (report) => outcome(report, data)),
    ownScenarios(data.scenarios),
  );
}
