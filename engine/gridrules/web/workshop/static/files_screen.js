// The files themselves.

import { button, h } from "../../common/static/dom.js";
import { Fields } from "./fields.js";
import { shop } from "./shop.js";
import { note, page, panel, primary, row, warning } from "./widgets.js";

/** What is typed into a file but not saved: its `text`, and the text that it was `begunOn`. */
const draftOf = (file, text) => new Fields(`file ${file}`, { text, begunOn: text });

function showLine(line) {
  const area = document.querySelector("textarea");
  if (!area) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (line - 6)) / lines.length;
}

const deleteButton = (file) =>
  file !== shop.page.data.ruleset_file &&
  button("Delete this file", { class: "danger", onclick: () => shop.edit("delete_file", { file }) });

function textPanel(file, saved) {
  const draft = draftOf(file, saved);
  const { text, begunOn } = draft.values;
  const disabled = text === saved;
  const isOvertaken = !disabled && begunOn !== saved;
  function oninput({ target }) {
    if (target.value === saved) draft.clear();
    else draft.set({ text: target.value, begunOn: disabled ? saved : begunOn });
  }
  const { line } = shop.options;
  if (line) requestAnimationFrame(() => showLine(line));
  if (line) queueMicrotask(() => shop.choose({ line: null }));
  const look = { class: "code whole", spellcheck: "false", wrap: "off", "aria-label": file, "data-key": file };
  const save = () => draft.submit("save_text", { file, text });
  return panel(
    null,
    isOvertaken && warning("This file has changed since you began typing."),
    row(
      primary(
        "save",
        { onclick: save, disabled },
        isOvertaken ? "Replace the newer file with my text" : "Save the file",
      ),
      button("Drop my changes", { onclick: () => draft.clear(), disabled }),
      deleteButton(file),
    ),
    h("textarea", { ...look, oninput }, text),
  );
}

export function filesScreen({ names, file, text }) {
  const entry = (name) =>
    button(name, {
      onclick: () => shop.go("files", { file: name }),
      "aria-current": name === file && "true",
      class: draftOf(name).isTouched && "changed",
    });
  const unreadable = note("This file cannot be shown. Save it as UTF-8 text in the program that made it.");
  return page(
    "Files",
    "Your variant is these text files, and nothing else. You can also edit them in another program: the workshop follows.",
    h(
      "div",
      { class: "sided" },
      h("div", { class: "menu" }, names.map(entry)),
      text === null ? panel(file, unreadable, row(deleteButton(file))) : textPanel(file, text),
    ),
  );
}
