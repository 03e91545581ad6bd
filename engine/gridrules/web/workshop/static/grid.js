// A grid of figures that behaves as a spreadsheet does: arrows, Enter, and pasting a block of cells.

import { h, input, words } from "./widgets.js";

/** The rows and columns of what a spreadsheet puts on the clipboard. */
export const pastedCells = (text) =>
  text
    .replace(/[\r\n]+$/, "")
    .split(/\r\n|\r|\n/)
    .map((line) => line.split("\t").map((cell) => cell.trim()));

/** A field that saves when it is left, or on Enter. */
export function savingInput(value, save, more = {}) {
  const field = input(value, more);
  const commit = () => {
    if (field.abandoned || field.value === (field.sent ?? field.defaultValue)) return;
    save((field.sent = field.value));
  };
  field.addEventListener("blur", commit);
  field.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") field.value = field.defaultValue;
    if (key === "Enter") commit();
  });
  return field;
}

/** `save` takes [row, column, text] for each changed cell. `last` gives what ends a row. */
export function grid({ name, title, columns, rows, wide }, save, { corner = "", last = null } = {}) {
  const key = (row, column) => `${name} ${row} ${column}`;

  function cell({ text, inherited, own, locked }, row, column) {
    const onpaste = (event) => {
      const block = pastedCells(event.clipboardData.getData("text"));
      if (block.flat().length < 2) return;
      event.preventDefault();
      save(block.flatMap((line, down) => line.map((each, across) => [row + down, column + across, each])));
    };
    const onkeydown = (event) => {
      const down = { ArrowDown: 1, Enter: 1, ArrowUp: -1 }[event.key];
      if (!down) return;
      event.preventDefault();
      table.querySelector(`[data-key="${CSS.escape(key(row + down, column))}"]`)?.focus();
    };
    const field = savingInput(text, (typed) => save([[row, column, typed]]), {
      "aria-label": [title ?? name, ...rows[row].labels, columns[column]].filter(Boolean).join(", "),
      "data-key": key(row, column),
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

  const labels = rows[0]?.labels.length ?? 0;
  const repeats = (row, at) => row > 0 && at < labels - 1 && rows[row - 1].labels[at] === rows[row].labels[at];
  const line = (each, row) =>
    h(
      "tr",
      { class: [each.removed && "removed", labels > 1 && !repeats(row, 0) && "first"] },
      each.labels.map((label, at) => h("th", { scope: "row" }, repeats(row, at) ? "" : words(label))),
      each.cells.map((one, column) => cell(one, row, column)),
      last && h("td", {}, last(each)),
    );
  const heads = [labels > 0 && h("th", { colspan: labels }, corner), columns.map((each) => h("th", {}, words(each)))];
  const table = h(
    "table",
    { class: ["grid", wide && "wide", columns.length > 8 && "narrow"] },
    columns[0] !== "" && h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows.map(line)),
  );
  return table;
}
