// @ts-check
// The image of the row under the pointer, or else of the selected one, which serves keys and fingers.
import { element } from "../dom.js";
import { Cutter } from "../parts/images.js";

/** @import { Plot } from "./figure.js" */

const SIDE = 80; // pixels, as in images.css
const LEAST_GAP = 22; // from the point, which may have a ring

export class Preview {
  cutter = new Cutter();
  canvas = element("canvas", { className: "svm-preview", hidden: true });

  /** Call once Plotly has drawn. @param {Plot} figure */
  constructor(figure) {
    this.figure = figure;
    figure.stage.append(this.canvas);
    figure.plot.on("plotly_hover", (/** @type {{ points: any[] }} */ { points: [point] }) => this.show(point));
    figure.plot.on("plotly_unhover", () => this.rest());
    figure.on(figure.plot, "svm-moved", () => this.rest());
  }

  /** @param {{ customdata?: number[], x: number, y: number }} point Its id comes first in `customdata`. */
  show({ customdata: [id] = [], x, y }) {
    const { data, plot, stage } = this.figure;
    this.canvas.hidden = !data.images?.ids.includes(id);
    if (this.canvas.hidden || !data.images) return;
    const { xaxis, yaxis } = plot._fullLayout;
    const [across, down] = [xaxis._offset + xaxis.l2p(x), yaxis._offset + yaxis.l2p(y)];
    const left = Math.max(0, Math.min(stage.clientWidth - SIDE, across - SIDE / 2));
    const label = plot.querySelector(".hovertext")?.getBoundingClientRect();
    const gap = Math.max(LEAST_GAP, (label?.height ?? 0) / 2 + 5);
    const top = down < SIDE + gap ? down + gap : down - gap - SIDE;
    this.cutter.paint(this.canvas, data.images, id);
    this.canvas.style.translate = `${left}px ${top}px`;
  }

  rest() {
    const ring = this.figure.data.figure.data.find(({ meta }) => meta === "selected");
    this.show({ customdata: ring?.customdata?.[0], x: ring?.x[0], y: ring?.y[0] });
  }
}
