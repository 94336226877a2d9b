// @ts-check
// The steps that a student has done, kept on their device. docs/formats.md has the form.

const VERSION = 1;

/** By key, what storage would not take. It lasts as long as the page. @type {Map<string, string[]>} */
const unstored = new Map();

export class Progress {
  /** Courses on one host differ in their folder or their title. @param {string} title @param {string} path Of the page. */
  constructor(title, path = location.pathname) {
    this.key = `svm-playground progress ${path.replace(/[^/]*$/, "")} ${title}`;
  }

  /** The marks of the steps, with the latest last. It is read afresh, since another tab may have added some. @returns {string[]} */
  get done() {
    try {
      const kept = JSON.parse(localStorage.getItem(this.key) ?? "null");
      return unstored.get(this.key) ?? (kept?.version === VERSION && Array.isArray(kept.done) ? kept.done : []);
    } catch {
      return unstored.get(this.key) ?? [];
    }
  }

  /** @param {string} mark */
  add(mark) {
    const done = [...this.done.filter((each) => each !== mark), mark];
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, done }));
      unstored.delete(this.key);
    } catch {
      unstored.set(this.key, done);
    }
  }

  clear() {
    unstored.delete(this.key);
    try {
      localStorage.removeItem(this.key);
    } catch {
      // Storage is blocked, so it holds nothing.
    }
  }
}

/**
 * The place among `marks` of the step to do next, or -1 if all are done. Skipped steps come last.
 * @param {string[]} marks @param {string[]} done
 */
export function nextStep(marks, done) {
  const latest = marks.indexOf(done.filter((mark) => marks.includes(mark)).at(-1) ?? "");
  const left = marks.flatMap((mark, index) => (done.includes(mark) ? [] : [index]));
  return left.find((index) => index > latest) ?? left[0] ?? -1;
}
