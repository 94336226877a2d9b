// @ts-check
// Shows one view with no app around it.
/** @import { Display } from "../host/host.js" */
/** @import { Transport } from "../host/interface.js" */
import { element, write } from "../dom.js";
import { Host } from "../host/host.js";
import { Place } from "../parts/render.js";
import "./alone.css";

/**
 * @param {HTMLElement} node @param {string} page @param {Transport} transport
 * @param {{ screen?: object, awayText?: string, onLink?: (query: string) => void, go?: Display["go"] }} options
 */
export function showAlone(node, page, transport, { screen, awayText = "No answer has come. Trying again…", onLink, go } = {}) {
  const trouble = element("div", { className: "svm-text svm-notice", role: "alert" });
  /** @type {Display} */
  const display = {
    go,
    describe: () => ({ ...screen, alone: true, unfolded: [...node.querySelectorAll("[data-fold][open]")].map((fold) => fold.getAttribute("data-fold")) }),
    report({ isAway, failure, progress }) {
      write(trouble, isAway ? awayText : failure || (progress?.text ?? ""));
      trouble.classList.toggle("svm-calm", !isAway && !failure);
    },
    show({ main, query }) {
      place.show(main);
      if (query) onLink?.(query);
    },
  };
  const host = new Host(transport, display, page);
  const place = new Place(node.appendChild(element("div")), host);
  node.classList.add("svm-place", "svm-alone");
  node.append(trouble);
  host.events.addEventListener("changed", () => (node.ariaBusy = String(host.isBusy)));
  return { host, place, trouble };
}
