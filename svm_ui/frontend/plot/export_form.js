// @ts-check
// The choices under “Save figure”.
import { element, write } from "../dom.js";
import { SIZES } from "./paper.js";
/** @import { Plot } from "./figure.js" */

const AS_SEEN = "As on screen";
const ONE_FIT = "This fit alone";

/** @param {string} label @param {HTMLElement} control */
const field = (label, control) => element("label", {}, element("span", { className: "svm-label" }, label), control);
/** @param {string[]} titles */
const optionsOf = (titles) => titles.map((title) => element("option", { value: title }, title));
const box = () => element("input", { type: "text", autocomplete: "off", maxLength: 300 });

/** Plotly would render tags. @param {string} text */
export const asText = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("$", "&#36;");

export class ExportForm {
  node = element("div", { className: "svm-export" });
  size = element("select", {}, ...optionsOf([AS_SEEN, ...Object.keys(SIZES)]));
  title = box();
  labels = [box(), box()];
  over = element("select");
  values = box();
  problem = element("div", { className: "svm-remark", role: "status" });

  /** @param {Plot} figure @param {boolean} is3d */
  constructor(figure, is3d) {
    this.figure = figure;
    const axes = is3d ? [] : [field("Label across", this.labels[0]), field("Label up", this.labels[1])];
    this.gridFields = [field("A grid of fits, over", this.over), field("Up to nine values", this.values)];
    this.fields = [field("Size", this.size), field("Title", this.title), ...axes, ...this.gridFields, this.problem];
    this.over.addEventListener("change", () => {
      this.values.value = figure.data.grids?.values[this.over.value] ?? "";
      write(this.problem, "");
      this.refresh();
    });
  }

  get isGrid() {
    return Boolean(this.figure.data.grids) && this.over.value !== ONE_FIT;
  }

  /** Follows the figure, whose axes and notation may have changed. */
  refresh() {
    if (!this.node.firstChild) this.node.append(...this.fields); // few plots are ever saved
    const { grids, figure } = this.figure.data;
    const titles = [ONE_FIT, ...Object.keys(grids?.values ?? {})];
    if (String(titles) !== String([...this.over.options].map(({ value }) => value))) this.over.replaceChildren(...optionsOf(titles));
    this.gridFields[0].hidden = !grids;
    this.gridFields[1].hidden = !this.isGrid;
    ["xaxis", "yaxis"].forEach((name, at) => {
      this.labels[at].placeholder = new DOMParser().parseFromString(figure.layout[name]?.title?.text ?? "", "text/html").body.textContent ?? "";
    });
  }
}
