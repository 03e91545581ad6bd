// Reading what a spreadsheet puts on the clipboard.

export const pastedCells = (text) =>
  text
    .replace(/[\r\n]+$/, "")
    .split(/\r\n|\r|\n/)
    .map((line) => line.split("\t").map((cell) => cell.trim()));

/** Whole rows that start with a plant's number. A row of headings says which column is which. */
export function pastedPlants(text, columns) {
  const lines = pastedCells(text).filter((line) => line.some(Boolean));
  const headings = lines[0]?.slice(1).map((heading) => heading.toLowerCase().replaceAll(" ", "_")) ?? [];
  const hasHeadings = headings.some((heading) => columns.includes(heading));
  const order = hasHeadings ? headings : columns;
  const fields = (cells) => cells.map((cell, at) => [order[at], cell]).filter(([column]) => columns.includes(column));
  const rows = hasHeadings ? lines.slice(1) : lines;
  return Object.fromEntries(rows.map(([name, ...cells]) => [name, Object.fromEntries(fields(cells))]));
}
