// @ts-check
// Pages that were solved when the site was built, to show until the solver has loaded.
/** @import { Work } from "../host/work.js" */
import { placeOf } from "../host/work.js";

/** The first of a page's stills is its default. @typedef {{ query: string, main: any, sidebar: any }} Still */

/** The same for two links to one state. @param {string} query */
function stateOf(query) {
  const names = new URLSearchParams(query);
  names.delete("v");
  if (names.has("lesson") && !names.has("step")) names.set("step", "1");
  names.sort();
  return String(names);
}

/**
 * The still that shows just what the solver will, if there is one.
 * @param {Still[]} stills @param {string} page @param {string} query @param {Work} work
 */
export function stillFor(stills, page, query, work) {
  if (work.queue.some((action) => action.do !== "open_link")) return undefined;
  if (stateOf(query)) return stills.find((still) => stateOf(still.query) === stateOf(query));
  const isLinked = work.queue.some((action) => stateOf(action.query) && placeOf(action.page) === placeOf(page));
  return isLinked || work.documents[placeOf(page)] ? undefined : stills[0];
}
