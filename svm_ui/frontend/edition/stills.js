// @ts-check
// Finds the page that was solved when the site was built, to show until the solver has loaded.
/** @import { Work } from "../host/work.js" */

/** The first of a page's stills is its default. Its file is `name`.html. @typedef {{ name: string, page: string, query: string }} Still */

const CONTENTS = ".contents"; // as in lessons/catalogue.py
const TRACKERS = /^(utm_|fbclid|gclid)/;

/** The same for two links to one state. @param {string} query */
export function stateOf(query) {
  const names = new URLSearchParams(query);
  // Only the solver can convert a version 1 link to this lesson: see settings/old_forms.py.
  const version = names.get("v") ?? (names.has("step") ? "1" : "2");
  if (version === "1" && names.get("lesson") === "circles") return "an older link";
  for (const name of [...names.keys()]) if (name === "v" || TRACKERS.test(name)) names.delete(name);
  if (names.has("lesson") && !names.has("step")) names.set("step", "1");
  names.sort();
  return String(names);
}

/** The still of the step that a link names, whatever else the link changes. @param {Still[]} stills @param {string} query */
export function stepOf(stills, query) {
  const placeIn = (/** @type {string} */ link) => ["lesson", "step"].map((name) => new URLSearchParams(stateOf(link)).get(name)).join();
  return stills.find((still) => still.name.startsWith("lesson-") && placeIn(still.query) === placeIn(query));
}

/**
 * The still that shows just what the solver will, if there is one.
 * @param {Still[]} every @param {string} page @param {string} query @param {Work} work
 */
export function stillFor(every, page, query, work) {
  const stills = every.filter((still) => still.page === page);
  const find = (/** @type {string} */ link) => stills.find((still) => stateOf(still.query) === stateOf(link));
  const actions = work.queue.filter((action) => (action.page === "lessons") === (page === "lessons"));
  const isChanged = work.documents[page === "lessons" ? "lesson" : "own"] || actions.some((action) => action.do === "open_link" && stateOf(action.query));
  let shown = stateOf(query) ? find(query) : isChanged ? undefined : stills[0];
  // The steps of the lessons are listed in order, so they can be turned before the solver has come.
  const steps = stills.filter(({ name, query }) => name.startsWith("lesson-") && new URLSearchParams(query).get("lesson") !== CONTENTS);
  for (const action of actions) {
    const at = steps.findIndex((step) => step.query === shown?.query);
    if (action.do === "turn_step") shown = at < 0 ? undefined : steps[Math.max(0, at + action.by)];
    else if (action.do === "go_to_step") shown = shown && find(withStep(shown.query, action));
    else if (!["open_link", "arrive"].includes(action.do)) return undefined;
  }
  return shown;
}

/** @param {string} query @param {Record<string, any>} place */
function withStep(query, { value, step }) {
  const names = new URLSearchParams(query);
  names.set("lesson", value);
  names.set("step", step);
  return String(names);
}
