// The one file that shares a variant.

import { h } from "../../common/static/dom.js";
import { ask } from "../../common/static/server.js";
import { savingInput } from "./fields.js";
import { shop } from "./shop.js";
import { labelled, note, page, panel, primary, row } from "./widgets.js";

const download = () =>
  shop.inTurn(async () => {
    const bytes = Uint8Array.from(atob((await ask("share")).content), (letter) => letter.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    h("a", { href, download: shop.page.data.file }).click();
  });

export function shareScreen({ file, about, holds }) {
  const description = (key, value) =>
    savingInput(`variant ${key}`, value, (text) => shop.edit("describe", { key, text }), { class: "long" });
  return page(
    "Share",
    "One file holds your whole variant. Send it to a friend, who drops it on the workshop's first page.",
    panel(
      null,
      labelled("Name", description("name", shop.page.name)),
      labelled("What it changes, in a sentence or two", description("about", about)),
      row(primary("download", { onclick: download }, `Download ${file}`)),
      note(`It holds ${holds.join(", ")}.`),
      note("Every gridrules command opens it too, as in ", h("code", {}, `gridrules play ${file}`), "."),
    ),
  );
}
