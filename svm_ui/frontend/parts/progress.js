// @ts-check
// The steps that a student has done, kept on their device. docs/formats.md has the form.

const VERSION = 2;

/** By key, what storage would not take. It lasts as long as the page. @type {Map<string, string[]>} */
const unstored = new Map();

/** @param {string} key @param {number} version @returns {string[]} */
function read(key, version) {
  try {
    const kept = JSON.parse(localStorage.getItem(key) ?? "null");
    return kept?.version === version && Array.isArray(kept.done) ? kept.done : [];
  } catch {
    return [];
  }
}

export class Progress {
  /** Courses on one host differ in their folder. @param {string} path Of the page. */
  constructor(path = location.pathname) {
    this.key = `svm-playground progress ${path.replace(/[^/]*$/, "")}`;
  }

  /** Version 1 had a key for each title that the course had. */
  get #olderKeys() {
    try {
      return Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? "").filter((key) => key.startsWith(`${this.key} `));
    } catch {
      return [];
    }
  }

  /** The marks of the steps, with the latest last. It is read afresh, since another tab may have added some. @returns {string[]} */
  get done() {
    return unstored.get(this.key) ?? [...new Set([...this.#olderKeys.flatMap((key) => read(key, 1)), ...read(this.key, VERSION)])];
  }

  /** @param {string} mark */
  add(mark) {
    this.#write([...this.done.filter((each) => each !== mark), mark]);
  }

  /** Another course may have been taught from this folder, and keeps its ticks. @param {string[]} marks */
  clear(marks) {
    this.#write(this.done.filter((each) => !marks.includes(among(marks, each))));
  }

  /** @param {string[]} done */
  #write(done) {
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, done }));
      for (const key of this.#olderKeys) localStorage.removeItem(key);
      unstored.delete(this.key);
    } catch {
      unstored.set(this.key, done);
    }
  }
}

/** A step that has moved to another lesson is known by its title, if no other has it. @param {string[]} marks @param {string} done */
export function among(marks, done) {
  const titleOf = (/** @type {string} */ mark) => mark.split("/").slice(2).join("/");
  const namesakes = marks.filter((mark) => titleOf(mark) === titleOf(done));
  return namesakes.length === 1 ? namesakes[0] : done;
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
