// What floats over the page: trouble with the connection, progress, and messages that pass.
import { element, write } from "../dom.js";

const troubles = new Map();
const banner = element("div", { className: "svm-banner", role: "alert" });
const meter = element("progress", { ariaLabel: "Progress" });
const progressCard = element("div", { className: "svm-progress", role: "status" }, element("span"), meter);

function float(node, isShown) {
  if (isShown !== node.isConnected) isShown ? document.body.append(node) : node.remove();
}

export function showTrouble(cause, text) {
  text ? troubles.set(cause, text) : troubles.delete(cause);
  write(banner, troubles.get("away") ?? [...troubles.values()].join(" "));
  float(banner, troubles.size > 0);
}

export function showProgress(progress) {
  float(progressCard, Boolean(progress));
  if (!progress) return;
  write(progressCard.firstChild, progress.text);
  progress.done == null ? meter.removeAttribute("value") : (meter.value = progress.done);
}

export function showPassing(text) {
  document.querySelector(".svm-passing")?.remove();
  if (text) document.body.append(element("div", { className: "svm-passing", role: "status", onanimationend: () => showPassing() }, text));
}
