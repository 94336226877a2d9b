// @ts-check
// What every page of the browser edition needs from the site. hosts/browser/pages.py describes it.
import { element } from "../dom.js";
import { libraries, library, runScript } from "../libraries.js";
import { EngineTransport } from "../transports/engine.js";

/** @type {{ page: string, assets: string, sizes: Record<string, number>, taught: string[], shared: Record<string, number>, app: string, title: string, home: string }} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

export const NOT_LOADED = "The solver did not load, so the picture cannot change yet. Your work is kept. Trying again; if this stays, check the network and reload.";

const asset = (/** @type {string} */ name) => new URL(`${site.assets}/${name}`, location.href).href;

/** Why this browser cannot solve here, or nothing if it can. */
export function obstacle() {
  if (location.protocol === "file:") return "This picture is still, because a browser does not start the solver from a file. Put the folder on a web host, or run “python -m http.server” in it.";
  if (typeof WebAssembly !== "object") return "This picture is still, because the solver needs WebAssembly, which this browser lacks or has turned off.";
  return "";
}

/** Loads plotly.js at once. The solver, which is far larger, waits until that has come. */
export function connect() {
  const plotly = asset("plotly.js");
  const preload = document.head.appendChild(element("link", { rel: "preload", as: "script", href: plotly }));
  const hasPlotly = new Promise((resume) => ["load", "error"].forEach((name) => preload.addEventListener(name, resume)));
  libraries.sources = {
    plotly: () => runScript(plotly, "Plotly"),
    katex: () => runScript(asset("typesetter.js"), "svmKatex"),
    ...(location.protocol === "file:" ? {} : { plotlyText: async () => (await fetch(plotly)).text() }),
  };
  library("plotly");
  return new EngineTransport(async () => {
    await (obstacle() ? new Promise(() => {}) : hasPlotly);
    const told = new URLSearchParams({ sizes: JSON.stringify(site.sizes), taught: JSON.stringify(site.taught) });
    return new Worker(`${asset("worker.js")}?${told}`, { type: "module" });
  });
}

/** For later visits with no network. It needs HTTPS or loopback, and the site works without it. */
export function keepOffline() {
  try {
    navigator.serviceWorker.register("offline.js", { updateViaCache: "none" }).catch(() => {});
  } catch {
    // As above.
  }
}
