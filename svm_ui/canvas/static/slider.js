import { events, isWaiting, newGesture, post } from "./channel.js";
import { element } from "./dom.js";

function show(value, digits) {
  const rounded = Number(value.toPrecision(digits));
  return rounded !== 0 && Math.abs(rounded) < 1e-4 ? rounded.toExponential() : String(rounded);
}

export class Slider {
  constructor(node, target) {
    this.target = target;
    this.gesture = null;
    this.label = element("span");
    this.aside = element("span", { className: "svm-aside" });
    this.box = element("input", { type: "text", inputMode: "decimal", autocomplete: "off" });
    this.range = element("input", { type: "range" });
    this.problem = element("div", { className: "svm-problem", role: "alert" });
    const head = element("div", { className: "svm-slider-head" }, this.label, this.aside, this.box);
    this.root = element("div", { className: "svm-slider" }, head, this.range, this.problem);
    node.append(this.root);

    this.range.oninput = () => this.slide(true);
    // A slider released where it was grabbed fires no change event.
    this.range.onchange = this.range.onpointerup = this.range.onpointercancel = () => {
      if (this.gesture !== null) this.slide(false);
    };
    this.box.onchange = () => this.type();
    this.box.oninput = () => (this.isTyping = true);
    this.box.onblur = () => (this.isTyping = false);
    this.follow = () => {
      if (this.gesture === null && !isWaiting(target)) this.display(this.data.value);
    };
    events.addEventListener("acknowledged", this.follow);
  }

  update(data) {
    if (data.value !== this.data?.value) this.problem.textContent = "";
    this.data = data;
    this.label.textContent = this.range.ariaLabel = data.label;
    this.box.ariaLabel = `${data.label}, typed`;
    Object.assign(this.range, {
      min: this.position(data.low),
      max: this.position(data.high),
      step: data.step,
    });
    this.follow();
  }

  position(value) {
    return this.data.log ? Math.log10(value) : value;
  }

  display(value) {
    if (this.gesture === null) this.range.value = this.position(value);
    this.range.ariaValueText = show(value, 6);
    if (!this.isTyping && !this.problem.textContent) this.box.value = show(value, 6);
    const { reciprocal } = this.data;
    this.aside.textContent = reciprocal ? `${reciprocal} = ${show(1 / value, 3)}` : "";
  }

  slide(held) {
    const { log, whole, low, high, live } = this.data;
    const at = Number(this.range.value);
    const raw = log ? Number((10 ** at).toPrecision(2)) : at;
    const value = Math.min(high, Math.max(low, whole ? Math.round(raw) : raw));
    this.gesture ??= newGesture();
    this.problem.textContent = "";
    this.isTyping = false;
    this.display(value);
    if (live || !held) post(this.target, { value, held, gesture: this.gesture });
    if (!held) this.gesture = null;
  }

  type() {
    const { low, high, whole } = this.data;
    const text = this.box.value.trim().replace("−", "-");
    // "1,000" could be one or a thousand, so a comma is taken only where it cannot group digits.
    const value = Number(/^[1-9]\d{0,2},\d{3}$/.test(text) && !whole ? NaN : text.replace(",", whole ? "" : "."));
    const isValid = text !== "" && value >= low && value <= high && (!whole || Number.isInteger(value));
    this.problem.textContent = isValid
      ? ""
      : `Type a ${whole ? "whole " : ""}number from ${low} to ${high}. It is still ${show(this.data.value, 6)}.`;
    this.isTyping = false;
    if (!isValid) return;
    this.display(value);
    post(this.target, { value });
  }

  dispose() {
    events.removeEventListener("acknowledged", this.follow);
    this.root.remove();
  }
}
