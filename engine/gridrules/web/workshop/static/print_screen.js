// The board, the rules and the cards, on paper.

import { button, capital, h } from "../../common/static/dom.js";
import { Choices, savingInput } from "./fields.js";
import { isRunning, jobView, resultAddress, resultFrame, resultLink } from "./job_view.js";
import { shop } from "./shop.js";
import { labelled, note, page, panel, primary, row } from "./widgets.js";

let previewedVersion;

function startPreviews() {
  if (previewedVersion === shop.page.version || shop.page.broken.length) return;
  previewedVersion = shop.page.version;
  for (const name of ["picture", "sheet"]) if (!shop.jobs[name] || shop.jobs[name].stale) shop.start(name);
}

const madePdf = (name, text) =>
  jobView(name, "Making the PDF", (_, job) => [
    row(resultLink(text, `${name}.pdf`, job), note(`Print it at actual size. It is saved as results/${name}.pdf.`)),
    job.told && h("pre", { class: "warning" }, job.told),
  ]);

function bylineField(label, key, value) {
  const save = (text) => shop.edit("describe", { key, text });
  return labelled(label, savingInput(`the variant's ${key}`, value, save, { size: key === "author" ? 28 : 6 }));
}

export function printScreen({ papers, byline }) {
  startPreviews();
  const kit = new Choices("kit", { paper: "a4", all_cards: false, ink_saving: false });
  const paperChoices = papers.map((paper) => [paper, capital(paper)]);
  const controls = row(
    kit.select("Paper", "paper", paperChoices),
    primary("Make the PDF", { onclick: () => shop.start("kit", kit.values), disabled: isRunning("kit") }),
    button("Make a poster of the board", {
      onclick: () => shop.start("poster", { ink_saving: kit.values.ink_saving }),
      disabled: isRunning("poster"),
    }),
    kit.tick("Print the whole deck, not only new and changed cards", "all_cards"),
    kit.tick("Save ink", "ink_saving"),
  );
  const frontPage = row(
    bylineField("Author", "author", byline.author),
    bylineField("Version", "version", byline.version),
  );
  const picture = (_, job) => h("img", { src: resultAddress("board.svg", job), alt: "The board as it prints" });
  const sheet = (_, job) => resultFrame("The rules sheet", "rules.html", job);
  return page(
    "Print",
    "One PDF has your rules, your new cards and tokens, and the board in sheets to glue together. The rest comes from your own box.",
    panel(null, frontPage, controls, madePdf("kit", "Open the PDF"), madePdf("poster", "Open the poster")),
    h(
      "div",
      { class: "columns" },
      panel("The board", jobView("picture", "Drawing", picture)),
      panel("The rules sheet", jobView("sheet", "Writing", sheet)),
    ),
  );
}
