// @ts-check
// Keeps the course being written on the device, and offers it at the next visit. docs/formats.md has the form.
/** @import { Host } from "../host/host.js" */
/** @import { Files } from "./files.js" */
import { button, element } from "../dom.js";
import { inStore } from "./store.js";

/** @typedef {{ version: number, at: number, revision: string, course: any }} Draft */

const VERSION = 1;
const MOST_OFFERED = 3;
const unique = () => Math.random().toString(36).slice(2);

/** @param {any} course @returns {string[]} */
const digestsIn = (course) => (course.course.files ?? []).map((/** @type {string[]} */ [, digest]) => digest);

/** @param {string} name @returns {Draft | null} */
const read = (name) => JSON.parse(localStorage.getItem(name) ?? "null");

/** @param {string} name */
async function forget(name) {
  localStorage.removeItem(name);
  await inStore((store) => store.delete(name));
}

export class Drafts {
  #written = "";
  #filesWritten = "";

  /** @param {string} key Of the site's work. @param {Host} host @param {Files} files */
  constructor(key, host, files) {
    this.prefix = `${key} draft `;
    this.host = host;
    this.files = files;
  }

  /** The name of this tab's draft, and the revision that this tab wrote. @returns {string[]} */
  get #own() {
    return JSON.parse(sessionStorage.getItem(this.prefix) ?? "[]");
  }

  get #course() {
    const { course } = this.host.work.documents.lesson ?? {};
    return course?.course.lessons.some((/** @type {{ steps: unknown[] }} */ { steps }) => steps.length) ? course : undefined;
  }

  /** False if storage is blocked or full. A draft that another tab has changed is left to that tab. */
  keepText() {
    const [course, text] = [this.#course, JSON.stringify(this.#course?.course ?? null)];
    try {
      const [name, revision] = this.#own;
      const kept = name && read(name);
      const isOwn = Boolean(kept) && /** @type {Draft} */ (kept).revision === revision;
      if (text === this.#written || this.host.work.queue.length || (kept && JSON.stringify(kept.course.course) === text)) return true;
      if (course) {
        const own = [isOwn ? name : this.prefix + unique(), unique()];
        localStorage.setItem(own[0], JSON.stringify({ version: VERSION, at: Date.now(), revision: own[1], course }));
        sessionStorage.setItem(this.prefix, JSON.stringify(own));
      } else if (isOwn) forget(name);
      this.#written = text;
      return true;
    } catch {
      return !course;
    }
  }

  /** Call it once the tab has stored its own copies. */
  async keepFiles() {
    if (!this.#course || !this.keepText()) return;
    const [[name], digests] = [this.#own, digestsIn(this.#course)];
    const sealed = digests.map((digest) => this.files.sealed(digest));
    if (!name || !read(name) || sealed.includes(undefined) || this.#filesWritten === name + digests) return;
    // In the order of the course's files, since a digest is the key to its file.
    if (await inStore((store) => store.put(sealed, name))) this.#filesWritten = name + digests;
  }

  offer() {
    try {
      const names = this.#course ? [] : Object.keys(localStorage).filter((name) => name.startsWith(this.prefix) && read(name)?.version === VERSION);
      const newest = names.sort((a, b) => Number(read(b)?.at) - Number(read(a)?.at)).slice(0, MOST_OFFERED);
      const card = element("section", { className: "svm-drafts", ariaLabel: "Courses kept on this device" });
      card.append(button("×", () => card.remove(), { className: "svm-close", ariaLabel: "Not now" }), ...newest.map((name) => this.#row(name, card)));
      if (newest.length) document.body.append(card);
    } catch {
      // Storage is blocked, so it holds no draft.
    }
  }

  /** @param {string} name @param {HTMLElement} card */
  #row(name, card) {
    const { course, at } = /** @type {Draft} */ (read(name));
    const resume = async () => {
      card.remove();
      const [draft, sealed] = [read(name), await inStore((store) => store.get(name))];
      if (!draft) return;
      digestsIn(draft.course).forEach((digest, index) => sealed?.[index] && this.files.adopt(digest, sealed[index]));
      sessionStorage.setItem(this.prefix, JSON.stringify([name, draft.revision]));
      this.host.send({ do: "resume_course", value: draft.course });
    };
    const drop = async () => {
      if (!confirm(`Delete “${course.course.title}” and its files from this device?`)) return;
      await forget(name);
      row.remove();
      if (!card.querySelector("p")) card.remove();
    };
    const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const row = element("p", {}, `This device keeps the course “${course.course.title}”, from ${when}. `, button("Go on writing", resume), button("Forget it", drop));
    return row;
  }
}
