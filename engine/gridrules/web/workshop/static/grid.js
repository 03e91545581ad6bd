// A grid of figures that behaves as a spreadsheet does: arrows, Enter, and pasting a block of cells.

import { h, words } from "../../common/static/dom.js";
import { savingInput } from "./fields.js";
import { pastedCells } from "./pasting.js";
import { focusField } from "./widgets.js";

const ROWS_DOWN = { ArrowDown: 1, Enter: 1, ArrowUp: -1 };

/** `save` takes [row, column, text] for each changed cell. `extras` can give a `corner` heading, and a `rowEnd`. */
export function grid({ name, title, columns, rows, wide }, save, extras = {}) {
  const { corner = "", rowEnd } = extras;
  const labelOf = (row, column) => [title ?? name, ...rows[row].labels, columns[column]].filter(Boolean).join(", ");

  function cell({ text, inherited, own, locked }, row, column) {
    const onpaste = (event) => {
      const block = pastedCells(event.clipboardData.getData("text"));
      if (block.flat().length < 2) return;
      event.preventDefault();
      save(block.flatMap((line, down) => line.map((pasted, across) => [row + down, column + across, pasted])));
    };
    const onkeydown = (event) => {
      const down = ROWS_DOWN[event.key];
      if (!down) return;
      event.preventDefault();
      if (rows[row + down]) focusField(labelOf(row + down, column));
    };
    const field = savingInput(labelOf(row, column), text, (typed) => save([[row, column, typed]]), {
      "aria-label": labelOf(row, column),
      readonly: Boolean(locked),
      disabled: rows[row].removed,
      title: locked || null,
      onfocus: (event) => event.target.select(),
      onpaste,
      onkeydown,
    });
    const pick = (event) => save([[row, column, event.target.value]]);
    const picker =
      columns[column] === "colour" &&
      h("input", { type: "color", value: text || "#808080", onchange: pick, "aria-label": "Pick a colour" });
    const was = own && inherited !== "" && h("small", {}, `was ${inherited}`);
    return h("td", { class: own && "own", "data-column": columns[column] }, h("div", {}, picker, field, was));
  }

  const depth = rows[0]?.labels.length ?? 0;
  const repeats = (row, at) => row > 0 && at < depth - 1 && rows[row - 1].labels[at] === rows[row].labels[at];
  const line = ({ labels, cells, removed }, row) =>
    h(
      "tr",
      { class: [removed && "removed", depth > 1 && !repeats(row, 0) && "first"], "data-key": labels.join() },
      labels.map((label, at) => h("th", { scope: "row" }, repeats(row, at) ? "" : words(label))),
      cells.map((figure, column) => cell(figure, row, column)),
      rowEnd && h("td", {}, rowEnd(rows[row])),
    );
  const heads = [depth > 0 && h("th", { colspan: depth }, corner), columns.map((column) => h("th", {}, words(column)))];
  return h(
    "table",
    { class: ["grid", wide && "wide", columns.length > 8 && "narrow"], "data-key": name },
    columns[0] !== "" && h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows.map(line)),
  );
}
