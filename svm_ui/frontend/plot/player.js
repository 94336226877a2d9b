// @ts-check
// Plays or steps through a figure's frames, with no trip to the server.
import { button, element } from "../dom.js";

/** @import { Plot } from "./figure.js" */
/** @import { Figure, Trace } from "./looks.js" */
/** @typedef {{ caption: string, traces: Trace[] }} Frame */
/** @typedef {{ name: "player", frames: (Frame | null)[], start: number, milliseconds: number }} Film */

const PHONE = matchMedia("(max-width: 640px)"); // as in plot.css

export class Player {
  /** @type {number | undefined} The frame that the server last opened at. */
  start;

  /** @param {Plot} figure */
  constructor(figure) {
    this.figure = figure;
    this.range = element("input", { type: "range", min: 0, step: 1 });
    this.caption = element("span", { className: "svm-frame-caption", role: "status" });
    this.toggle = button("▶ Play", () => (this.timer ? this.stop() : this.play()));
    const step = (/** @type {number} */ by) => () => {
      this.stop();
      this.go(Number(this.range.value) + by);
    };
    this.range.addEventListener("input", step(0));
    const [back, forth] = [button("‹", step(-1), { ariaLabel: "Step back" }), button("›", step(1), { ariaLabel: "Step forward" })];
    figure.bar.append(this.toggle, back, forth, this.range, this.caption);
  }

  get film() {
    return /** @type {Film} */ (this.figure.data.tool);
  }

  get isFleeting() {
    return Boolean(this.timer);
  }

  play() {
    if (this.range.value === this.range.max) this.go(0);
    this.toggle.textContent = "❚❚ Pause";
    this.timer = setInterval(() => {
      if (this.range.value === this.range.max) this.stop();
      else if (!this.figure.isStale) this.go(Number(this.range.value) + 1);
    }, this.film.milliseconds);
  }

  stop() {
    clearInterval(this.timer);
    this.timer = undefined;
    this.toggle.textContent = "▶ Play";
    this.figure.redraw(); // in full, since hovering knows nothing of patched frames
  }

  /** @param {number} position */
  go(position) {
    this.range.value = String(position);
    this.figure.redraw();
  }

  /**
   * A frame's traces go on top of the figure's own.
   * @param {Figure} figure @param {(traces: Trace[]) => Trace[]} decode
   */
  adjust(figure, decode) {
    const { frames, start } = this.film;
    if (!this.figure.host.isHolding) this.range.max = String(frames.length - 1);
    this.range.ariaLabel = this.figure.data.description;
    if (start !== this.start) this.range.value = String(start);
    this.start = start;
    const frame = frames[Number(this.range.value)] ?? /** @type {Frame} */ (frames[start]);
    this.caption.textContent = frame.caption;
    figure.data.push(...decode(frame.traces));
    /** @type {Record<string, number[]> | undefined} */
    const stacked = figure.layout.meta?.stacked;
    this.figure.node.classList.toggle("svm-stacks", Boolean(stacked));
    if (!stacked || !PHONE.matches) return;
    for (const [axis, domain] of Object.entries(stacked)) figure.layout[axis].domain = domain;
  }

  dispose() {
    clearInterval(this.timer);
  }
}
