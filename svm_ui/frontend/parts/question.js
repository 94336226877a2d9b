// @ts-check
// A step's question. The browser checks it alone, so it needs no Python.
import { element, write } from "../dom.js";
import { markChoices, markNumber } from "./marking.js";
import { Progress } from "./progress.js";
import { proseNode } from "./text.js";

/** @import { PartHost } from "../host/interface.js" */
/** @import { Part } from "./render.js" */
/** @import { Verdict } from "./marking.js" */

/** @typedef {{ node: HTMLElement, hint: string, mark(): Verdict, reasons?(): Part[] }} Field */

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
    reasons: () => part.reasons.filter((/** @type {Part} */ { html }, /** @type {number} */ at) => html && boxes[at].checked && !right[at]),
  };
}

/** @param {string} title @param {Node[]} content */
const foldOf = (title, ...content) => element("details", { className: "svm-fold" }, element("summary", {}, title), element("div", { className: "svm-folded" }, ...content));

export class Question {
  node = element("form", { className: "svm-question" });
  said = element("div", { className: "svm-said", role: "status" });
  answer = foldOf("");
  asked = "";
  attempt = "";
  listening = new AbortController();

  /** @param {PartHost} host */
  constructor(host) {
    this.host = host;
  }

  /** A try lasts until the question itself changes, or the step is opened again. @param {Part} part */
  update(part) {
    // An answer that opened under the hand would move the picture.
    if (this.host.isHolding) return;
    const asked = JSON.stringify({ ...part, attempt: 0, is_reached: part.is_reached === null });
    const isNew = asked !== this.asked || Boolean(this.attempt && part.attempt !== this.attempt);
    if (isNew) this.ask(part);
    if (part.is_reached !== null) this.judge(part.is_reached, !isNew && Boolean(this.attempt));
    [this.asked, this.attempt] = [asked, part.attempt];
  }

  /** A goal's explanation describes the picture, so it shows only while that is true. @param {boolean} isReached @param {boolean} hasTried */
  judge(isReached, hasTried) {
    const verdict = isReached ? "right" : "untried";
    if (verdict !== this.said.dataset.verdict) this.answer.open = isReached;
    this.said.dataset.verdict = verdict;
    this.answer.classList.toggle("svm-withheld", !isReached);
    write(this.said, isReached ? "✓ You did it." : hasTried ? "Not there yet." : "");
  }

  /** @param {Part} part */
  ask(part) {
    this.listening.abort();
    this.listening = new AbortController();
    const said = (this.said = element("div", { className: "svm-said", role: "status" }));
    const fold = (this.answer = foldOf(part.is_reached === null ? "Show the answer" : "What this shows"));
    fold.addEventListener("toggle", () => {
      fold.lastElementChild?.replaceChildren(proseNode(part.answer, this.host));
      if (!fold.open) return;
      new Progress().add(part.mark);
      fold.scrollIntoView({ block: "nearest" });
    });
    const field = part.target ? numberField(part) : part.choices.length ? choicesField(part) : null;
    if (!field) return this.node.replaceChildren(said, ...(part.hint ? [foldOf("Give me a hint", proseNode(part.hint))] : []), fold);
    let hasHinted = !part.hint;
    fold.classList.add("svm-withheld");
    field.node.addEventListener("input", () => write(said, ""));
    this.node.replaceChildren(field.node, said, fold);
    const check = (/** @type {Event} */ event) => {
      event.preventDefault();
      const verdict = field.mark();
      const help = verdict === "wrong" ? [...(field.reasons?.() ?? []), ...(part.hint ? [part.hint] : [])] : [];
      said.dataset.verdict = verdict;
      said.replaceChildren(verdict === "untried" ? field.hint : SAID[verdict], ...help.map((each) => proseNode(each))); // anew, so that it is announced again
      if (verdict === "right" || (verdict === "wrong" && hasHinted)) fold.classList.remove("svm-withheld");
      hasHinted ||= verdict === "wrong";
      if (verdict === "right") fold.open = true;
      (fold.classList.contains("svm-withheld") ? said : fold).scrollIntoView({ block: "nearest" });
    };
    this.node.addEventListener("submit", check, { signal: this.listening.signal });
  }
}

// A step with no question is done once it has been shown.
export class Visit {
  node = element("span", { hidden: true });
  mark = "";

  /** @param {Part} part */
  update({ mark }) {
    if (mark !== this.mark) new Progress().add(mark);
    this.mark = mark;
  }
}
