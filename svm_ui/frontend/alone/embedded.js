// @ts-check
// One view that fills an iframe of someone else's page, with a link to the whole playground.
/** @import { Transport } from "../host/interface.js" */
import { element, write } from "../dom.js";
import { libraries } from "../libraries.js";
import { showAlone } from "./display.js";

const NO_SCRIPT = "A script that draws the picture did not load. Trying again…";

/** @param {string} page @param {Transport} transport @param {(page: string) => string} pathOf @param {string} awayText */
export function showEmbedded(page, transport, pathOf, awayText) {
  const node = /** @type {HTMLElement} */ (document.getElementById("view"));
  const whole = element("a", { className: "svm-full-app", target: "_blank" }, "Open in SVM Playground");
  let query = "";
  const shown = showAlone(node, page, transport, {
    awayText,
    go: (other) => void window.open(`${pathOf(other)}?${query}`),
    onLink(latest) {
      query = latest;
      whole.href = `${pathOf(page)}?${query}`;
    },
  });
  Object.assign(libraries, {
    report: (/** @type {string} */ _, /** @type {boolean} */ isFailing) => {
      if (isFailing || shown.trouble.textContent === NO_SCRIPT) write(shown.trouble, isFailing ? NO_SCRIPT : "");
    },
  });
  node.append(whole);
  shown.host.send({ do: "open_link", query: location.search.slice(1) });
  return shown;
}
