// @ts-check
// The app in a browser tab: the host, with its replies shown in Streamlit's page.
/** @import { Display } from "../host/host.js" */
/** @import { Action, Reply } from "../host/interface.js" */
import { element, saveAs } from "../dom.js";
import { Host } from "../host/host.js";
import { libraries, library, runScript } from "../libraries.js";
import { Place } from "../parts/render.js";
import { ServerTransport } from "../transports/server.js";
import { AddressBar, pageOfAddress } from "./address.js";
import { Files } from "./files.js";
import { keepFitted } from "./fitting.js";
import { keep, restore } from "./keeping.js";
import { showPassing, showProgress, showTrouble } from "./status.js";
import { closeSidebarIfOver, markReconnecting, openPage, scrollingArea } from "./streamlit.js";
import "./page.css";

/** @typedef {{ data: { script: string, place: "main" | "sidebar", page: string }, parentElement: HTMLElement, setStateValue(name: string, value: unknown): void }} Mount */

const AWAY = "The server is away, and the picture may be out of date. Your work is kept in this tab, and goes on when the server is back.";
const root = document.documentElement;

const scriptUrl = (/** @type {string} */ name, attempt = 0) => new URL(attempt ? `${name}?attempt=${attempt}` : name, import.meta.url).href;
Object.assign(libraries, {
  report: (/** @type {string} */ name, /** @type {boolean} */ isFailing) =>
    showTrouble(name, isFailing && `A script that draws the ${name === "plotly" ? "pictures" : "formulas"} did not load. Trying again…`),
  sources: {
    katex: async (/** @type {number} */ attempt) => (await import(scriptUrl("katex.js", attempt))).default,
    plotly: (/** @type {number} */ attempt) => runScript(scriptUrl("plotly.js", attempt), "Plotly"),
    plotlyText: async () => (await fetch(scriptUrl("plotly.js"))).text(),
  },
});
library("plotly");
markReconnecting();

const addressBar = new AddressBar();
const { work, records } = restore(addressBar.mark, { do: "open_link", query: location.search.slice(1), page: pageOfAddress() });
const files = new Files(records, () => keep(addressBar.mark, work, records));
let isOpen = false; // Streamlit has named the page
let isLeaving = false; // for another page, which Streamlit has yet to open
let isPresenting = new URLSearchParams(location.search).get("present") === "1";
/** @type {Mount["setStateValue"] | undefined} */
let tellStreamlit;

/** @type {Display} */
const display = {
  files,
  go,
  save: saveAs,
  describe: () => ({
    unfolded: [...document.querySelectorAll("[data-fold][open]")].map((fold) => fold.getAttribute("data-fold")),
    address: location.origin + location.pathname,
    unstored: files.unstored,
  }),
  report({ isAway, isBehind, progress, failure }) {
    showTrouble("away", isAway && AWAY);
    showTrouble("failure", failure);
    showProgress(progress, (action) => host.send(action));
    root.classList.toggle("svm-away", isAway);
    root.classList.toggle("svm-behind", isBehind);
  },
  show(reply, applied) {
    if (applied) follow(reply, applied);
    places.sidebar.show(reply.sidebar);
    places.main.show(reply.main);
    if (applied) fit();
  },
};
const host = new Host(new ServerTransport(new URL("svm/live", document.baseURI), () => isOpen && host.refresh()), display, "playground", work);
const nodes = { main: element("div", { className: "svm-place svm-main-place" }), sidebar: element("div", { className: "svm-place svm-sidebar-place" }) };
const places = { main: new Place(nodes.main, host), sidebar: new Place(nodes.sidebar, host) };
const fit = keepFitted(nodes.main, host);

/** What a reply changes outside its parts. @param {Reply} reply @param {Action[]} applied */
function follow({ answer, query }, applied) {
  const wasPresenting = isPresenting;
  isPresenting = Boolean(work.documents.shared?.present);
  root.classList.toggle("svm-presenting", isPresenting);
  if (isPresenting !== wasPresenting) tellStreamlit?.("presenting", isPresenting);
  if (answer?.refusal && !answer.refusal.control) scrollingArea()?.scrollTo(0, 0);
  if (applied.length) showPassing(answer?.message);
  if (answer?.page && answer.page !== host.page) go(answer.page, applied[0]?.do === "open_link");
  else addressBar.show(query ?? "");
}

/** @param {string} page */
function go(page, isReplacing = false) {
  if (page === host.page) return;
  isLeaving = true;
  openPage(page === "playground" ? "./" : page, isReplacing);
}

/** @param {Mount} mount */
export function receive({ data, parentElement, setStateValue }) {
  const node = nodes[data.place];
  if (node.parentElement !== parentElement) parentElement.append(node);
  if (data.place === "sidebar") {
    // Streamlit would otherwise look for it in the query, which it drops between pages.
    if (!tellStreamlit && isPresenting) setStateValue("presenting", true);
    tellStreamlit = setStateValue;
  } else if (isOpen && data.page === host.page) {
    addressBar.restore();
  } else {
    [isOpen, isLeaving] = [true, false];
    host.open(data.page);
  }
}

// `data-svm-shown` names the page once all is answered and stored. Tests and benchmarks wait for it.
host.events.addEventListener("changed", () => {
  delete root.dataset.svmShown;
  files.saveWork();
});
host.events.addEventListener("settled", async () => {
  const said = String(files.unstored);
  await files.follow(work);
  if (String(files.unstored) !== said) host.refresh();
  else if (!host.isBusy && !isLeaving) root.dataset.svmShown = host.page;
});
host.events.addEventListener("uploading", closeSidebarIfOver);

window.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const isTyping = event.target instanceof Element && event.target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])");
  if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  host.travel(key === "y" || event.shiftKey ? "redo" : "undo");
});
