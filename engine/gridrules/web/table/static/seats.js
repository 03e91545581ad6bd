// The host's dialog of seats: who plays each, its link, and the bots' pace.

import { button, fill, h, option, sentence, update } from "../../common/static/dom.js";
import { ask, Refused } from "../../common/static/server.js";
import { copyable, dialog, dialogFoot, openDialog } from "./dialogs.js";

const SEATS_MILLISECONDS = 2000;
const PACES = { 0: "at once", 400: "quickly", 1000: "at a steady pace", 2000: "slowly" };

/** A link as a picture for a phone's camera, which can also be copied or saved. */
function qrCode(name, picture, hide) {
  const image = h("img", { src: picture, alt: `QR code of the link for ${name}` });
  const copy = async ({ currentTarget: pressed }) => {
    const bytes = Uint8Array.from(atob(picture.split(",")[1]), (letter) => letter.charCodeAt(0));
    const item = new ClipboardItem({ "image/png": new Blob([bytes], { type: "image/png" }) });
    pressed.textContent = await navigator.clipboard.write([item]).then(
      () => "Copied",
      () => "Not copied",
    );
  };
  return h(
    "figure",
    { class: "qr-code" },
    image,
    h(
      "figcaption",
      {},
      h("b", {}, `For ${name}`),
      navigator.clipboard && window.ClipboardItem && button("copy picture", { onclick: copy }, "Copy picture"),
      h("a", { href: picture, download: `${name}.png` }, "Save picture"),
      button("hide picture", { onclick: hide }, "Hide"),
    ),
  );
}

/** `change` sends a change to the table, and throws if it is refused. */
export async function seatsDialog(change) {
  const [content, problem] = [h("div", { class: "seat-list" }), h("div", { class: "problem", role: "alert" })];
  const code = h("div");
  const doing = (work) => async (event) => {
    try {
      fill(code);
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
    const address = link && new URL(link.replace(/^\/[^#]*/, location.pathname), location.href).href;
    const showCode = doing(async () => {
      const { picture } = await ask("qr-code", { link: address });
      fill(
        code,
        qrCode(name, picture, () => fill(code)),
      ).scrollIntoView({ block: "nearest" });
    });
    return h(
      "div",
      { "data-seat": name },
      h("b", {}, name, link && h("small", { class: present && "present" }, present ? " here" : " away")),
      player
        ? h(
            "select",
            { "aria-label": `Who plays ${name}`, onchange },
            option("", bot ?? "", "a person"),
            bots.map((kind) => option(kind, bot, `the ${kind} bot`)),
          )
        : h("span"),
      link && copyable(address, `Link for ${name}`),
      link && button(`code ${label}`, { onclick: showCode, "aria-label": `QR code for ${name}` }, "QR code"),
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
  openDialog("Seats", [content, code, problem, dialogFoot(note)], note && "wide");
  const timer = setInterval(() => {
    if (content.isConnected && dialog.open) ask("seats").then(draw, () => {});
    else clearInterval(timer);
  }, SEATS_MILLISECONDS);
}
