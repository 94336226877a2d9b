// @ts-check
// A list in sections, inside a fold. Arrow keys only move, so passing over an option changes nothing.
import { assign, element } from "../dom.js";
import { closeFoldAround } from "./controls.js";

/** @import { PartHost } from "../host/interface.js" */
/** @import { Part } from "./render.js" */

/**
 * The option that a key leads to. A letter finds the next title that begins with it.
 * @param {string} key @param {number} from @param {string[]} titles
 */
export function optionAfter(key, from, titles) {
  const last = titles.length - 1;
  /** @type {Record<string, number>} */
  const moves = { ArrowDown: from + 1, ArrowRight: from + 1, ArrowUp: from - 1, ArrowLeft: from - 1, Home: 0, End: last };
  if (key in moves) return Math.max(0, Math.min(last, moves[key]));
  const onward = titles.map((_, step) => (from + 1 + step) % titles.length);
  return onward.find((index) => titles[index][0].toLowerCase() === key.toLowerCase());
}

export class Picker {
  /** @type {HTMLElement[]} */
  options = [];
  listing = "";

  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.host = host;
    this.part = part;
    this.node = element("div", { className: "svm-picker", role: "listbox", ariaLabel: part.label });
  }

  /** @param {Part} part */
  update(part) {
    this.part = part;
    if (JSON.stringify(part.options) !== this.listing) this.rebuild();
    const chosen = /** @type {unknown[][]} */ (part.options).findIndex(([value]) => value === part.value);
    this.options.forEach((option, index) => {
      assign(option, { ariaSelected: String(index === chosen), tabIndex: index === Math.max(0, chosen) ? 0 : -1 });
      // Pictures come only while the fold is open, and stay once they have come.
      const picture = part.pictures[index];
      if (picture && !option.querySelector("img")) option.prepend(element("img", { src: picture, alt: "" }));
    });
  }

  rebuild() {
    /** @type {[unknown, string][]} */
    const options = this.part.options;
    const titles = options.map(([, title]) => title);
    this.listing = JSON.stringify(options);
    this.options = options.map(([value, title], index) => {
      const option = element("div", { role: "option", tabIndex: -1 }, title);
      option.addEventListener("click", () => {
        closeFoldAround(this.node);
        // Choosing the present data again would set its edits aside.
        if (value !== this.part.value) this.host.send({ ...this.part.action, value });
      });
      option.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const next = optionAfter(event.key, index, titles);
        if (event.key === "Enter" || event.key === " ") option.click();
        else if (next !== undefined) this.options[next].focus();
        else return;
        event.preventDefault();
        event.stopPropagation(); // Streamlit has shortcuts of one letter
      });
      return option;
    });
    const unplaced = [...this.options];
    /** @param {[string, number]} section */
    const group = ([title, count]) =>
      element("div", { role: "group", ariaLabel: title }, element("span", { className: "svm-heading", ariaHidden: true }, title), ...unplaced.splice(0, count));
    this.node.replaceChildren(...this.part.sections.map(group));
  }
}
