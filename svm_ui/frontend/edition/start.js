// @ts-check
// Runs before the page is shown, in any browser. It hides a picture that is not the link's own,
// and loads the scripts if the browser can run them.
import { addressOf, reloadIfRepublished, site, STORAGE_KEY } from "./facts.js";
import { stateOf, stepOf } from "./stills.js";

const TOO_OLD = "This picture is still, because this browser is too old for the solver. It needs Chrome 114, Firefox 125, or Safari or iOS 17.";
const NOT_THE_LINK = " It is the page's own example, and not what your link describes.";
const { classList } = document.documentElement;
const isEmbedded = classList.contains("svm-embedded");

function hasWork() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? sessionStorage.getItem("svm-playground") ?? "{}");
    return !isEmbedded && Boolean(kept.work.documents[site.page === "lessons" ? "lesson" : "own"]);
  } catch {
    return false;
  }
}

function obstacle() {
  if (typeof WebAssembly !== "object") return "This picture is still, because the solver needs WebAssembly, which this browser lacks or has turned off.";
  return typeof DecompressionStream === "function" && "popover" in HTMLElement.prototype ? "" : TOO_OLD;
}

/** @param {string} text */
function say(text) {
  const notice = Object.assign(document.createElement("div"), { className: "svm-text svm-notice", textContent: text });
  notice.setAttribute("role", "alert");
  (document.querySelector("main") ?? document.body).prepend(notice);
}

function start() {
  const step = site.page === "lessons" && stepOf(site.list, location.search);
  if (step && stateOf(step.query) !== stateOf(site.query)) return location.replace(`${encodeURIComponent(step.name)}.html${location.search}`);
  const state = stateOf(location.search);
  const isOwn = state ? state !== stateOf(site.query) : hasWork() && !site.name.startsWith("lesson-");
  const why = obstacle();
  classList.add("svm-scripted", why ? "svm-still" : "svm-loading");
  if (why) return document.addEventListener("DOMContentLoaded", () => say(why + (state && isOwn ? NOT_THE_LINK : "")));
  classList.toggle("svm-own-link", isOwn);
  classList.toggle("svm-own-step", isOwn && Boolean(step));
  const src = addressOf(`${site.assets}/${isEmbedded ? "edition-embed.js" : "edition.js"}`);
  document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "script", href: src }));
  document.addEventListener("DOMContentLoaded", () => {
    const script = Object.assign(document.createElement("script"), { src });
    script.addEventListener("error", () => classList.add("svm-failed"));
    document.body.append(script);
  });
  if (location.protocol !== "file:") reloadIfRepublished();
}

start();
