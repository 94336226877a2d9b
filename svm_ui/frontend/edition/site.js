// @ts-check
// What every page of the browser edition needs from the site: its libraries, stills and solver.
/** @import { Still } from "./stills.js" */
import { libraries, library, runScript } from "../libraries.js";
import { EngineTransport } from "../transports/engine.js";
import { unpack } from "../transports/reel.js";
import { runCompressed } from "./downloading.js";
import { addressOf, reloadIfRepublished, site } from "./facts.js";
import { afterFailure, showFailure } from "./failures.js";
import "./still.css";

export const FROM_A_FILE = "This picture is still, because a browser does not start the solver from a file. Put the folder on a web host, or run “python -m http.server” in it.";
export const isFromAFile = location.protocol === "file:";

const asset = (/** @type {string} */ name) => addressOf(`${site.assets}/${name}`);

/** Starts to load plotly.js and the solver, side by side. */
export function connect() {
  document.documentElement.classList.remove("svm-loading");
  document.querySelector("body > .svm-progress")?.remove();
  const script = (/** @type {string} */ name, /** @type {string} */ global) => () => runCompressed(asset(name), (src) => runScript(src, global));
  libraries.sources = {
    plotlyFlat: script("plotly-flat.js", "Plotly"),
    plotly: async () => library("plotlyFlat").then(script("plotly.js", "Plotly")), // both set one global
    katex: script("typesetter.js", "svmKatex"),
    ...(isFromAFile ? {} : { plotlyText: async () => (await fetch(asset("plotly.js"))).text() }),
  };
  library("plotlyFlat");
  const start = async (/** @type {string | undefined} */ lost) => {
    if (isFromAFile) await new Promise(() => {});
    if (lost !== undefined) await afterFailure(lost);
    const worker = new Worker(asset("worker.js"), { type: "module" });
    worker.postMessage({ assets: asset(""), sizes: site.sizes, taught: site.taught, version: site.version });
    return worker;
  };
  return new EngineTransport(start, () => showFailure(false));
}

/** Call it after the tab is opened, which has its own words for this. */
export function reportLibraries() {
  const failing = new Set();
  const report = (/** @type {string} */ name, /** @type {boolean} */ isFailing) => {
    if (isFailing) {
      failing.add(name);
      showFailure("A script that draws the page did not load. Check the network.");
      reloadIfRepublished();
    } else if (failing.delete(name)) showFailure(false);
  };
  Object.assign(libraries, { report });
}

/** They come as a script, since a page that is opened from a file may fetch nothing. @param {Still} still */
export async function partsOf({ name }) {
  return unpack(await runScript(addressOf(`${site.stills}/${encodeURIComponent(name)}.js`), "svmStill"));
}

/** The HTML's own pictures stand in the live plots until Plotly has drawn those. @param {() => void} draw */
export function replaceFixed(draw) {
  const isOwn = document.documentElement.classList.contains("svm-own-link");
  const pictures = isOwn ? [] : [...document.querySelectorAll("[data-still]")];
  for (const place of document.querySelectorAll(".svm-fixed")) place.remove();
  document.documentElement.classList.remove("svm-own-link", "svm-own-step");
  draw();
  for (const picture of pictures) {
    const live = document.querySelector(`[data-plot="${picture.getAttribute("data-still")}"]`);
    const drawing = picture.querySelector(".svm-drawing");
    if (!live || !drawing) continue;
    live.querySelector(".svm-legend")?.append(...(picture.querySelector(".svm-legend")?.children ?? []));
    live.querySelector(".svm-stage")?.append(drawing);
    live.addEventListener("svm-drawn", () => drawing.remove(), { once: true });
  }
}

/** For later visits with no network. It needs HTTPS or loopback, and the site works without it. */
export function keepOffline() {
  try {
    navigator.serviceWorker.register(`offline.js?${site.version}`, { updateViaCache: "none" }).catch(() => {});
  } catch {
    // As above.
  }
}
