// The files themselves, and the one file that shares them.

import { savingInput } from "./grid.js";
import { ask, button, h, labelled, note, page, panel, primary, row } from "./widgets.js";

// Text that is typed but not saved, by file, with the text that it was begun on.
const unsaved = new Map();
window.addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

function showLine(area, line) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).join("\n").length + (line > 1);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (line - 6)) / lines.length;
}

function textPanel(file, text, shop) {
  if (unsaved.get(file)?.text === text) unsaved.delete(file);
  const draft = unsaved.get(file);
  const names = { "aria-label": file, "data-key": "text", "data-scroll": "text" };
  const area = h("textarea", { class: "code whole", spellcheck: "false", wrap: "off", ...names }, draft?.text ?? text);
  const isOvertaken = draft && draft.begunOn !== text;
  function discard() {
    unsaved.delete(file);
    shop.draw();
  }
  const save = async () => (await shop.edit("save_text", { file, text: area.value })) && discard();
  const controls = [
    primary(isOvertaken ? "Replace the newer file with my text" : "Save the file", save, { disabled: !draft }),
    button("Drop my changes", discard, { disabled: !draft }),
  ];
  area.addEventListener("input", () => {
    unsaved.set(file, { begunOn: unsaved.get(file)?.begunOn ?? text, text: area.value });
    for (const each of controls) each.disabled = false;
  });
  const { line } = shop.options;
  if (line) requestAnimationFrame(() => showLine(area, line));
  shop.options.line = null;
  return panel(
    null,
    isOvertaken && h("p", { class: "warning" }, "This file has changed since you began typing."),
    row(controls),
    area,
  );
}

export function filesScreen({ names, file, text }, shop) {
  const entry = (name) =>
    button(name, () => shop.go("files", { file: name }), {
      "aria-current": name === file && "true",
      class: unsaved.has(name) && "changed",
    });
  const unreadable = () =>
    panel(file, note("This file cannot be shown. Save it as UTF-8 text in the program that made it."));
  return page(
    "Files",
    "Your variant is these text files, and nothing else. You can also edit them in another program: the workshop follows.",
    h(
      "div",
      { class: "sided" },
      h("div", { class: "menu" }, names.map(entry)),
      text === null ? unreadable() : textPanel(file, text, shop),
    ),
  );
}

export function shareScreen({ file, about, holds }, shop) {
  async function download() {
    try {
      const bytes = Uint8Array.from(atob((await ask("share")).content), (each) => each.charCodeAt(0));
      h("a", {
        href: URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" })),
        download: file,
      }).click();
    } catch (problem) {
      shop.refuse(problem.message);
    }
  }
  const words = (key, value) =>
    savingInput(value, (text) => shop.edit("describe", { key, text }), { class: "long", "data-key": key });
  return page(
    "Share",
    "One file holds your whole variant. Send it to a friend, who drops it on the workshop's first page.",
    panel(
      null,
      labelled("Name", words("name", shop.page.name)),
      labelled("What it changes, in a sentence or two", words("about", about)),
      row(primary(`Download ${file}`, download)),
      note(`It holds ${holds.join(", ")}.`),
      note("Every gridrules command opens it too, as in ", h("code", {}, `gridrules play ${file}`), "."),
    ),
  );
}
