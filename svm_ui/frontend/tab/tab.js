// @ts-check
// The whole playground in a browser tab: the host, with the tab's storage, address bar and keys.
// The app and the browser edition each put their own navigation and sidebar around it.
/** @import { Display } from "../host/host.js" */
/** @import { Action, FileCarrier, Reply, Transport } from "../host/interface.js" */
import { element, saveAs } from "../dom.js";
import { Host } from "../host/host.js";
import { libraries } from "../libraries.js";
import { Place } from "../parts/render.js";
import { AddressBar } from "./address.js";
import { Drafts } from "./drafts.js";
import { Files } from "./files.js";
import { keepFitted } from "./fitting.js";
import { isDuplicate, keep, KEY, restore } from "./keeping.js";
import { showPassing, showProgress, showTrouble } from "./status.js";
import "./page.css";
import "./editor.css";

/**
 * @typedef {object} Shell
 * @property {string} page That of the address.
 * @property {string} awayText What to say while requests do not get through.
 * @property {string} [storageKey] Of the work, where several copies of the playground share an origin.
 * @property {(query: string) => string} [pathOf] The address of the page that shows a query, if that may be another.
 * @property {() => Element | null} scrollingArea
 * @property {(page: string, isReplacing: boolean) => void} navigate It must end in a call of `arrive`.
 * @property {(isPresenting: boolean) => void} present
 * @property {() => void} uncover Closes the sidebar if it lies over the page.
 */

const root = document.documentElement;

/** @param {Transport & FileCarrier} transport @param {Shell} shell */
export function openTab(transport, shell) {
  const addressBar = new AddressBar(shell.pathOf);
  const { work, records } = restore(addressBar.mark, { do: "open_link", query: location.search.slice(1), page: shell.page }, shell.storageKey);
  const files = new Files(transport, records, () => keep(addressBar.mark, work, records, shell.storageKey), isDuplicate(shell.storageKey));
  let isOpen = false; // the shell has named the page
  let isLeaving = false; // for another page, which the shell has yet to open
  let isPresenting = new URLSearchParams(location.search).get("present") === "1";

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
      showTrouble("away", isAway && shell.awayText);
      showTrouble("failure", failure);
      showProgress(progress, (action) => host.send(action));
      root.classList.toggle("svm-away", isAway);
      root.classList.toggle("svm-behind", isBehind);
    },
    show(reply, applied) {
      if (applied) follow(reply, applied);
      draw(reply);
    },
  };
  const host = new Host(transport, display, shell.page, work);
  const drafts = new Drafts(shell.storageKey ?? KEY, host, files);
  let isDraftKept = true;
  drafts.offer();
  const nodes = { main: element("div", { className: "svm-place svm-main-place" }), sidebar: element("div", { className: "svm-place svm-sidebar-place" }) };
  const places = { main: new Place(nodes.main, host), sidebar: new Place(nodes.sidebar, host) };
  const fit = keepFitted(nodes.main, host, shell.scrollingArea);

  /** @param {Reply} reply */
  function draw({ main, sidebar }) {
    places.sidebar.show(sidebar);
    places.main.show(main);
    fit();
  }

  /** What a reply changes outside its parts. @param {Reply} reply @param {Action[]} applied */
  function follow({ answer, query }, applied) {
    const wasPresenting = isPresenting;
    isPresenting = Boolean(work.documents.shared?.present);
    root.classList.toggle("svm-presenting", isPresenting);
    if (isPresenting !== wasPresenting) shell.present(isPresenting);
    const isNewStep = applied.some((action) => ["turn_step", "go_to_step"].includes(action.do));
    if (isNewStep || (answer?.refusal && !answer.refusal.control)) shell.scrollingArea()?.scrollTo(0, 0);
    if (applied.length) showPassing(answer?.message);
    if (answer?.page && answer.page !== host.page) go(answer.page, applied[0]?.do === "open_link");
    else addressBar.show(query ?? "");
  }

  /** @param {string} page */
  function go(page, isReplacing = false) {
    if (page === host.page) return;
    isLeaving = true;
    shell.navigate(page, isReplacing);
  }

  /** The shell has opened this page. @param {string} page */
  function arrive(page) {
    if (isOpen && page === host.page) return addressBar.restore();
    // The first page of a visit arrives with its link.
    const arrival = isOpen ? { do: "arrive" } : null;
    if (isOpen) shell.uncover();
    [isOpen, isLeaving] = [true, false];
    host.open(page, arrival);
  }

  // `data-svm-shown` names the page once all is answered and stored. Tests and benchmarks wait for it.
  host.events.addEventListener("changed", () => {
    delete root.dataset.svmShown;
    files.saveWork();
    isDraftKept = drafts.keepText();
  });
  window.addEventListener("beforeunload", (event) => isDraftKept || event.preventDefault());
  host.events.addEventListener("settled", async () => {
    const said = String(files.unstored);
    await files.follow(work);
    await drafts.keepFiles();
    if (String(files.unstored) !== said) host.refresh();
    else if (!host.isBusy && !isLeaving) root.dataset.svmShown = host.page;
  });
  host.events.addEventListener("uploading", shell.uncover);
  window.addEventListener("keydown", (event) => undoByKey(event, host));
  Object.assign(libraries, {
    report: (/** @type {string} */ name, /** @type {boolean} */ isFailing) =>
      showTrouble(name, isFailing && `A script that draws the ${name === "plotly" ? "pictures" : "formulas"} did not load. Trying again…`),
  });
  return { host, nodes, draw, fit, arrive, mark: addressBar.mark, isPresenting: () => isPresenting, isOpen: () => isOpen };
}

/** @param {KeyboardEvent} event @param {Host} host */
function undoByKey(event, host) {
  const key = event.key?.toLowerCase();
  const isTyping = event.target instanceof Element && event.target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])");
  if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  host.travel(key === "y" || event.shiftKey ? "redo" : "undo");
}
