// @ts-check
// Tells a screen reader the result of an action.
import { element, write } from "./dom.js";

/** @type {HTMLElement | undefined} */
let region;

/** A region must be on the page before its words change, so call this first with none. @param {string} [text] */
export function announce(text) {
  region ??= element("div", { className: "svm-announcement", ariaLive: "polite", style: "position:fixed;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)" });
  if (!region.isConnected) document.body.append(region);
  write(region, text ?? "");
}
