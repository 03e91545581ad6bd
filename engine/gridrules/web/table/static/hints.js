// The tip beside whatever has `data-tip` and is pointed at or focused, and the passing message.

import { $, sentence } from "../../common/static/dom.js";

const GAP = 8;
const TOAST_MILLISECONDS = 7000;
let toastTimer;

function showTip(target) {
  const tip = $("tip");
  const source = target?.closest?.("[data-tip]");
  tip.hidden = !source;
  if (!source) return;
  tip.textContent = source.getAttribute("data-tip");
  const beside = source.getBoundingClientRect();
  const { width, height } = tip.getBoundingClientRect();
  const left = Math.max(GAP, Math.min(beside.left + beside.width / 2 - width / 2, innerWidth - width - GAP));
  const top = beside.bottom + height + 2 * GAP < innerHeight ? beside.bottom + GAP : beside.top - height - GAP;
  tip.style.translate = `${left}px ${top}px`;
}

export const hideTip = () => showTip(null);

export function toast(text, kind = "refusal") {
  const element = $("toast");
  element.textContent = text.includes("\n") ? text : sentence(text);
  element.className = kind;
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, TOAST_MILLISECONDS + 30 * text.length);
}

export function hideToast() {
  $("toast").hidden = true;
}

addEventListener("pointermove", (event) => event.pointerType === "mouse" && showTip(event.target));
addEventListener("focusin", () => showTip(document.querySelector(":focus-visible")));
addEventListener("scroll", hideTip, true);
// The message lets a click through to whatever lies under it.
addEventListener("pointerdown", hideToast);
