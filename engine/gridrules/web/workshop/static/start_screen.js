// The first screen: where a variant begins.

import { button, h } from "../../common/static/dom.js";
import { ask } from "../../common/static/server.js";
import { draftChoices } from "./draft_choice.js";
import { Choices, Fields } from "./fields.js";
import { shop } from "./shop.js";
import { form, note, page, panel, row } from "./widgets.js";

const inBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

/** The drafts on offer, with the country and the number of regions that they were asked for by. */
let offer;

const askForDrafts = (request, first) =>
  shop.inTurn(async () => {
    offer = null;
    offer = { request, ...(await ask("drafts", { ...request, first })) };
    shop.draw();
  });

function offerPanel(start) {
  const { title, remarks, request, next } = offer;
  return panel(
    `Choose a draft of ${title}`,
    note("Thick links are the cheapest. You can change everything afterwards. ", remarks.join(" ")),
    draftChoices(offer, (variation) => start("start_from_country", { ...request, variation })),
    row(button("Show me others", { onclick: () => askForDrafts(request, next) })),
  );
}

export function startScreen({ editions, boards, countries }) {
  const variant = new Fields("new variant", { name: "", edition: editions[0].id });
  const land = new Choices("country", { country: "", regions: 6 });
  const start = (edit, fields) => variant.submit(edit, { ...variant.values, ...fields });

  async function take(files) {
    try {
      const uploads = await Promise.all([...files].map(async (file) => [file.name, await inBase64(file)]));
      if (uploads.length) start("start_from_files", { uploads: Object.fromEntries(uploads) });
    } catch {
      shop.refuse("that cannot be read; choose a file, not a folder");
    }
  }
  const picker = h("input", { type: "file", multiple: true, onchange: (event) => take(event.target.files) });
  function board({ id, name, about }) {
    const onclick = () => start("start_from_board", { board: id });
    return h("div", { class: "choice board-choice" }, button(id, { onclick }, name), h("small", {}, about));
  }
  const editionChoices = editions.map(({ id, name }) => [id, name]);
  const countryChoices = countries.map((value) => h("option", { value }));

  const screen = page(
    "Make your own Power Grid board",
    "Give it a name, then choose where to start.",
    row(
      variant.input("Name of your variant", "name", { placeholder: "My variant", size: 32 }),
      variant.select("Edition of the game", "edition", editionChoices),
    ),
    h(
      "div",
      { class: "columns" },
      panel(
        "From a country",
        form(
          "Draft the map",
          () => askForDrafts({ country: land.values.country, regions: Number(land.values.regions) }, 1),
          land.input("Country", "country", { list: "countries", required: true }),
          land.select("Regions", "regions", [3, 4, 5, 6, 7, 8]),
        ),
        h("datalist", { id: "countries" }, countryChoices),
        note(
          "You get real cities, seven to a region, with links and costs. A part of a country, such as Scotland or ",
          "Texas, works too. For two places, put a + between them.",
        ),
      ),
      panel(
        "From a spreadsheet, or a friend's file",
        h("label", { class: "drop" }, "Drop a file here, or", picker),
        note(
          "A spreadsheet (.xlsx or .csv) needs only a column of real cities, headed city. Positions, links and ",
          "regions are drafted for you, unless you give them. A file that ends in .gridrules is a whole variant.",
        ),
      ),
    ),
    offer && offerPanel(start),
    panel("From a published board", h("div", { class: "choices" }, boards.map(board))),
  );
  return h("div", { "data-key": "start", ondrop: (event) => take(event.dataTransfer.files) }, screen);
}
