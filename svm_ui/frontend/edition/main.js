// @ts-check
// The browser edition: a tab inside a page of our own, whose requests go to Python in a worker.
import { element } from "../dom.js";
import { openTab } from "../tab/tab.js";
import { site, STORAGE_KEY } from "./facts.js";
import { connect, FROM_A_FILE, isFromAFile, keepOffline, partsOf, replaceFixed, reportLibraries } from "./site.js";
import { stateOf, stepOf, stillFor } from "./stills.js";
import "./edition.css";

const root = document.documentElement;
const one = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const links = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll("nav a[data-page]")]);
const isNarrow = () => innerWidth < 768;
let isLive = false;
let drawnPage = site.page;
/** The name of the still that is shown or on its way. */
let wanted = "";
// A step's own page opens that step.
if (site.name.startsWith("lesson-") && !stateOf(location.search)) history.replaceState(null, "", `?${site.query}`);
/** The query with which the page was opened. The address does not follow the work until it is live. */
let opened = location.search;

const tab = openTab(connect(), {
  page: site.page,
  awayText: "", // failures.js says why
  storageKey: STORAGE_KEY,
  pathOf,
  scrollingArea: () => one("main"),
  navigate,
  present: tuckIfDue,
  uncover: () => isNarrow() && tuck(true),
});
const { host } = tab;
reportLibraries();
root.classList.add("svm-arrived");
host.work.documents.shared ??= site.shared;
one("main").append(tab.nodes.main);
one("aside").append(tab.nodes.sidebar);

/** Each step has a page of its own, whose HTML holds its picture. @param {string} query @returns {string} */
function pathOf(query) {
  return host.page === "lessons" ? `${encodeURIComponent(stepOf(site.list, query)?.name ?? "lessons")}.html` : "";
}

/** @param {boolean} isTucked */
function tuck(isTucked) {
  root.classList.toggle("svm-tucked-away", isTucked);
}

function tuckIfDue() {
  tuck(isNarrow() || tab.isPresenting() || host.page === "lessons");
}

/** The solver stays loaded, since no other document is. @param {string} page @param {boolean} isReplacing */
function navigate(page, isReplacing) {
  if (isFromAFile) return location.assign(`${page}.html`);
  history[isReplacing ? "replaceState" : "pushState"]({ svm: tab.mark }, "", `${page}.html`);
  arrive(page);
}

/** @param {string} page */
function arrive(page) {
  const wasInLessons = tab.isOpen() ? host.page === "lessons" : undefined;
  opened = location.search;
  tab.arrive(page);
  for (const link of links) link.ariaCurrent = link.dataset.page === page ? "page" : null;
  document.title = page === "lessons" && page === site.home ? site.title : `${one("nav [aria-current]").textContent} · ${site.title}`;
  if (wasInLessons !== (page === "lessons")) tuckIfDue();
  one("main").scrollTo(0, 0);
  if (!isLive) showStill();
}

/** Until the page is live, it shows the still that the latest action leads to, if there is one. */
async function showStill() {
  const still = stillFor(site.list, host.page, opened, host.work) ?? (isFromAFile ? site : undefined);
  if (!still && host.page !== drawnPage) showWaiting();
  if (!still || still.name === wanted) return;
  wanted = still.name;
  const parts = await partsOf(still).catch(() => null);
  if (isLive || wanted !== still.name || !parts) return;
  drawnPage = still.page;
  if (still.query !== site.query) root.classList.add("svm-own-link"); // the HTML's picture is another
  if (host.work.queue.some((action) => action.do === "turn_step")) one("main").scrollTo(0, 0);
  replaceFixed(() => tab.draw(parts));
  if (isFromAFile) freeze();
}

function showWaiting() {
  [drawnPage, wanted] = [host.page, ""];
  one(".svm-instead h2").textContent = one("nav [aria-current]").textContent;
  root.classList.remove("svm-own-step");
  root.classList.add("svm-own-link");
  tab.draw({});
}

/** Nothing would answer a control. */
function freeze() {
  root.classList.add("svm-still");
  const controls = ".svm-place :is(.svm-toolbar:first-child, .svm-choice, .svm-slider, .svm-switch, .svm-entry, .svm-group:not(.svm-turns) > .svm-button, .svm-editable), aside > .svm-place";
  for (const control of document.querySelectorAll(controls)) control.toggleAttribute("inert", true);
}

for (const link of links) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    one("#maths").togglePopover(false);
    host.go(link.dataset.page ?? "");
  });
}
one("#maths").addEventListener("beforetoggle", () => (one("#maths").style.left = `${Math.min(one(".svm-maths").getBoundingClientRect().left, innerWidth - 130)}px`));
window.addEventListener("popstate", () => {
  const name = location.pathname.split("/").at(-1)?.replace(/\.html$/, "");
  arrive(site.list.find((still) => encodeURIComponent(still.name) === name)?.page ?? site.home);
});
for (const [name, other] of [["open", "close"], ["close", "open"]]) {
  one(`#${name}-sidebar`).addEventListener("click", () => {
    tuck(name === "close");
    one(`#${other}-sidebar`).focus();
  });
}
one(".svm-backdrop").addEventListener("click", () => tuck(true));
document.getElementById("app")?.addEventListener("click", () => one("#app").setAttribute("href", `${site.app}/${host.page === "playground" ? "" : host.page}${location.search}`));
host.events.addEventListener("changed", () => isLive || !tab.isOpen() || showStill());
host.events.addEventListener("shown", () => {
  if (isLive) return;
  isLive = true;
  replaceFixed(tab.fit);
  keepOffline();
  root.classList.add("svm-live");
});
if (isFromAFile) {
  const isOther = root.classList.contains("svm-own-link") && stateOf(location.search);
  one("main").prepend(element("div", { className: "svm-text svm-notice", role: "alert" }, FROM_A_FILE, isOther ? " It is the page's own example, and not what your link describes." : ""));
}
arrive(site.page);
