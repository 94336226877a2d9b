// @ts-check
// A term of the glossary opens one plain sentence, on a tap or by keyboard.
import { button, element } from "../dom.js";
import GLOSSARY from "./glossary.json" with { type: "json" };

const ENTRIES = Object.entries(GLOSSARY); // a term stands before any shorter one that it holds
const TERM = new RegExp(String.raw`(?<![\w'“"-])(?:${ENTRIES.map(([term]) => `(${term.replaceAll(" ", "\\s+")})`).join("|")})s?(?![\w-])`, "gi");
const NO_PLACE_FOR_ONE = "a, button, code, h1, h2, h3, h4, label, .math";

/** @param {HTMLElement} term @param {string} meaning */
function explain(term, meaning) {
  const bubble = element("div", { className: "svm-meaning", popover: "auto", role: "status" });
  bubble.addEventListener("toggle", (/** @type {ToggleEvent} */ { newState }) => newState === "closed" && bubble.remove());
  term.addEventListener("blur", () => bubble.remove(), { once: true });
  addEventListener("scroll", () => bubble.remove(), { once: true, capture: true });
  term.closest(".svm-place")?.append(bubble);
  bubble.showPopover();
  bubble.append(meaning); // only now, so that a screen reader says it
  const { left, top, bottom } = term.getBoundingClientRect();
  const fitsBelow = bottom + bubble.offsetHeight + 8 < innerHeight;
  bubble.style.left = `${Math.max(8, Math.min(left, innerWidth - bubble.offsetWidth - 8))}px`;
  bubble.style.top = `${fitsBelow ? bottom + 4 : top - bubble.offsetHeight - 4}px`;
}

/** Makes a button of each term, the first time that it occurs in this node. @param {HTMLElement} node */
export function offerTerms(node) {
  const [walker, seen, texts] = [document.createTreeWalker(node, NodeFilter.SHOW_TEXT), new Set(), /** @type {Text[]} */ ([])];
  while (walker.nextNode()) if (!walker.currentNode.parentElement?.closest(NO_PLACE_FOR_ONE)) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    /** @type {(string | Node)[]} */
    const pieces = [];
    let end = 0;
    for (const found of text.data.matchAll(TERM)) {
      const [, meaning] = ENTRIES[found.slice(1).findIndex(Boolean)];
      if (seen.has(meaning)) continue;
      seen.add(meaning);
      const term = button(found[0], () => explain(term, meaning), { className: "svm-term", ariaDescription: "Explains this term" });
      pieces.push(text.data.slice(end, found.index), term);
      end = found.index + found[0].length;
    }
    if (end) text.replaceWith(...pieces, text.data.slice(end));
  }
}
