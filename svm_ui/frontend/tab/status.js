// @ts-check
// What floats over the page: trouble with the connection, progress, and messages that pass.
/** @import { Action, Progress } from "../host/interface.js" */
import { button, element, write } from "../dom.js";

/** @type {Map<string, string>} */
const troubles = new Map();
const banner = element("div", { className: "svm-banner", role: "alert" });
const words = element("span", { role: "status" });
const meter = element("progress", { ariaLabel: "Progress" });
let stop = () => {};
const stopButton = button("Stop", () => stop());
const progressCard = element("div", { className: "svm-progress" }, words, meter, stopButton);

/** @param {HTMLElement} node @param {boolean} isShown */
function float(node, isShown) {
  if (!isShown) node.remove();
  else if (!node.isConnected) document.body.append(node);
}

/** @param {string} cause @param {string | false} text */
export function showTrouble(cause, text) {
  if (text) troubles.set(cause, text);
  else troubles.delete(cause);
  write(banner, troubles.get("away") ?? [...troubles.values()].join(" "));
  float(banner, troubles.size > 0);
}

/** @param {Progress | null} progress @param {(action: Action) => void} send */
export function showProgress(progress, send) {
  float(progressCard, Boolean(progress));
  if (!progress) return;
  write(words, progress.text);
  if (progress.done == null) meter.removeAttribute("value");
  else meter.value = progress.done;
  stopButton.hidden = !progress.stop;
  stop = () => progress.stop && send(progress.stop);
}

/** @param {string} [text] */
export function showPassing(text) {
  document.querySelector(".svm-passing")?.remove();
  if (!text) return;
  const message = element("div", { className: "svm-passing", role: "status" }, text);
  message.addEventListener("animationend", () => message.remove());
  document.body.append(message);
}
