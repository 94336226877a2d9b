// @ts-check
// A step's question. The browser checks it alone, so it needs no Python.
import { element, write } from "../dom.js";
import { markChoices, markNumber } from "./marking.js";
import { Progress } from "./progress.js";
import { Prose, proseNode } from "./text.js";

/** @import { Part } from "./render.js" */
/** @import { Verdict } from "./marking.js" */

/** @typedef {{ node: HTMLElement, hint: string, mark(): Verdict }} Field */

const SAID = { right: "✓ Right.", wrong: "✗ Not right. You can try again." };
const checkButton = () => element("button", { className: "svm-button" }, "Check");

/** @param {Part} part @returns {Field} */
function numberField({ target }) {
  // A phone's keypad for decimals has no minus and no slash, so this is a box for text.
  const box = element("input", { type: "text", ariaLabel: "Your answer", placeholder: target.is_percent ? "A percentage" : "A number", autocomplete: "off", maxLength: 60 });
  return {
    node: element("div", { className: "svm-attempt" }, box, checkButton()),
    hint: "Type one number, such as 3, −0.5 or 2/3.",
    mark: () => markNumber(box.value, target),
  };
}

/** @param {Part} part @returns {Field} */
function choicesField(part) {
  /** @type {[Part, boolean][]} */
  const choices = part.choices;
  const right = choices.map(([, isRight]) => isRight);
  const hasSeveral = right.filter(Boolean).length > 1;
  const boxes = choices.map(() => element("input", { type: hasSeveral ? "checkbox" : "radio", name: "choice" }));
  const labels = choices.map(([words], index) => element("label", {}, boxes[index], proseNode(words)));
  const legend = hasSeveral ? [element("legend", { className: "svm-caption" }, "Tick all that are right.")] : [];
  return {
    node: element("fieldset", { className: "svm-attempt", ariaLabel: hasSeveral ? null : "Your answer" }, ...legend, ...labels, checkButton()),
    hint: hasSeveral ? "Tick at least one first." : "Choose one first.",
    mark: () => markChoices(boxes.map((box) => box.checked), right),
  };
}

export class Question {
  node = element("form", { className: "svm-question" });
  asked = "";
  listening = new AbortController();

  /** A try lasts until the question itself changes. @param {Part} part */
  update(part) {
    const asked = JSON.stringify(part);
    if (asked === this.asked) return;
    this.asked = asked;
    this.listening.abort();
    this.listening = new AbortController();

    const finish = () => new Progress(part.course).add(part.mark);
    const explanation = new Prose();
    const fold = element("details", { className: "svm-fold" }, element("summary", {}, "Show the answer"), element("div", { className: "svm-folded" }, explanation.node));
    fold.addEventListener("toggle", () => {
      explanation.update(part.answer);
      finish();
      if (fold.open) fold.scrollIntoView({ block: "nearest" });
    });
    const field = part.target ? numberField(part) : part.choices.length ? choicesField(part) : null;
    if (!field) return this.node.replaceChildren(fold);

    const said = element("div", { className: "svm-said", role: "status" });
    fold.classList.add("svm-withheld");
    field.node.addEventListener("input", () => write(said, ""));
    this.node.replaceChildren(field.node, said, fold);
    const check = (/** @type {Event} */ event) => {
      event.preventDefault();
      const verdict = field.mark();
      said.dataset.verdict = verdict;
      said.replaceChildren(verdict === "untried" ? field.hint : SAID[verdict]); // anew, so that it is announced again
      if (verdict !== "untried") fold.classList.remove("svm-withheld");
      if (verdict === "right") fold.open = true;
      (verdict === "untried" ? said : fold).scrollIntoView({ block: "nearest" });
    };
    this.node.addEventListener("submit", check, { signal: this.listening.signal });
  }
}

// A step with no question is done once it has been shown.
export class Visit {
  node = element("span", { hidden: true });
  mark = "";

  /** @param {Part} part */
  update({ course, mark }) {
    if (mark !== this.mark) new Progress(course).add(mark);
    this.mark = mark;
  }
}
