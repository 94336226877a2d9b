// @ts-check
// The Playground in a notebook. See svm_ui/notebook/widget.py.
/** @import { Model } from "../transports/notebook.js" */
import { element } from "../dom.js";
import { libraries, library, runScript } from "../libraries.js";
import { NotebookTransport } from "../transports/notebook.js";
import { showAlone } from "./display.js";

// Each widget has its own copy of this module, and they share one of each library.
/** @type {Record<string, Promise<unknown>>} */
const shared = (/** @type {any} */ (window).svmScripts ??= {});

/** plotly.js adds its styles to the document, whose rules do not reach into a shadow root. */
function plotlyStyles() {
  const sheets = [...document.styleSheets].filter(({ ownerNode }) => ownerNode instanceof Element && ownerNode.id.startsWith("plotly.js-style"));
  return element("style", { textContent: sheets.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join("\n") });
}

/** @param {{ model: Model, el: HTMLElement }} context */
function render({ model, el }) {
  const transport = new NotebookTransport(model);
  const source = (/** @type {string} */ script, /** @type {string} */ name) => () =>
    (shared[script] ??= transport.fetchScript(script).then((code) => runScript(URL.createObjectURL(code), name)));
  libraries.sources = {
    plotly: source("plotly.js", "Plotly"),
    katex: source("typesetter.js", "svmKatex"),
    plotlyText: async () => (await transport.fetchScript("plotly.js")).text(),
  };
  library("plotly").then(() => el.append(plotlyStyles()));

  const node = el.appendChild(element("div", { className: "svm-widget" }));
  Object.assign(node.dataset, { lmSuppressShortcuts: true, jpSuppressContextMenu: true });
  const { host, place } = showAlone(node, "playground", transport, { screen: { notebook: true } });
  const follow = () => {
    if (host.isBusy || JSON.stringify(host.work.documents) === model.get("_work")) return;
    host.work.documents = JSON.parse(model.get("_work"));
    host.refresh();
  };
  model.on("change:_work", follow); // another view of this widget was changed
  follow();
  return () => place.dispose();
}

export default { render };
