// @ts-check
// A box whose text is applied at every keystroke, for a live preview.
import { assign, classify, element, write } from "../dom.js";

/** @import { PartHost } from "../host/interface.js" */
/** @import { Part } from "./render.js" */

const PAUSE_MS = 3000; // without a key, after which a new step of undo begins

let boxCount = 0;

export class Writing {
  typing = "";
  typedAt = -Infinity;

  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.host = host;
    this.part = part;
    this.remark = element("div", { className: "svm-remark", id: `svm-remark-${++boxCount}`, ariaLive: "polite" });
    this.input = part.lines > 1 ? element("textarea", { rows: part.lines }) : element("input");
    Object.assign(this.input, { value: part.value, autocomplete: "off", dir: "auto" });
    this.input.setAttribute("aria-describedby", this.remark.id);
    this.input.addEventListener("input", () => this.send());
    this.input.addEventListener("blur", () => (this.typedAt = -Infinity));
    this.node = element("div", {}, element("label", {}, element("span", { className: "svm-label" }, part.label), this.input), this.remark);
  }

  send() {
    if (performance.now() - this.typedAt > PAUSE_MS) this.typing = Math.random().toString(36).slice(2);
    this.typedAt = performance.now();
    this.host.send({ ...this.part.action, value: this.input.value, control: this.part.label, typing: this.typing });
  }

  /** @param {Part} part */
  update(part) {
    this.part = part;
    const refusal = this.host.refusal?.control === part.label ? this.host.refusal?.text : "";
    classify(this.node, "writing", part.style);
    write(this.remark, refusal || part.remark);
    assign(this.input, { placeholder: part.hint });
    // While a request is still to be answered, the box may be ahead of the page.
    if (!refusal && !this.host.isBusy) assign(this.input, { value: part.value });
  }
}
