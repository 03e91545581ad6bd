// The host's dialogs: records, seats and a saved scenario.

import { $, button, fill, h, listed, option, sentence, update } from "../../common/static/dom.js";
import { ask, Refused } from "../../common/static/server.js";

const SEATS_MILLISECONDS = 2000;
const PACES = { 0: "at once", 400: "quickly", 1000: "at a steady pace", 2000: "slowly" };

export const dialog = /** @type {HTMLDialogElement} */ ($("dialog"));
export const closeDialog = () => dialog.close();

export function openDialog(title, content, kind = "") {
  fill(dialog, h("h2", { id: "dialog-title" }, title), content);
  dialog.className = kind;
  if (!dialog.open) dialog.showModal();
}

export const dialogFoot = (note, label = "Close") =>
  h("div", { class: "actions" }, h("small", {}, note), button("leave", { onclick: closeDialog }, label));

/** Text in a field, with a button that copies it. */
function copyable(text, label) {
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

export function scenarioDialog({ file, command }) {
  openDialog("The scenario is saved", [
    h("p", {}, `It is in ${file}. To run it, in the folder where you started the table:`),
    copyable(command, "Command"),
    dialogFoot(""),
  ]);
}

/** `change` sends a change to the table, and throws if it is refused. */
export async function seatsDialog(change) {
  const [content, problem] = [h("div", { class: "seat-list" }), h("div", { class: "problem", role: "alert" })];
  const doing = (work) => async (event) => {
    try {
      await work(event.target.value);
      fill(problem);
      draw(await ask("seats"));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(problem, sentence(error.message));
    }
  };
  const row = ({ label, player, bot, link, present }, bots) => {
    const name = player ?? "Onlookers";
    const onchange = doing((chosen) => change("hand-over", { player, bot: chosen || null }));
    const renew = { onclick: doing(() => ask("seats", { renew: label })), title: "The old link stops working." };
    return h(
      "div",
      { "data-seat": name },
      h("b", {}, name, link && h("small", { class: present && "present" }, present ? " here" : " away")),
      player
        ? h(
            "select",
            { "aria-label": `Who plays ${name}`, onchange },
            option("", bot ?? "", "a person"),
            bots.map((each) => option(each, bot, `the ${each} bot`)),
          )
        : h("span"),
      link && copyable(new URL(link.replace(/^\/[^#]*/, location.pathname), location.href).href, `Link for ${name}`),
      link && button(`renew ${label}`, renew, "New link"),
    );
  };
  function draw({ seats, bots, pace }) {
    const paces = Object.entries({ [pace]: `every ${pace / 1000} seconds`, ...PACES });
    const onchange = doing((chosen) => change("pace", { milliseconds: Number(chosen) }));
    update(
      content,
      seats.map((seat) => row(seat, bots)),
      h(
        "label",
        {},
        h("b", {}, "Bots move"),
        h(
          "select",
          { onchange },
          paces.map(([value, label]) => option(value, String(pace), label)),
        ),
      ),
    );
  }
  const first = await ask("seats");
  draw(first);
  const note = first.seats[0].link ? "Whoever has a link sees that seat’s secrets, so send it to one person." : "";
  openDialog("Seats", [content, problem, dialogFoot(note)], note && "wide");
  const timer = setInterval(() => {
    if (content.isConnected && dialog.open) ask("seats").then(draw, () => {});
    else clearInterval(timer);
  }, SEATS_MILLISECONDS);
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
