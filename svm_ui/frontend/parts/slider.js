// A slider that the picture follows while it is held, with a box to type its value in.
import { element, write } from "../dom.js";

function sliderText(value, digits) {
  const rounded = Number(value.toPrecision(digits));
  return rounded !== 0 && Math.abs(rounded) < 1e-4 ? rounded.toExponential() : String(rounded);
}

export class Slider {
  constructor(host, { label, ends }) {
    this.host = host;
    this.aside = element("span", { className: "svm-aside" });
    this.box = element("input", { type: "text", inputMode: "decimal", autocomplete: "off", ariaLabel: `${label}, typed` });
    this.range = element("input", { type: "range", ariaLabel: label });
    this.problem = element("div", { className: "svm-problem", role: "alert" });
    this.ends = element("div", { className: "svm-ends" }, ...ends.map((words) => element("span", {}, words)));
    const head = element("div", { className: "svm-slider-head" }, element("span", {}, label), this.aside, this.box);
    this.node = element("div", { className: "svm-slider" }, head, this.range, this.ends, this.problem);

    this.range.oninput = () => this.slide(true);
    // A slider released where it was grabbed fires no change event.
    this.range.onchange = this.range.onpointerup = this.range.onpointercancel = () => this.dispose();
    // JupyterLab keeps Enter from firing a change.
    this.box.onchange = this.box.onkeydown = ({ key = "Enter" }) => void (key === "Enter" && this.isTyping && this.type());
    this.box.oninput = () => (this.isTyping = true);
    this.box.onblur = () => (this.isTyping = false);
  }

  update(part) {
    if (part.value !== this.part?.value) write(this.problem, "");
    this.part = part;
    part.ends.forEach((words, side) => write(this.ends.children[side], words));
    const { low, high, step } = part.scale;
    if (this.isHeld) return;
    Object.assign(this.range, { min: this.position(low), max: this.position(high), step: part.stops.length ? 1 : step });
    this.display(part.value);
  }

  position(value) {
    const distances = this.part.stops.map((stop) => Math.abs(stop - value));
    if (distances.length) return distances.indexOf(Math.min(...distances));
    return this.part.scale.log ? Math.log10(value) : value;
  }

  display(value) {
    if (!this.isHeld) this.range.value = this.position(value);
    this.range.ariaValueText = sliderText(value, 6);
    if (!this.isTyping && !this.problem.textContent) this.box.value = sliderText(value, 6);
    const { reciprocal } = this.part;
    write(this.aside, reciprocal ? `${reciprocal} = ${sliderText(1 / value, 3)}` : "");
  }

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
    const { low, high, whole } = this.part.scale;
    const text = this.box.value.trim().replace("−", "-");
    // "1,000" could be one or a thousand, so a comma is taken only where it cannot group digits.
    const value = Number(/^[1-9]\d{0,2},\d{3}$/.test(text) && !whole ? NaN : text.replace(",", whole ? "" : "."));
    const isValid = text !== "" && value >= low && value <= high && (!whole || Number.isInteger(value));
    const remedy = `Type a ${whole ? "whole " : ""}number from ${low} to ${high}. It is still ${sliderText(this.part.value, 6)}.`;
    write(this.problem, isValid ? "" : remedy);
    this.isTyping = false;
    if (!isValid) return;
    const stop = this.part.stops[this.position(value)] ?? value;
    this.display(stop);
    this.host.send({ ...this.part.action, value: stop });
  }

  dispose() {
    if (this.isHeld) this.slide(false);
  }
}
