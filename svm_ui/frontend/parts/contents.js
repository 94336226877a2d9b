// @ts-check
// A course's lessons and steps, with what this device has done of them.
import { button, element } from "../dom.js";
import { among, nextStep, Progress } from "./progress.js";
import { proseNode } from "./text.js";

/** @import { Action, PartHost } from "../host/interface.js" */
/** @import { Part } from "./render.js" */
/** @typedef {{ title: Part, way: Action | string, mark: string }} Stop */
/** @typedef {{ title: string, stops: Stop[], mistake: string, assumes: string, level: string }} Chapter */

export class Contents {
  node = element("div", { className: "svm-contents" });
  listening = new AbortController();
  course = "";
  /** @type {Chapter[]} */
  chapters = [];
  drawn = "";

  /** @param {PartHost} host */
  constructor(host) {
    this.host = host;
    // Back may bring this page out of the browser's memory, and another tab may do a step.
    for (const name of ["pageshow", "storage"]) window.addEventListener(name, () => this.draw(), { signal: this.listening.signal });
  }

  /** @param {Part} part */
  update({ course, chapters }) {
    Object.assign(this, { course, chapters });
    this.draw();
  }

  get marks() {
    return this.chapters.flatMap(({ stops }) => stops.map(({ mark }) => mark)).filter(Boolean);
  }

  draw() {
    const { marks } = this;
    const done = new Progress().done.map((mark) => among(marks, mark));
    const drawn = JSON.stringify([this.course, this.chapters, done]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    const chapters = element("div", { className: "svm-chapters" }, ...this.chapters.flatMap((chapter) => [...(chapter.level ? [element("p", { className: "svm-level" }, chapter.level)] : []), this.chapter(chapter, done)]));
    this.node.replaceChildren(element("h1", {}, this.course), this.summary(done), chapters);
  }

  /** @param {string[]} done */
  summary(done) {
    const steps = this.chapters.flatMap(({ stops }) => stops).filter(({ mark }) => mark);
    const bar = element("div", { className: "svm-group svm-bar" });
    if (!steps.length) return bar;
    const count = steps.filter(({ mark }) => done.includes(mark)).length;
    const next = nextStep(steps.map(({ mark }) => mark), done);
    const words = next < 0 ? "Start again" : count ? "Continue" : "Start";
    bar.append(this.opener(steps[Math.max(next, 0)], "svm-button svm-primary", words));
    bar.append(`${count} of ${steps.length} ${steps.length > 1 ? "steps" : "step"} done on this device`);
    if (count) bar.append(button("Clear my progress", () => this.clear(), { className: "svm-button svm-quiet" }));
    return bar;
  }

  clear() {
    if (!confirm("Forget which steps of this course you have done?")) return;
    new Progress().clear(this.marks);
    this.draw();
    /** @type {HTMLElement | null} */ (this.node.querySelector(".svm-primary"))?.focus();
  }

  /** @param {Chapter} chapter @param {string[]} done */
  chapter({ title, stops, mistake, assumes }, done) {
    const items = stops.map((stop) => {
      const tick = done.includes(stop.mark) ? [element("span", { className: "svm-done", role: "img", ariaLabel: "done" }, "✓")] : [];
      return element("li", {}, this.opener(stop, "svm-stop", proseNode(stop.title), ...tick));
    });
    return element("section", {}, element("h2", {}, title), assumes && element("div", { className: "svm-caption" }, `Assumes ${assumes}`), mistake ? element("div", { className: "svm-notice" }, mistake) : element("ol", { className: "svm-stops" }, ...items));
  }

  /** @param {Stop} stop @param {string} className @param {(Node | string)[]} words */
  opener({ way }, className, ...words) {
    const node = typeof way === "string" ? element("a", { className, href: way }) : button("", () => this.host.send(way), { className });
    node.append(...words);
    return node;
  }

  dispose() {
    this.listening.abort();
  }
}
