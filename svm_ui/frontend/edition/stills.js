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
  const place = placeOf(page);
  const indexOf = (/** @type {string} */ link) => stills.findIndex((still) => stateOf(still.query) === stateOf(link));
  const actions = work.queue.filter((action) => placeOf(action.page) === place);
  const isChanged = work.documents[place] || actions.some((action) => action.do === "open_link" && stateOf(action.query));
  let index = stateOf(query) ? indexOf(query) : isChanged ? -1 : 0;
  // The steps of the lessons are stored in order, so they can be turned before the solver has come.
  for (const action of actions) {
    if (index < 0 || action.do === "open_link") continue;
    if (action.do === "turn_step") index += action.by;
    else if (action.do === "go_to_step") index = indexOf(withStep(stills[index]?.query ?? "", action));
    else return undefined;
  }
  return stills[index];
}

/** @param {string} query @param {Record<string, any>} place */
function withStep(query, { value, step }) {
  return String(new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(query)), lesson: value, step }));
}
