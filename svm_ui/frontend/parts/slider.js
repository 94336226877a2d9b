// @ts-check
// A slider that the picture follows while it is held, with a box to type its value in.
import { element, write } from "../dom.js";
import { numberText, typedNumber } from "./numerals.js";

/** @import { PartHost } from "../host/interface.js" */
/** @import { Part } from "./render.js" */

const SLIDING_KEYS = /^(Arrow|Page|Home$|End$)/;

export class Slider {
  isHeld = false;
  isKeyDown = false;
  isTyping = false;
  shown = ""; // the part that is drawn, as JSON, until the user changes what is drawn

  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.host = host;
    this.part = part;
    this.aside = element("span", { className: "svm-aside" });
    this.box = element("input", { type: "text", inputMode: "decimal", autocomplete: "off", ariaLabel: `${part.label}, typed` });
    this.range = element("input", { type: "range", ariaLabel: part.label });
    this.problem = element("div", { className: "svm-problem", role: "alert" });
    this.ends = element("div", { className: "svm-ends" }, ...part.ends.map(() => element("span")));
    const head = element("div", { className: "svm-slider-head" }, element("span", {}, part.label), this.aside, this.box);
    this.node = element("div", { className: "svm-slider" }, head, this.range, this.ends, this.problem);
    this.node.addEventListener("input", () => (this.shown = ""));

    this.range.addEventListener("input", () => this.slide(true));
    this.range.addEventListener("keydown", ({ key }) => (this.isKeyDown ||= SLIDING_KEYS.test(key)));
    // A held key fires a change each time it repeats, and is still one gesture.
    this.range.addEventListener("change", () => this.isKeyDown || this.release());
    // A slider released where it was grabbed fires no change.
    for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) this.range.addEventListener(name, () => this.release());

    this.box.addEventListener("input", () => (this.isTyping = true));
    this.box.addEventListener("change", () => this.type());
    // JupyterLab keeps Enter from firing a change.
    this.box.addEventListener("keydown", ({ key }) => key === "Enter" && this.type());
    this.box.addEventListener("blur", () => (this.isTyping = false));
  }

  /** @param {Part} part */
  update(part) {
    if (part.value !== this.part.value) write(this.problem, "");
    this.part = part;
    const json = JSON.stringify(part);
    if (this.isHeld || json === this.shown) return;
    this.shown = this.isTyping ? "" : json;
    [...this.ends.children].forEach((end, side) => write(end, part.ends[side] ?? ""));
    const { low, high, step } = part.scale;
    Object.assign(this.range, { min: this.position(low), max: this.position(high), step: part.stops.length ? 1 : step });
    this.display(part.value);
  }

  /** @param {number} value */
  position(value) {
    const distances = /** @type {number[]} */ (this.part.stops).map((stop) => Math.abs(stop - value));
    if (distances.length) return distances.indexOf(Math.min(...distances));
    return this.part.scale.log ? Math.log10(value) : value;
  }

  /** @param {number} value */
  display(value) {
    if (!this.isHeld) this.range.value = String(this.position(value));
    this.range.ariaValueText = numberText(value, 6);
    if (!this.isTyping && !this.problem.textContent) this.box.value = numberText(value, 6);
    const { aside, law } = this.part;
    write(this.aside, aside ? `${aside} = ${numberText(law[0] * value ** law[1], 3)}` : "");
  }

  /** @param {boolean} isHeld */
  slide(isHeld) {
    const { log, whole, low, high } = this.part.scale;
    const at = Number(this.range.value);
    const raw = this.part.stops[at] ?? (log ? Number((10 ** at).toPrecision(2)) : at);
    const value = Math.min(high, Math.max(low, whole ? Math.round(raw) : raw));
    this.isHeld = true;
    this.isTyping = false;
    write(this.problem, "");
    this.display(value);
    this.isHeld = isHeld;
    this.host[isHeld ? "hold" : "send"]({ ...this.part.action, value });
  }

  type() {
    if (!this.isTyping) return;
    this.isTyping = false;
    this.shown = "";
    const { low, high, whole } = this.part.scale;
    const value = typedNumber(this.box.value, this.part.scale);
    const remedy = `Type a ${whole ? "whole " : ""}number from ${low} to ${high}. It is still ${numberText(this.part.value, 6)}.`;
    write(this.problem, value === null ? remedy : "");
    if (value === null) return;
    const stop = this.part.stops[this.position(value)] ?? value;
    this.display(stop);
    this.host.send({ ...this.part.action, value: stop });
  }

  release() {
    this.isKeyDown = false;
    if (this.isHeld) this.slide(false);
  }

  dispose() {
    this.release();
  }
}
