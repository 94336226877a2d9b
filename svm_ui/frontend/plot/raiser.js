// @ts-check
// Raises a figure from the flat inputs to their lifted shape, with no trip to the server.
import { button, element } from "../dom.js";

/** @import { Plot } from "./figure.js" */
/** @import { Figure } from "./looks.js" */
/** @typedef {number | null | unknown[]} Coordinates A trace's, along one axis. Null is a gap. */

const SECONDS = 2.4;

/** @param {Coordinates} from @param {Coordinates} to @param {number} share @returns {Coordinates} */
function blend(from, to, share) {
  if (Array.isArray(to)) return /** @type {Coordinates[]} */ (to).map((item, i) => blend(/** @type {Coordinates[]} */ (from)[i], item, share));
  return to === null ? null : Number(from) + share * (to - Number(from));
}

export class Raiser {
  frame = 0;
  isRising = false;

  /** @param {Plot} figure @param {{ rises: boolean }} tool */
  constructor(figure, { rises }) {
    this.figure = figure;
    this.range = element("input", { type: "range", min: "0", max: "1", step: "0.01", value: "1", ariaLabel: "Flat to lifted" });
    this.range.addEventListener("input", () => {
      cancelAnimationFrame(this.frame);
      this.isRising = false;
      figure.redraw();
    });
    figure.bar.append(button("▶ Raise the points", () => this.play()), "flat", this.range, "lifted");
    if (!rises || matchMedia("(prefers-reduced-motion)").matches) return;
    [this.range.value, this.isRising] = ["0", true];
    figure.plot.addEventListener("svm-drawn", () => this.play(), { once: true });
  }

  play() {
    cancelAnimationFrame(this.frame);
    const start = performance.now();
    const step = () => {
      const time = Math.min(1, Math.max(0, (performance.now() - start) / 1000 - 0.5) / SECONDS);
      this.range.value = String(time * time * (3 - 2 * time));
      this.isRising = time < 1;
      this.figure.redraw();
      if (time < 1) this.frame = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {Figure & { flat?: (Record<string, Coordinates> | null)[] }} figure `flat` has where each trace starts. */
  adjust({ data, layout, flat }) {
    const raised = Number(this.range.value);
    if (raised === 1) return;
    data.forEach((trace, index) => {
      const start = flat?.[index];
      // Planes, shading and axes are true of the lifted points only, so they wait for them.
      if (!start) trace.visible = false;
      else for (const axis in start) trace[axis] = blend(start[axis], trace[axis], raised);
    });
    layout.images = [];
    const axes = layout.scene ?? layout;
    for (const name of ["xaxis", "yaxis", "zaxis"]) {
      if (axes[name]) Object.assign(axes[name], { showticklabels: false, title: { text: "" } });
    }
  }

  dispose() {
    cancelAnimationFrame(this.frame);
  }
}
