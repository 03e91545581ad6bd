// The frame of the workshop: its steps, undo, and the state of the files.

import { $, button, capital, counted, h, sentence, update } from "../../common/static/dom.js";
import { balanceScreen } from "./balance_screen.js";
import { cardsScreen } from "./cards_screen.js";
import { figuresScreen } from "./figures_screen.js";
import { filesScreen } from "./files_screen.js";
import { mapScreen } from "./map_screen.js";
import { playScreen } from "./play_screen.js";
import { playtestScreen } from "./playtest_screen.js";
import { printScreen } from "./print_screen.js";
import { problemList } from "./problems.js";
import { proveScreen } from "./prove_screen.js";
import { rulesScreen } from "./rules_screen.js";
import { shareScreen } from "./share_screen.js";
import { shop } from "./shop.js";
import { startScreen } from "./start_screen.js";
import { typedText } from "./typed_text.js";

const STEPS = [
  { name: "map", title: "Map", draw: mapScreen },
  { name: "figures", title: "Figures", draw: figuresScreen },
  { name: "cards", title: "Cards", draw: cardsScreen },
  { name: "rules", title: "Rules", draw: rulesScreen },
  { name: "play", title: "Play", draw: playScreen },
  { name: "prove", title: "Prove", draw: proveScreen },
  { name: "playtest", title: "Playtest", draw: playtestScreen },
  { name: "balance", title: "Balance", draw: balanceScreen },
  { name: "print", title: "Print", draw: printScreen },
  { name: "share", title: "Share", draw: shareScreen },
  { name: "files", title: "Files", draw: filesScreen, isAside: true },
];

/** Which list is unfolded above the footer: "problems", "unsaved" or none. */
let unfolded;

/** The entry that a problem's button has led to. */
let lastSought;

function unfold(list) {
  unfolded = unfolded === list ? null : list;
  drawStatus();
}

/** Fills one of the frame's bars, which is hidden while it has nothing to say. */
function drawBar(id, content) {
  $(id).hidden = !content;
  update($(id), content || null);
}

function draw() {
  const { page } = shop;
  if (!page) return;
  document.title = `${page.name ?? "New variant"} - gridrules workshop`;
  update($("title"), page.name ?? "gridrules workshop");
  const step = ({ name, title }) =>
    button(title, { onclick: () => shop.go(name), "aria-current": name === page.screen && "page" });
  update($("steps"), page.name && STEPS.map(step));
  const travel = (name, text) =>
    button(text, {
      onclick: () => shop.edit(name),
      disabled: !page[name],
      title: page[name] && `${text}: ${page[name]}`,
    });
  update($("history"), travel("undo", "Undo"), travel("redo", "Redo"));

  const last = page.name ? " Until it is mended, the workshop shows the last version that worked." : "";
  const mistake = [h("p", {}, `A file has a mistake in it.${last}`), problemList(page.broken)];
  drawBar("broken", page.broken.length > 0 && mistake);
  drawBar("remarks", page.remarks.map(sentence).join(" "));

  if ($("screen").className !== `on-${page.screen}`) $("screen").scrollTop = 0;
  $("screen").className = `on-${page.screen}`;
  const drawScreen = STEPS.find(({ name }) => name === page.screen)?.draw ?? startScreen;
  update($("screen"), drawScreen(page.data));
  const sought = document.querySelector(".sought");
  if (sought !== lastSought) sought?.scrollIntoView({ block: "center" });
  lastSought = sought;
  drawStatus();
}

function verdict(problems) {
  if (!problems) return h("span", {}, "Checking…");
  if (!problems.length) return h("span", { class: "good" }, "✓ No mistakes found");
  const mistakes = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - mistakes;
  const counts = [mistakes && counted(mistakes, "mistake"), warnings && counted(warnings, "warning")].filter(Boolean);
  const onclick = () => unfold("problems");
  return button("problems", { onclick, class: mistakes ? "bad" : "warn" }, `Show ${counts.join(", ")}`);
}

function refusalNotice(reason) {
  const startsWithFile = /^[^:,]+\.\w+[,:]/.test(reason);
  return [
    h("p", {}, startsWithFile ? reason : sentence(reason)),
    button("Close", { onclick: () => shop.refuse(null) }),
  ];
}

function savedState(unsaved) {
  const { page, waiting, isGone } = shop;
  if (waiting) return "Working…";
  if (unsaved.length > 0) {
    const text = `Not saved yet: ${counted(unsaved.length, "thing")} that you typed`;
    return button("unsaved", { class: "warn", onclick: () => unfold("unsaved") }, text);
  }
  if (isGone) return "Not being saved";
  return page.name ? `Saved in ${page.folder}` : `Your files will be kept in ${page.folder}`;
}

function unsavedItem({ name, value, place }) {
  function drop() {
    typedText.delete(name);
    draw();
  }
  return h(
    "li",
    { "data-key": name },
    h("b", {}, capital(name)),
    typeof value === "string" && `: ${value}`,
    button("Show it", { onclick: () => shop.go(place.screen, place.options) }),
    button("Drop it", { onclick: drop }),
  );
}

function drawStatus() {
  const { page, problems, refusal, waiting } = shop;
  document.body.setAttribute("aria-busy", String(waiting > 0));
  drawBar("refusal", refusal && refusalNotice(refusal));
  if (!page) return;
  update($("verdict"), page.name && verdict(problems));
  const unsaved = page.name ? typedText.unsaved() : [];
  update($("folder"), savedState(unsaved));
  drawBar(
    "unsaved",
    unfolded === "unsaved" && unsaved.length > 0 && h("ul", { class: "problems" }, unsaved.map(unsavedItem)),
  );
  drawBar(
    "gone",
    shop.isGone && "The workshop has stopped, so nothing is being saved. Start it again, and this page goes on.",
  );
  const next = STEPS.find((_, at) => STEPS[at - 1]?.name === page.screen);
  drawBar("next", next && !next.isAside && button(`Next: ${next.title} →`, { onclick: () => shop.go(next.name) }));
  // The old list stays while the next is sought, so that the screen does not jump.
  if (problems) drawBar("problems", unfolded === "problems" && problems.length > 0 && problemList(problems));
}

/** Whether Ctrl+Z belongs to the text in this element. */
const isTyping = (element) =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && element.type === "text" && element.value !== (element.dataset.saved ?? ""));

document.addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !isTyping(event.target) && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  shop.edit(key === "y" || event.shiftKey ? "redo" : "undo");
});
// The first click of a double click can remove its button, and the second must not hit the one that moves up.
let firstClicked;
function ignoreStrayClick(event) {
  const clicked = event.target.closest("button");
  if (event.detail < 2) firstClicked = clicked;
  else if (clicked && clicked !== firstClicked) event.stopPropagation();
}
document.addEventListener("click", ignoreStrayClick, { capture: true });
// A file that misses its target must not replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

Object.assign(shop, { draw, drawStatus });
shop.follow();
