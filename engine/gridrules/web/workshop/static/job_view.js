// A long job on a screen: its progress while it runs, and its result afterwards.

import { button, h } from "../../common/static/dom.js";
import { problemList } from "./problems.js";
import { shop } from "./shop.js";
import { note, warning } from "./widgets.js";

export const isRunning = (...names) => names.some((name) => shop.jobs[name]?.state === "running");

/** `result` draws the command's report. */
export function jobView(name, doing, result) {
  const job = shop.jobs[name];
  switch (job?.state) {
    case "running":
      return progress(name, doing, job);
    case "done":
      return [
        job.stale && warning("You have changed the variant since. Run this again."),
        problemList(job.problems),
        result(shop.reports[name], job),
      ];
    case "failed":
      if (job.problems.length > 0) return problemList(job.problems);
      return h("div", { class: "mistake" }, h("b", {}, "That did not work."), h("pre", {}, job.told));
    case "cancelled":
      return note("Cancelled.");
    default:
      return null;
  }
}

function progress(name, doing, { done, total, seconds }) {
  return h(
    "div",
    { class: "progress", "data-key": name },
    h("progress", { "aria-label": doing, ...(total ? { max: total, value: done } : {}) }),
    button("Cancel", { onclick: () => shop.cancel(name) }),
    h("span", {}, total ? `${doing}: ${done} of ${total}, ${seconds} s` : `${doing}: ${seconds} s`),
  );
}

export const resultAddress = (file, job) => `results/${file}?made=${job.id}`;
export const resultLink = (text, file, job) =>
  h("a", { class: "button", href: resultAddress(file, job), target: "_blank" }, text);
export const resultFrame = (title, file, job) =>
  h("iframe", { class: "result", title, src: resultAddress(file, job), "data-key": job.id });
