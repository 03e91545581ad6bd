// The first screen: where a variant begins.

import { form, h, note, page, panel, remembered, row } from "./widgets.js";

const chosen = { name: "", edition: null };
const land = { country: "", regions: 6 };

const inBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

export function startScreen({ editions, boards, countries }, shop) {
  chosen.edition ??= editions[0].id;
  const field = remembered(chosen);
  const start = (edit, fields) => shop.edit(edit, { ...chosen, ...fields });

  async function take(files) {
    try {
      const uploads = await Promise.all([...files].map(async (file) => [file.name, await inBase64(file)]));
      if (uploads.length) start("start_from_files", { uploads: Object.fromEntries(uploads) });
    } catch {
      shop.refuse("that cannot be read; choose a file, not a folder");
    }
  }
  const picker = h("input", { type: "file", multiple: true, onchange: (event) => take(event.target.files) });
  const board = ({ id, name, about }) => {
    const onclick = () => start("start_from_board", { board: id });
    return h("button", { class: "choice", "aria-label": name, onclick }, h("b", {}, name), h("small", {}, about));
  };

  const screen = page(
    "Make your own Power Grid board",
    "Give it a name, then choose where to start.",
    row(
      field.input("Name of your variant", "name", { placeholder: "My variant", size: 32 }),
      field.select(
        "Edition of the game",
        "edition",
        editions.map(({ id, name }) => [id, name]),
      ),
    ),
    h(
      "div",
      { class: "columns" },
      panel(
        "From a country",
        form(
          "Draft the map",
          () => start("start_from_country", { country: land.country, regions: +land.regions }),
          remembered(land).input("Country", "country", { list: "countries", required: true }),
          remembered(land).select("Regions", "regions", [5, 6, 7, 8]),
        ),
        h(
          "datalist",
          { id: "countries" },
          countries.map((value) => h("option", { value })),
        ),
        note("You get real cities, seven to a region, with links and costs. For two countries, put a + between them."),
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
    panel("From a published board", h("div", { class: "choices" }, boards.map(board))),
  );
  screen.ondrop = (event) => take(event.dataTransfer.files);
  return screen;
}
