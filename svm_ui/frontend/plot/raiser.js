// Raises a 3D figure from the flat input plane to its lifted shape, with no trip to the server.
import { button, element } from "../dom.js";
import { library } from "../libraries.js";

const SECONDS = 2.4;

export class Raiser {
  constructor(figure, { rises }) {
    this.figure = figure;
    this.range = element("input", { type: "range", min: 0, max: 1, step: 0.01, value: 1, ariaLabel: "Flat to lifted" });
    this.range.oninput = () => {
      cancelAnimationFrame(this.frame);
      this.isRising = false;
      figure.redraw();
    };
    figure.bar.append(button("▶ Raise the points", () => this.play()), "flat", this.range, "lifted");
    if (rises && !matchMedia("(prefers-reduced-motion)").matches) library("plotly").then(() => this.play());
  }

  play() {
    cancelAnimationFrame(this.frame);
    const start = performance.now();
    const step = () => {
      const time = Math.min(1, Math.max(0, (performance.now() - start) / 1000 - 0.5) / SECONDS);
      this.range.value = time * time * (3 - 2 * time);
      this.isRising = time < 1;
      this.figure.redraw();
      if (time < 1) this.frame = requestAnimationFrame(step);
    };
    step();
  }

  adjust(figure) {
    const raised = Number(this.range.value);
    if (raised === 1) return;
    const blend = (from, to) =>
      Array.isArray(to) ? to.map((item, i) => blend(from[i], item)) : to === null ? null : from + raised * (to - from);
    figure.data.forEach((trace, index) => {
      const flat = figure.flat[index];
      // Planes and axes are true of the lifted points only, so they wait for them.
      if (!flat) trace.visible = false;
      else for (const axis of "xyz") trace[axis] = blend(flat[axis], trace[axis]);
    });
    for (const axis of ["xaxis", "yaxis", "zaxis"]) {
      Object.assign(figure.layout.scene[axis], { showticklabels: false, title: { text: "" } });
    }
  }

  dispose() {
    cancelAnimationFrame(this.frame);
  }
}
