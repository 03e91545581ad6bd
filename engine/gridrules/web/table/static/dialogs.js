// The one dialog, and its small uses: records, a saved scenario, and a warning before an undo.

import { $, button, fill, h, listed } from "../../common/static/dom.js";
import { ask } from "../../common/static/server.js";

export const dialog = $("dialog");
export const closeDialog = () => dialog.close();

export function openDialog(title, content, kind = "") {
  // The focus starts at the title, or a long dialog would open at its first button, which is at its end.
  fill(dialog, h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title), content);
  dialog.className = kind;
  if (!dialog.open) dialog.showModal();
}

export const dialogFoot = (note, label = "Close") =>
  h("div", { class: "actions" }, h("small", {}, note), button("leave", { onclick: closeDialog }, label));

/** Text in a field, with a button that copies it. */
export function copyable(text, label) {
  const onclick = async ({ currentTarget: pressed }) => {
    pressed.previousSibling.select();
    // The clipboard is closed to a page that is served without TLS from another machine.
    const written = navigator.clipboard?.writeText(text) ?? Promise.reject();
    const copied = await written.then(
      () => true,
      () => document.execCommand("copy"),
    );
    pressed.textContent = copied ? "Copied" : "Copy";
  };
  const field = h("input", { readonly: true, value: text, "aria-label": label });
  return h("span", { class: "copyable" }, field, button(`copy ${label}`, { onclick }, "Copy"));
}

export function undoDialog(warning, undo) {
  const onclick = () => {
    closeDialog();
    undo();
  };
  openDialog("Undo, though a secret is out?", [
    h("p", {}, warning),
    h(
      "div",
      { class: "actions" },
      button("leave", { onclick: closeDialog }, "Cancel"),
      button("anyway", { class: "primary", onclick }, "Undo anyway"),
    ),
  ]);
}

export function scenarioDialog({ file, command }) {
  openDialog("The scenario is saved", [
    h("p", {}, `It is in ${file}. To run it, in the folder where you started the table:`),
    copyable(command, "Command"),
    dialogFoot(""),
  ]);
}

function recordWords({ players, ruleset, round, over, saved }) {
  const date = new Date(saved * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const progress = round && (over ? `ended in round ${round}` : `round ${round}`);
  return [players && listed(players), ruleset, progress, date].filter(Boolean).join(" · ");
}

/** `choose` takes a file, or null for the game in play. */
export async function recordsDialog(choose) {
  const { files, about } = await ask("records");
  const entry = (file, label = file) => {
    const onclick = () => {
      closeDialog();
      choose(file);
    };
    const more = Object.hasOwn(about, file) && h("small", {}, recordWords(about[file]));
    return h("li", {}, button(`record ${file}`, { onclick }, label, more));
  };
  const list = h(
    "ul",
    { class: "files" },
    entry(null, "The game in play"),
    files.map((file) => entry(file)),
  );
  const oninput = ({ target }) => {
    for (const item of list.children)
      item.hidden = !item.textContent.toLowerCase().includes(target.value.toLowerCase());
  };
  openDialog("Step through a record", [
    h("input", { type: "search", placeholder: "Filter by file, player or ruleset", "aria-label": "Filter", oninput }),
    list,
    dialogFoot("Saved games, and the records and scenarios in the served folder.", "Cancel"),
  ]);
}
