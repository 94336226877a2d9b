// The app in a browser tab. Streamlit calls receive() for each part that session.py mounts.
import { element } from "../dom.js";
import { libraries, library, runScript } from "../libraries.js";
import { Place } from "../parts/render.js";
import { Tab } from "./host.js";
import { showTrouble } from "./status.js";
import { scrollingArea, watchConnection } from "./streamlit.js";
import "./page.css";

// After an upgrade of the server, a tab that stayed open is sent to a second copy of this module.
if (window.hasSvmTab) location.reload();
window.hasSvmTab = true;

const scriptUrl = (name, attempt) => new URL(attempt ? `${name}?attempt=${attempt}` : name, import.meta.url).href;

libraries.report = (name, isFailing) => showTrouble(name, isFailing && `A script that draws the ${name === "plotly" ? "pictures" : "formulas"} did not load. Trying again…`);
libraries.sources = {
  katex: async (attempt) => (await import(scriptUrl("katex.js", attempt))).default,
  plotly: (attempt) => runScript(scriptUrl("plotly.js", attempt), "Plotly"),
  plotlyText: async () => (await fetch(scriptUrl("plotly.js"))).text(),
};
library("plotly");

const places = new Map();
const early = [];
const tab = new Tab((frame) => places.get("view")?.show(frame));

// The view takes all of the window that is below it.
function fitView() {
  const [view, tucked] = ["view", "tucked"].map((name) => places.get(name)?.node);
  if (!view?.isConnected || tab.isHolding) return;
  const top = view.getBoundingClientRect().top + scrollingArea().scrollTop;
  const room = tucked?.offsetHeight ?? 0;
  document.documentElement.style.setProperty("--svm-bar", `${room}px`);
  view.style.setProperty("--svm-room", `${Math.floor(innerHeight - top - room - 8)}px`);
}
// A room cannot scroll, so a presentation has the largest text with which all of it fits.
function fitText() {
  const { style, classList } = document.documentElement;
  const isPresenting = classList.contains("svm-presenting") && innerWidth > 640;
  if (tab.isHolding) return;
  for (let size = 19; size >= 12; size--) {
    style.setProperty("--svm-text", `${size}px`);
    fitView();
    if (!isPresenting || scrollingArea().scrollHeight <= scrollingArea().clientHeight + 1) return;
  }
}

let fitting;
function fitSoon() {
  cancelAnimationFrame(fitting);
  fitting = requestAnimationFrame(fitText);
}
const resizes = new ResizeObserver(fitSoon);
for (const name of ["resize", "svm-typeset"]) window.addEventListener(name, fitSoon);

function showPart(parent, name, part) {
  for (const [key, { node }] of places) {
    if (node.isConnected && (key !== name || node.parentElement === parent)) continue;
    resizes.unobserve(node);
    places.get(key).dispose();
    places.delete(key);
  }
  if (!places.has(name)) {
    places.set(name, new Place(parent.appendChild(element("div", { className: `svm-place svm-${name}-place` })), tab));
    resizes.observe(places.get(name).node);
  }
  if (name === "view") tab.live.forget();
  // This picture is older than the frames of a gesture that has begun since.
  if (name === "view" && tab.isHolding && tab.live.asked) return;
  places.get(name).show(part);
  fitView();
}

export function receive({ data, parentElement, setStateValue }) {
  if (!data) {
    const isFirst = !tab.transmit;
    tab.transmit = setStateValue;
    return isFirst && tab.ask();
  }
  const end = data.indexOf(0);
  const message = JSON.parse(new TextDecoder().decode(data.subarray(0, end)));
  if (message.serial !== tab.serial) return;
  // Streamlit mounts in the order of the page, and parts must wait for the answer that they show.
  early.push({ message, parentElement, payload: data.subarray(end + 1) });
  if (message.answer) early.unshift(early.pop());
  else if ((message.place || message.done) && !tab.hasAnswered(message)) return;
  for (const each of early.splice(0)) if (each.message.serial === tab.serial) deliver(each);
}

function deliver({ message, parentElement, payload }) {
  if (!message.place) tab.hear(message, payload);
  else if (parentElement.isConnected) showPart(parentElement, message.place, message.part);
}

watchConnection((isConnected) => {
  if (!tab.transmit) return;
  if (isConnected) tab.ask();
  else tab.setAway(true);
});

window.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const isTyping = event.target.matches?.("textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])");
  if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  tab.travel(key === "y" || event.shiftKey ? "redo" : "undo");
});
