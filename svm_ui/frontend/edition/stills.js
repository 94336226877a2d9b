// @ts-check
// Pages that were solved when the site was built, to show until the solver has loaded.
/** @import { Work } from "../host/work.js" */
import { placeOf } from "../host/work.js";

/** The first of a page's stills is its default. @typedef {{ query: string, main: any, sidebar: any }} Still */

const CONTENTS = ".contents"; // as in lessons/catalogue.py

/** The same for two links to one state. @param {string} query */
function stateOf(query) {
  const names = new URLSearchParams(query);
  // Only the solver can convert a version 1 link to this lesson: see settings/old_forms.py.
  const version = names.get("v") ?? (names.has("step") ? "1" : "2");
  if (version === "1" && names.get("lesson") === "circles") return "an older link";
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
  const opened = stateOf(query) ? indexOf(query) : isChanged ? -1 : 0;
  if (opened < 0) return undefined;
  // The steps of the lessons are stored in order, so they can be turned before the solver has come.
  const steps = stills.filter((still) => new URLSearchParams(still.query).get("lesson") !== CONTENTS);
  /** @type {Still | undefined} */
  let shown = stills[opened];
  let at = steps.indexOf(shown);
  for (const action of actions) {
    if (action.do === "turn_step" && at >= 0) {
      at = Math.max(0, at + action.by);
      shown = steps[at];
    } else if (action.do === "go_to_step") {
      shown = stills[indexOf(withStep(stills[opened].query, action))];
      at = steps.indexOf(shown);
    } else if (!["open_link", "arrive"].includes(action.do)) return undefined;
  }
  return shown;
}

/** @param {string} query @param {Record<string, any>} place */
function withStep(query, { value, step }) {
  return String(new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(query)), lesson: value, step }));
}
