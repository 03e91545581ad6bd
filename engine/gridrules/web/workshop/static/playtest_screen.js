// What bots' games can tell: the verdict on the variant, and a report of what stands out.

import { counted, h, sentence } from "../../common/static/dom.js";
import { Choices } from "./fields.js";
import { isRunning, jobView, resultFrame, resultLink } from "./job_view.js";
import { problemList } from "./problems.js";
import { shop } from "./shop.js";
import { bullets, note, page, panel, primary, row } from "./widgets.js";

/** How many players and games a form asks for. */
export const gameCounts = ({ players, games }, data) => ({
  players: data.player_counts.includes(Number(players)) ? Number(players) : data.players,
  games: String(games),
});

function verdict({ flaws, confusion, judged, tried, not_tried: notTried }) {
  const outcome = (words, isGood = false) => h("h3", { class: ["outcome", isGood && "good"] }, words);
  if (confusion) return [outcome("The bots could not judge your variant."), note(confusion.text), problemList(flaws)];
  if (flaws.length) return [outcome(`The playtest found ${counted(flaws.length, "flaw")}.`), problemList(flaws)];
  const effort = [tried.length && `Tried: ${tried.join("; ")}`, `Not tried: ${notTried.join("; ")}`].filter(Boolean);
  return [
    outcome(judged ? "✓ No flaw was found." : "These games give no full verdict.", judged),
    bullets(effort.map(sentence)),
  ];
}

export function playtestScreen(data) {
  const defaults = { players: data.players, games: 300, bots: "strong", against: data.parent ?? "" };
  const playtest = new Choices("playtest", defaults);
  const onclick = () => shop.start("playtest", { ...playtest.values, ...gameCounts(playtest.values, data) });
  const result = (report, job) => [
    verdict(report),
    row(
      resultLink("Open the report in a new tab", "playtest.html", job),
      note("It is saved as results/playtest.html."),
    ),
    resultFrame("The playtest report", "playtest.html", job),
  ];
  return page(
    "Playtest",
    "Bots play your variant many times, hunt for ways to exploit it, and report how long it lasts and what runs short.",
    panel(
      null,
      row(
        playtest.select("Players", "players", data.player_counts),
        playtest.input("Games", "games", { size: 6 }),
        playtest.select("Bots", "bots", data.bots),
        playtest.select("Compare with", "against", [["", "nothing"], ...data.rulesets]),
        primary("Run the playtest", { onclick, disabled: isRunning("playtest") }),
      ),
      !shop.jobs.playtest && note("This takes about a minute. More games find smaller differences."),
      jobView("playtest", "Games played", result),
    ),
  );
}
