// Mistakes and warnings, each with the way to where it is.

import { h, sentence } from "../../common/static/dom.js";
import { shop } from "./shop.js";
import { linkButton } from "./widgets.js";

function problemItem({ severity, message, help, file: path, line }) {
  const file = path?.replaceAll("\\", "/").replace(/^\.\//, "");
  const onclick = () => shop.go("files", { file, line });
  const isOwn = file && !/^(\/|\w:|\.\.)/.test(file);
  const link = isOwn && linkButton(line ? `${file}, line ${line}` : file, { onclick });
  return h("li", { class: severity }, h("b", {}, sentence(message)), help && ` ${sentence(help)}`, " ", link);
}

export const problemList = (problems) => h("ul", { class: "problems" }, problems.map(problemItem));
