// What bots' games can tell: a report of what stands out, and a proposal for balance.

import { isRunning, jobView, resultFrame, resultLink } from "./job_view.js";
import { button, h, note, page, panel, primary, remembered, row } from "./widgets.js";

const playtest = { games: 300, bots: "strong" };
const balance = { games: 400, rounds: "" };
const kept = new Set();
const DIALS = {
  refill: "refills",
  opening_price: "opening prices",
  thresholds: "when steps and the game end",
  links: "link costs",
};

const counts = (chosen) => ({ players: +chosen.players, games: parseInt(chosen.games, 10) || 0 });

export function playtestScreen(data, shop) {
  if (!data.player_counts.includes(+playtest.players)) playtest.players = data.players;
  playtest.against ??= data.parent ?? "";
  const field = remembered(playtest);
  const start = () => shop.start("playtest", { ...playtest, ...counts(playtest) });
  const result = (_, job) => [
    row(
      resultLink("Open the report in a new tab", "playtest.html", job),
      note("It is saved as results/playtest.html."),
    ),
    resultFrame("The playtest report", "playtest.html", job),
  ];
  return page(
    "Playtest",
    "Bots play your variant many times, and report how long it lasts, what runs short and who is favoured.",
    panel(
      null,
      row(
        field.select("Players", "players", data.player_counts),
        field.input("Games", "games"),
        field.select("Bots", "bots", data.bots),
        field.select("Compare with", "against", [["", "nothing"], ...data.rulesets]),
        primary("Run the playtest", start, { disabled: isRunning(shop, "playtest") }),
      ),
      !shop.jobs.playtest && note("This takes about a minute. More games find smaller differences."),
      jobView(shop, "playtest", "Games played", result),
    ),
  );
}

function proposal({ changes, reached }, job, shop) {
  const verdict = !changes.length
    ? reached
      ? "✓ Your variant is on target as it is."
      : "No change was found that helps."
    : reached
      ? "These changes bring your variant on target:"
      : "These changes bring it nearer, but not all the way:";
  const choice = row(
    primary("Take these changes", () => shop.edit("take_balance"), { disabled: job.stale }),
    button("Leave them", () => shop.cancel("balance")),
    note("Undo takes them back."),
  );
  return [
    h("h3", { class: ["outcome", reached && "good"] }, verdict),
    h(
      "ul",
      { class: "bullets" },
      changes.map((each) => h("li", {}, each)),
    ),
    changes.length > 0 && choice,
    resultFrame("The balance report", "balance.html", job),
  ];
}

export function balanceScreen(data, shop) {
  if (!data.player_counts.includes(+balance.players)) balance.players = data.players;
  balance.like ??= data.reference;
  const field = remembered(balance);
  const start = () => shop.start("balance", { ...balance, ...counts(balance), keep: [...kept] });
  const dial = ([name, words]) => {
    const onchange = (event) => (event.target.checked ? kept.delete(name) : kept.add(name));
    return h("label", {}, h("input", { type: "checkbox", checked: !kept.has(name), onchange }), ` ${words}`);
  };
  return page(
    "Balance",
    "Bots search for the smallest changes that make your variant play like a published board. Nothing changes unless you take them.",
    panel(
      null,
      row(
        field.select("Make it play like", "like", data.rulesets),
        field.input("Rounds, if you want another length", "rounds", { placeholder: "such as 9-11" }),
        field.select("Players", "players", data.player_counts),
        field.input("Games", "games"),
        primary("Search for a balance", start, { disabled: isRunning(shop, "balance") }),
      ),
      row(h("span", {}, "It may change:"), Object.entries(DIALS).map(dial)),
      !shop.jobs.balance &&
        note(
          shop.page.undo === data.taken
            ? "✓ The changes are now part of your variant: see Figures."
            : "This takes a few minutes.",
        ),
      jobView(shop, "balance", "Games played", (report, job) => proposal(report, job, shop)),
    ),
  );
}
