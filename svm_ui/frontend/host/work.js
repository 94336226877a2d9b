// @ts-check
// The user's work: its documents, their undo, and the actions that are still to be applied.
/** @import { Action, Answer, Documents } from "./interface.js" */

import { withoutFile } from "./forgetting.js";

/** @typedef {Documents[string]} Document */

const MOST_STEPS = 200;
const MOST_ACTIONS = 500; // in one request

export const placeOf = (/** @type {string} */ page) => (page === "lessons" ? "lesson" : "own");
const isSame = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) === JSON.stringify(b);

/** Going to another step or tab of the editor is no edit. @param {Document} before @param {Document} after */
function isMoveInTheEditor(before, after) {
  const hasMoved = before.opening !== after?.opening || before.editor !== after?.editor;
  return Boolean(before.editor ?? after?.editor) && hasMoved && isSame(before.course?.course, after?.course?.course);
}

export class Work {
  /** @type {Documents} */
  documents = {};
  /** @type {Record<string, object[]>} */
  past = { own: [], lesson: [] };
  /** @type {Record<string, object[]>} */
  future = { own: [], lesson: [] };
  /** Actions, and between them { travel: "undo" or "redo" }. An upload `isLoading` until its file is sent. @type {Action[]} */
  queue = [];
  /** The `typing` of the last action applied. Keystrokes that share one are one step of undo. */
  #typing = "";

  /** A keystroke's action holds the box's whole text, so it replaces the one before. @param {Action} item */
  add(item) {
    if (item.typing && item.typing === this.queue.at(-1)?.typing) this.queue.pop();
    this.queue.push(item);
  }

  get canBegin() {
    return this.queue.length > 0 && !this.queue[0].isLoading;
  }

  /** The actions that can go now. They stay in the queue until they are answered. */
  begin() {
    while (this.queue[0]?.travel) this.travel(this.queue.splice(0, 1)[0]);
    const end = this.queue.findIndex((item) => item.travel || item.isLoading);
    return this.queue.slice(0, Math.min(end < 0 ? Infinity : end, MOST_ACTIONS));
  }

  /** @param {Action[]} actions @param {Answer} answer */
  finish(actions, { steps, work }) {
    this.drop(actions);
    const continued = actions[0]?.typing === this.#typing ? steps[0] : null;
    if (actions.length) this.#typing = actions.at(-1)?.typing ?? "";
    for (const step of steps) {
      for (const place of Object.keys(this.past)) {
        const before = this.documents[place];
        if (!before || isSame(before, step[place]) || isMoveInTheEditor(before, step[place])) continue;
        if (step !== continued) this.past[place] = [...this.past[place], before].slice(-MOST_STEPS);
        this.future[place] = [];
      }
      this.documents = step;
    }
    this.documents = work;
    for (const action of actions) if (action.do === "forget_file") this.forget(action.digest);
  }

  /** @param {Action[]} actions */
  drop(actions) {
    this.queue = this.queue.filter((item) => !actions.includes(item));
  }

  /** @param {Action} item */
  travel({ travel, page }) {
    const place = placeOf(page);
    const [source, sink] = travel === "undo" ? [this.past, this.future] : [this.future, this.past];
    const document = source[place].pop();
    if (!document) return;
    this.#typing = "";
    sink[place].push(this.documents[place]);
    this.documents = { ...this.documents, [place]: document };
  }

  /** @param {"undo" | "redo"} travel @param {string} page */
  canTravel(travel, page) {
    return travel === "undo" ? this.past[placeOf(page)].length + this.queue.length > 0 : this.future[placeOf(page)].length > 0;
  }

  /** Takes this file out of every step of undo, except where a course still uses it. @param {string} digest */
  forget(digest) {
    for (const place of Object.keys(this.past).filter((each) => !JSON.stringify(this.documents[each]?.course ?? "").includes(digest))) {
      for (const steps of [this.past, this.future]) {
        const kept = steps[place].flatMap((step) => withoutFile(step, digest) ?? []);
        steps[place] = kept.filter((step, at) => !isSame(step, kept[at + 1] ?? this.documents[place]));
      }
    }
  }
}
