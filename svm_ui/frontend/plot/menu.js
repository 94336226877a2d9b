// @ts-check
// A small menu. It is a popover, so the browser closes it on Escape and on a click outside.
import { element } from "../dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

/**
 * @param {string} label
 * @param {[name: string, choose: () => unknown][]} items
 * @param {HTMLElement[]} fields These stand above the items.
 * @returns {HTMLElement[]} The button, and the list that it opens.
 */
export function menu(label, items, fields = []) {
  const list = element("div", { className: "svm-menu", popover: "auto", role: "group", ariaLabel: label });
  const opener = element("button", { type: "button", className: "svm-menu-opener", popoverTargetElement: list }, label);
  const close = () => list.togglePopover(false);
  /** @param {Event} event */
  const leaveBehind = ({ target }) => list.contains(/** @type {Node} */ (target)) || list.querySelector("input:focus") || close();
  const buttons = items.map(([name, choose], index) => {
    const button = element("button", { type: "button", autofocus: index === 0 }, name);
    button.addEventListener("click", () => {
      close();
      choose();
    });
    return button;
  });
  list.append(...fields, ...buttons);
  list.addEventListener("beforetoggle", (/** @type {ToggleEvent} */ { newState }) => {
    const { bottom, right } = opener.getBoundingClientRect();
    Object.assign(list.style, { top: `${bottom + 2}px`, left: `${right}px`, maxHeight: `${Math.max(160, innerHeight - bottom - 10)}px` });
    // It is fixed to the window, and would be left behind.
    window[newState === "open" ? "addEventListener" : "removeEventListener"]("scroll", leaveBehind, true);
  });
  list.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (!(event.key in STEPS && event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const index = buttons.findIndex((button) => button === event.target);
    buttons.at((index + STEPS[event.key]) % buttons.length)?.focus();
  });
  list.addEventListener("focusout", (/** @type {FocusEvent} */ { relatedTarget }) => {
    if (relatedTarget instanceof Node && relatedTarget !== opener && !list.contains(relatedTarget)) setTimeout(close);
  });
  return [opener, list];
}
