// The frame of the workshop: its steps, undo, the state of the files, and the queue that every edit goes through.

import { cardsScreen } from "./cards_screen.js";
import { figuresScreen } from "./figures_screen.js";
import { filesScreen, shareScreen } from "./files_screen.js";
import { mapScreen } from "./map_screen.js";
import { balanceScreen, playtestScreen } from "./playtest_screen.js";
import { printScreen } from "./print_screen.js";
import { playScreen, proveScreen } from "./prove_screen.js";
import { rulesScreen } from "./rules_screen.js";
import { startScreen } from "./start_screen.js";
import { $, ask, button, counted, fill, h, sentence } from "./widgets.js";

const STEPS = {
  map: ["Map", mapScreen],
  figures: ["Figures", figuresScreen],
  cards: ["Cards", cardsScreen],
  rules: ["Rules", rulesScreen],
  play: ["Play", playScreen],
  prove: ["Prove", proveScreen],
  playtest: ["Playtest", playtestScreen],
  balance: ["Balance", balanceScreen],
  print: ["Print", printScreen],
  share: ["Share", shareScreen],
  files: ["Files", filesScreen],
};
const WITH_JOBS = ["prove", "playtest", "balance", "print"];
const POLL_MS = 700;
const PAUSE_MS = 1200; // after an edit, before the slower search for problems

let page = null;
let wanted = location.hash.slice(1);
let problems = null;
let queue = Promise.resolve();
let waiting = 0;
let problemsTimer;
let isGone = false;

/** What the screens may do. Each request resolves to whether it was met. */
const shop = {
  options: {},
  jobs: {},
  reports: {},
  get page() {
    return page;
  },
  edit: (name, fields = {}) =>
    inTurn(async () => show(await ask("edit", { ...place(), version: page.version, name, fields }))),
  go: (screen, options = {}) =>
    inTurn(async () => {
      wanted = screen;
      Object.assign(shop.options, options);
      await look(null);
    }),
  start: (name, fields = {}) => inTurn(async () => showJobs(await ask("start", { name, fields }))),
  cancel: (name) => inTurn(async () => showJobs(await ask("cancel", { name }))),
  draw,
  refuse,
  problemList,
};

const place = () => ({ screen: wanted, options: shop.options });

function inTurn(task) {
  document.body.setAttribute("aria-busy", ++waiting > 0);
  $("refusal").hidden = true;
  drawStatus();
  queue = queue.then(task).then(
    () => true,
    async (problem) => {
      refuse(problem.message);
      await look(null).catch(() => {});
      return false;
    },
  );
  return queue.finally(() => {
    document.body.setAttribute("aria-busy", --waiting > 0);
    drawStatus();
  });
}

function refuse(reason) {
  const startsWithFile = /^[^:,]+\.\w+[,:]/.test(reason);
  const close = button("Close", () => ($("refusal").hidden = true));
  fill($("refusal"), h("p", {}, startsWithFile ? reason : sentence(reason)), close);
  $("refusal").hidden = false;
}

async function look(version) {
  const answer = await ask("look", { ...place(), version });
  await (answer.version ? show(answer) : showJobs(answer));
}

async function show(next) {
  if (next.version !== page?.version) {
    problems = null;
    clearTimeout(problemsTimer);
    problemsTimer = setTimeout(findProblems, PAUSE_MS);
  }
  const moved = next.screen !== page?.screen;
  await takeJobs(next.jobs);
  page = next;
  if (page.name) history.replaceState(null, "", `#${(wanted = page.screen)}`);
  draw();
  if (moved) $("screen").scrollTop = 0;
}

/** Whether any job has begun or ended. */
async function takeJobs(jobs) {
  const mark = (job) => job && `${job.id} ${job.state} ${job.stale}`;
  const changed = Object.keys({ ...shop.jobs, ...jobs }).filter((name) => mark(jobs[name]) !== mark(shop.jobs[name]));
  for (const name of changed) {
    shop.reports[name] = jobs[name]?.state === "done" ? (await ask("report", { name })).report : null;
  }
  shop.jobs = jobs;
  return changed.length > 0;
}

async function showJobs({ jobs, undo, redo }) {
  const hasNews = ((await takeJobs(jobs)) && WITH_JOBS.includes(page.screen)) || undo !== page.undo;
  Object.assign(page, { undo, redo });
  if (hasNews) draw();
  for (const bar of document.querySelectorAll("[data-job]")) bar.refresh();
}

async function findProblems() {
  const answer = await ask("problems").catch(() => null);
  if (answer?.version === page.version) problems = answer.problems;
  drawStatus();
}

function problemList(found) {
  function item({ severity, message, help, file: path, line }) {
    const file = path?.replaceAll("\\", "/").replace(/^\.\//, "");
    const open = () => shop.go("files", { file, line });
    const isOwn = file && !/^(\/|\w:|\.\.)/.test(file);
    const link = isOwn && button(line ? `${file}, line ${line}` : file, open, { class: "link" });
    return h("li", { class: severity }, h("b", {}, sentence(message)), help && ` ${sentence(help)}`, " ", link);
  }
  return h("ul", { class: "problems" }, found.map(item));
}

/** Gives a function that puts the focus, half-typed text and scrolling back, once their elements are made anew. */
function placeKeeper() {
  const active = document.activeElement;
  const key = active?.dataset?.key;
  const { value, defaultValue, sent, selectionStart, selectionEnd } = active ?? {};
  const scrolled = [...document.querySelectorAll("[data-scroll]")].map((each) => [each.dataset.scroll, each.scrollTop]);
  const top = $("screen").scrollTop;
  if (active) active.abandoned = true; // so that losing the focus saves nothing
  return () => {
    if (active) active.abandoned = !active.isConnected;
    $("screen").scrollTop = top;
    for (const [name, at] of scrolled) document.querySelector(`[data-scroll="${name}"]`)?.scrollTo(0, at);
    const again = key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!again || document.activeElement !== document.body) return;
    again.focus({ preventScroll: true });
    if (typeof selectionStart !== "number") return;
    if (again.tagName === "INPUT" && value !== defaultValue && value !== sent) again.value = value;
    if (again.value === value) again.setSelectionRange(selectionStart, selectionEnd);
  };
}

function draw() {
  const restore = placeKeeper();
  document.title = `${page.name ?? "New variant"} - gridrules workshop`;
  fill($("title"), page.name ?? "gridrules workshop");
  const step = ([screen, [title]]) =>
    button(title, () => shop.go(screen), { "aria-current": screen === page.screen && "page", "data-key": screen });
  fill($("steps"), page.name && Object.entries(STEPS).map(step));
  const travel = (name, text) =>
    button(text, () => shop.edit(name), { disabled: !page[name], title: page[name] && `${text}: ${page[name]}` });
  fill($("history"), travel("undo", "Undo"), travel("redo", "Redo"));
  $("broken").hidden = !page.broken.length;
  const last = page.name ? " Until it is mended, the workshop shows the last version that worked." : "";
  fill($("broken"), h("p", {}, `A file has a mistake in it.${last}`), problemList(page.broken.slice(0, 3)));

  $("remarks").hidden = !page.remarks.length;
  fill($("remarks"), page.remarks.map(sentence).join(" "));

  $("screen").className = `on-${page.screen}`;
  const content = (STEPS[page.screen]?.[1] ?? startScreen)(page.data, shop);
  if (content !== $("screen").firstChild) fill($("screen"), content);
  restore();
  drawStatus();
}

function drawStatus() {
  if (!page) return;
  const saved = page.name ? `Saved in ${page.folder}` : `Your files will be kept in ${page.folder}`;
  const count = (severity) => problems?.filter((each) => each.severity === severity).length;
  const found = [
    [count("error"), "mistake"],
    [count("warning"), "warning"],
  ].filter(([number]) => number);
  const toggle = () => ($("problems").hidden = !$("problems").hidden);
  const verdict = found.length
    ? button(`Show ${found.map((each) => counted(...each)).join(", ")}`, toggle, {
        class: count("error") ? "bad" : "warn",
      })
    : h("span", { class: problems && "good" }, problems ? "✓ No mistakes found" : "Checking…");
  const steps = Object.keys(STEPS).slice(0, -1);
  const next = steps.includes(page.screen) && steps[steps.indexOf(page.screen) + 1];
  fill($("verdict"), page.name && verdict);
  fill($("folder"), waiting ? "Working…" : saved);
  $("next").hidden = !next;
  if (next) Object.assign($("next"), { textContent: `Next: ${STEPS[next][0]} →`, onclick: () => shop.go(next) });
  if (problems) fill($("problems"), problemList(problems));
  if (problems?.length === 0) $("problems").hidden = true;
}

document.addEventListener("keydown", (event) => {
  const { target } = event;
  const isTyping =
    target.tagName === "TEXTAREA" || (target.tagName === "INPUT" && target.value !== target.defaultValue);
  const key = (event.ctrlKey || event.metaKey) && !isTyping && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  shop.edit(key === "y" || event.shiftKey ? "redo" : "undo");
});
// A file that misses its target must not replace the page.
for (const type of ["dragover", "drop"]) window.addEventListener(type, (event) => event.preventDefault());

// Leaving a field saves it, and drawing the answer between a press and its release would swallow the click.
let pressed = null;
document.addEventListener("pointerdown", () => {
  const released = new Promise((resolve) => (pressed = resolve));
  queue = queue.then(() => Promise.race([released, new Promise((resolve) => setTimeout(resolve, 1000))]));
});
for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, () => setTimeout(() => pressed?.()));

async function poll() {
  if (!waiting) {
    queue = queue.then(async () => {
      try {
        await look(page?.version ?? null);
        if (isGone) $("refusal").hidden = true;
        isGone = false;
      } catch (problem) {
        isGone = true;
        refuse(problem.message);
      }
    });
    await queue;
  }
  setTimeout(poll, POLL_MS);
}
poll();
