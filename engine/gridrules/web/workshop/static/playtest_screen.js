// What bots' games can tell: a report of what stands out.

import { Choices } from "./fields.js";
import { isRunning, jobView, resultFrame, resultLink } from "./job_view.js";
import { shop } from "./shop.js";
import { note, page, panel, primary, row } from "./widgets.js";

/** How many players and games a form asks for. */
export const gameCounts = ({ players, games }, data) => ({
  players: data.player_counts.includes(Number(players)) ? Number(players) : data.players,
  games: String(games),
});

export function playtestScreen(data) {
  const defaults = { players: data.players, games: 300, bots: "strong", against: data.parent ?? "" };
  const playtest = new Choices("playtest", defaults);
  const onclick = () => shop.start("playtest", { ...playtest.values, ...gameCounts(playtest.values, data) });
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
