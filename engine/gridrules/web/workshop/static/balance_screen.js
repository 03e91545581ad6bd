// A search for the smallest changes that balance the variant.

import { button, h } from "../../common/static/dom.js";
import { Choices } from "./fields.js";
import { isRunning, jobView, resultFrame } from "./job_view.js";
import { gameCounts } from "./playtest_screen.js";
import { problemList } from "./problems.js";
import { shop } from "./shop.js";
import { bullets, note, page, panel, primary, row } from "./widgets.js";

const PARAMETERS = {
  refill: "refills",
  opening_price: "opening prices",
  thresholds: "when steps and the game end",
  links: "link costs",
  plants: "your plants",
  tables: "your rules' figures",
};

function verdict({ changes, reached, flaws, too_few_games: tooFewGames }) {
  if (flaws.length) return changes.length ? "These changes help, but a flaw still stands:" : "A flaw still stands.";
  if (tooFewGames && !changes.length) return "These games are too few to tell, so nothing is changed. Ask for more.";
  if (!changes.length) return reached ? "✓ Your variant is on target as it is." : "No change was found that helps.";
  return reached
    ? "These changes bring your variant on target:"
    : "These changes bring it nearer, but not all the way:";
}

function proposal(report, job) {
  const { changes, reached, flaws, untreated } = report;
  const choice = row(
    primary("Take these changes", { onclick: () => shop.edit("take_balance"), disabled: job.stale }),
    button("Leave them", { onclick: () => shop.cancel("balance") }),
    note("Undo takes them back."),
  );
  return [
    h("h3", { class: ["outcome", reached && "good"] }, verdict(report)),
    bullets([...changes, ...untreated]),
    problemList(flaws),
    changes.length > 0 && choice,
    resultFrame("The balance report", "balance.html", job),
  ];
}

export function balanceScreen(data) {
  const names = Object.keys(PARAMETERS);
  const balance = new Choices("balance", { like: data.reference, rounds: "", players: data.players, games: 400 });
  const mayChange = new Choices("balance may change", Object.fromEntries(names.map((name) => [name, true])));
  function onclick() {
    const keep = names.filter((name) => !mayChange.values[name]);
    shop.start("balance", { ...balance.values, ...gameCounts(balance.values, data), keep });
  }
  const isTaken = shop.page.undo === data.taken;
  const advice = isTaken ? "✓ The changes are now part of your variant: see Figures." : "This takes a few minutes.";
  return page(
    "Balance",
    "Bots search for the smallest changes that make your variant play like a published board. Nothing changes unless you take them.",
    panel(
      null,
      row(
        balance.select("Make it play like", "like", data.rulesets),
        balance.input("Rounds, if you want another length", "rounds", { placeholder: "such as 9-11" }),
        balance.select("Players", "players", data.player_counts),
        balance.input("Games", "games", { size: 6 }),
        primary("Search for a balance", { onclick, disabled: isRunning("balance") }),
      ),
      row(
        h("span", {}, "It may change:"),
        names.map((name) => mayChange.tick(PARAMETERS[name], name)),
      ),
      !shop.jobs.balance && note(advice),
      jobView("balance", "Games played", proposal),
    ),
  );
}
