// The board, the rules and the cards, on paper.

import { isRunning, jobView, resultAddress, resultFrame, resultLink } from "./job_view.js";
import { button, capital, h, note, page, panel, primary, remembered, row } from "./widgets.js";

const chosen = { paper: "a4", all_cards: false };
let previewed = null; // the version of the files

export function printScreen({ papers }, shop) {
  if (previewed !== shop.page.version && !shop.page.broken.length) {
    previewed = shop.page.version;
    for (const name of ["picture", "sheet"]) if (!shop.jobs[name] || shop.jobs[name].stale) shop.start(name);
  }
  const pages = remembered(chosen).select(
    "Paper",
    "paper",
    papers.map((each) => [each, capital(each)]),
  );
  const onchange = (event) => (chosen.all_cards = event.target.checked);
  const allCards = h("input", { type: "checkbox", checked: chosen.all_cards, onchange });
  const controls = row(
    pages,
    primary("Make the PDF", () => shop.start("kit", chosen), { disabled: isRunning(shop, "kit") }),
    button("Make a poster of the board", () => shop.start("poster"), { disabled: isRunning(shop, "poster") }),
    h("label", { class: "note" }, allCards, " Print the whole deck, not only new and changed cards"),
  );
  const made = (name, text) =>
    jobView(shop, name, "Making the PDF", (_, job) => [
      row(resultLink(text, `${name}.pdf`, job), note(`Print it at actual size. It is saved as results/${name}.pdf.`)),
      job.told && h("pre", { class: "warning" }, job.told),
    ]);
  const picture = (_, job) => h("img", { src: resultAddress("board.svg", job), alt: "The board as it prints" });
  return page(
    "Print",
    "One PDF has your rules, your new cards, and the board in sheets to glue together. The rest comes from your own box.",
    panel(null, controls, made("kit", "Open the PDF"), made("poster", "Open the poster")),
    h(
      "div",
      { class: "columns" },
      panel("The board", jobView(shop, "picture", "Drawing", picture)),
      panel(
        "The rules sheet",
        jobView(shop, "sheet", "Writing", (_, job) => resultFrame("The rules sheet", "rules.html", job)),
      ),
    ),
  );
}
