// @ts-check
// The browser edition: a tab inside a page of our own, whose requests go to Python in a worker.
/** @import { Still } from "./stills.js" */
import { element } from "../dom.js";
import { openTab } from "../tab/tab.js";
import { unpack } from "../transports/reel.js";
import { NOT_LOADED, connect, keepOffline, obstacle, site } from "./site.js";
import { stillFor } from "./stills.js";
import "./edition.css";

const NOT_THE_LINK = " It is the page's own example, and not what your link describes.";
const root = document.documentElement;
const one = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const links = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll("nav a[data-page]")]);
const isNarrow = () => innerWidth < 768;
let isLive = false;
/** Until the page is live, it shows the still that the latest action leads to, if there is one. @type {(() => void) | undefined} */
let followStills;

const tab = openTab(connect(), {
  page: site.page,
  awayText: NOT_LOADED,
  scrollingArea: () => one("main"),
  navigate,
  present: tuckIfDue,
  uncover: () => isNarrow() && tuck(true),
});
const { host } = tab;
host.work.documents.shared ??= site.shared;
one("main").append(tab.nodes.main);
one("aside").append(tab.nodes.sidebar);

/** @param {boolean} isTucked */
function tuck(isTucked) {
  root.classList.toggle("svm-tucked-away", isTucked);
}

function tuckIfDue() {
  tuck(isNarrow() || tab.isPresenting() || host.page === "lessons");
}

/** The solver stays loaded, since no other document is. @param {string} page @param {boolean} isReplacing */
function navigate(page, isReplacing) {
  if (obstacle()) return location.assign(`${page}.html`);
  history[isReplacing ? "replaceState" : "pushState"]({ svm: tab.mark }, "", `${page}.html`);
  arrive(page);
}

/** @param {string} page */
function arrive(page) {
  const wasInLessons = tab.isOpen() ? host.page === "lessons" : undefined;
  followStills = undefined;
  tab.arrive(page);
  for (const link of links) link.ariaCurrent = link.dataset.page === page ? "page" : null;
  document.title = page === "lessons" && page === site.home ? site.title : `${one("nav [aria-current]").textContent} · ${site.title}`;
  if (wasInLessons !== (page === "lessons")) tuckIfDue();
  one("main").scrollTo(0, 0);
  if (!isLive) showStill(page);
}

/** @param {string} page */
async function showStill(page) {
  const query = location.search;
  const source = page === site.page ? document : await fetch(`${page}.html`).then(async (response) => new DOMParser().parseFromString(await response.text(), "text/html"), () => null);
  /** @type {Still[]} */
  const stills = source?.getElementById("reel") ? await unpack(source.getElementById("reel")?.textContent ?? "") : [];
  if (isLive || page !== host.page) return;
  const still = stillFor(stills, page, query, host.work);
  if (!obstacle()) {
    followStills = () => {
      const next = stillFor(stills, page, query, host.work);
      if (next) tab.draw(next);
    };
    root.classList.toggle("svm-blank", !still);
    return tab.draw(still ?? {});
  }
  one("main").prepend(element("div", { className: "svm-text svm-notice", role: "alert" }, obstacle() + (still || !query ? "" : NOT_THE_LINK)));
  root.classList.add("svm-still");
  tab.draw(still ?? stills[0]);
  // Nothing would answer a control.
  for (const control of document.querySelectorAll(".svm-place :is(.svm-toolbar:first-child, .svm-choice, .svm-slider, .svm-switch, .svm-entry, .svm-group > .svm-button, .svm-editable), aside > .svm-place")) control.toggleAttribute("inert", true);
}

for (const link of links) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    host.go(link.dataset.page ?? "");
  });
}
window.addEventListener("popstate", () => {
  const name = location.pathname.split("/").at(-1)?.replace(/\.html$/, "");
  arrive(links.find((link) => link.dataset.page === name)?.dataset.page ?? site.home);
});
for (const [name, other] of [["open", "close"], ["close", "open"]]) {
  one(`#${name}-sidebar`).addEventListener("click", () => {
    tuck(name === "close");
    one(`#${other}-sidebar`).focus();
  });
}
one(".svm-backdrop").addEventListener("click", () => tuck(true));
document.getElementById("app")?.addEventListener("click", () => one("#app").setAttribute("href", `${site.app}/${host.page === "playground" ? "" : host.page}${location.search}`));
host.events.addEventListener("changed", () => isLive || followStills?.());
host.events.addEventListener("shown", () => {
  if (!isLive) keepOffline();
  isLive = true;
  root.classList.add("svm-live");
});
arrive(site.page);
