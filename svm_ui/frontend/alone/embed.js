// @ts-check
// One view in an iframe of someone else's page. See hosts/app/embedding.py.
import { element, write } from "../dom.js";
import { libraries, runScript } from "../libraries.js";
import { ServerTransport } from "../transports/server.js";
import { showAlone } from "./display.js";

const scripts = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const page = location.pathname.split("/").at(-1) ?? "";
const node = /** @type {HTMLElement} */ (document.getElementById("view"));
const fullApp = element("a", { className: "svm-full-app", target: "_blank" }, "Open in SVM Playground");

let query = "";
const addressOf = (/** @type {string} */ name) => `${name === "playground" ? "./" : name}?${query}`;
const transport = new ServerTransport(new URL("svm/live", document.baseURI), () => host.refresh());
const { host, trouble } = showAlone(node, page, transport, {
  go: (other) => void window.open(addressOf(other)),
  onLink(latest) {
    query = latest;
    fullApp.setAttribute("href", addressOf(page));
  },
});
Object.assign(libraries, {
  report: (/** @type {string} */ _, /** @type {boolean} */ isFailing) => write(trouble, isFailing ? "A script that draws the picture did not load. Trying again…" : ""),
  sources: {
    plotly: () => runScript(new URL("plotly.js", scripts), "Plotly"),
    katex: () => runScript(new URL("typesetter.js", scripts), "svmKatex"),
  },
});
node.append(fullApp);
host.send({ do: "open_link", query: location.search.slice(1) });
