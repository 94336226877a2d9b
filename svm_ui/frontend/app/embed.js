// @ts-check
// The app's view for an iframe in a course page. See hosts/app/embedding.py.
import { showEmbedded } from "../alone/embedded.js";
import { libraries, runScript } from "../libraries.js";
import { ServerTransport } from "../transports/server.js";

const AWAY = "The server is away, so the picture may be out of date. Trying again…";
const scripts = /** @type {HTMLScriptElement} */ (document.currentScript).src;

libraries.sources = {
  plotly: () => runScript(new URL("plotly.js", scripts), "Plotly"),
  katex: () => runScript(new URL("typesetter.js", scripts), "svmKatex"),
};
const transport = new ServerTransport(new URL("svm/live", document.baseURI), () => host.refresh());
const { host } = showEmbedded(location.pathname.split("/").at(-1) ?? "", transport, (page) => (page === "playground" ? "./" : page), AWAY);
