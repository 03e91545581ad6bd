// A long job on a screen: its progress while it runs, and its result afterwards.

import { button, h, note } from "./widgets.js";

export const isRunning = (shop, ...names) => names.some((name) => shop.jobs[name]?.state === "running");

/** `result` draws the command's report. */
export function jobView(shop, name, doing, result) {
  const job = shop.jobs[name];
  if (!job) return null;
  if (job.state === "cancelled") return note("Cancelled.");
  if (job.state === "failed")
    return h("div", { class: "mistake" }, h("b", {}, "That did not work."), h("pre", {}, job.told));
  if (job.state === "done") {
    const stale = job.stale && h("p", { class: "warning" }, "You have changed the variant since. Run this again.");
    return [stale, result(shop.reports[name], job)];
  }
  const [bar, words] = [h("progress", { "aria-label": doing }), h("span")];
  const view = h(
    "div",
    { class: "progress", "data-job": name },
    bar,
    button("Cancel", () => shop.cancel(name)),
    words,
  );
  view.refresh = () => {
    const { done, total, seconds } = shop.jobs[name];
    if (total) Object.assign(bar, { max: total, value: done });
    words.textContent = `${doing}: ${total ? `${done} of ${total}, ` : ""}${seconds} s`;
  };
  view.refresh();
  return view;
}

export const resultAddress = (file, job) => `results/${file}?made=${job.id}`;
export const resultLink = (text, file, job) =>
  h("a", { class: "button", href: resultAddress(file, job), target: "_blank" }, text);
export const resultFrame = (title, file, job) => h("iframe", { class: "result", title, src: resultAddress(file, job) });
