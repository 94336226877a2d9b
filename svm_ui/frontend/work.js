// The user's work: its documents, their undo, and the actions that the server has yet to apply.
const MOST_STEPS = 200;
const MOST_ACTIONS = 500; // in one request

export const placeOf = (page) => (page === "lessons" ? "lesson" : "own");
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Work {
  documents = {};
  past = { own: [], lesson: [] };
  future = { own: [], lesson: [] };
  queue = []; // actions, and between them { travel: "undo" or "redo" }

  // The actions that can go now. They stay in the queue until they are answered.
  begin() {
    while (this.queue[0]?.travel) this.travel(this.queue.shift());
    const end = this.queue.findIndex((item) => item.travel || item.isLoading);
    return this.queue.slice(0, Math.min(end < 0 ? Infinity : end, MOST_ACTIONS));
  }

  finish(actions, { steps, work }) {
    this.queue.splice(0, actions.length);
    for (const step of steps) {
      for (const place of Object.keys(this.past)) {
        const before = this.documents[place];
        if (!before || isSame(before, step[place])) continue;
        this.past[place] = [...this.past[place], before].slice(-MOST_STEPS);
        this.future[place] = [];
      }
      this.documents = step;
    }
    this.documents = work;
    for (const action of actions) if (action.do === "forget_file") this.forget(action.digest);
  }

  travel({ travel, page }) {
    const place = placeOf(page);
    const [source, sink] = travel === "undo" ? [this.past, this.future] : [this.future, this.past];
    if (!source[place].length) return;
    sink[place].push(this.documents[place]);
    this.documents = { ...this.documents, [place]: source[place].pop() };
  }

  canTravel(travel, page) {
    return travel === "undo" ? this.past[placeOf(page)].length + this.queue.length > 0 : this.future[placeOf(page)].length > 0;
  }

  forget(digest) {
    for (const steps of [this.past, this.future]) {
      for (const place in steps) steps[place] = steps[place].filter((step) => !JSON.stringify(step).includes(digest));
    }
  }
}
