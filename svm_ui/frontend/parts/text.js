// @ts-check
import { assign, classify, element, isByTouch, write } from "../dom.js";
import { library } from "../libraries.js";
import { offerTerms } from "./terms.js";

/** @import { PartHost } from "../host/interface.js" */
/** @import { Part } from "./render.js" */
/** @typedef {HTMLElement & { latex?: string, fittedTo?: number }} MathNode */

export class Words {
  node = element("div");
  text = "";

  /** @param {Part} part */
  update({ text, style }) {
    classify(this.node, "text", style);
    assign(this.node, { translate: style !== "code" });
    assign(this.node, { role: style === "notice" ? "alert" : style === "notice calm" ? "status" : "paragraph" });
    if (text === this.text) return;
    this.text = text;
    this.node.textContent = isByTouch() ? text.replace(/(^|\. )Click (?=a |one\b|the )/g, "$1Tap ") : text;
    if (style === "sentence" && this.node.closest(".svm-view-place, .svm-alone")) offerTerms(this.node);
  }
}

/** @param {MathNode} node @param {string} latex @param {boolean} displayMode */
async function typeset(node, latex, displayMode) {
  Object.assign(node, { latex, translate: false });
  const katex = await library("katex");
  if (node.latex === latex) katex.render(latex, node, { displayMode, throwOnError: false, strict: false });
  if (displayMode && node.firstElementChild) widths.observe(node.firstElementChild);
  node.dispatchEvent(new Event("svm-typeset", { bubbles: true }));
}

// A formula is made smaller until it fits, and wraps only if that would make it tiny.
const widths = new ResizeObserver((entries) => {
  for (const entry of entries) {
    const target = /** @type {MathNode} */ (entry.target);
    if (!target.isConnected) widths.unobserve(target);
    else if (roomOf(target) !== target.fittedTo) requestAnimationFrame(() => shrink(target));
  }
});

// KaTeX's fonts for large brackets come late, and widen a formula that was fitted without them.
globalThis.document?.fonts.addEventListener("loadingdone", () => {
  for (const formula of document.querySelectorAll(".svm-place .katex-display")) shrink(/** @type {MathNode} */ (formula));
});

/** Its width in letters, which also changes when a presentation resizes its text. @param {MathNode} formula */
const roomOf = (formula) => formula.clientWidth / parseFloat(getComputedStyle(formula.parentElement ?? formula).fontSize);

/** @param {MathNode} formula */
function shrink(formula) {
  formula.fittedTo = roomOf(formula);
  formula.style.fontSize = "";
  formula.classList.remove("svm-wrapped");
  formula.classList.toggle("svm-wrapped", formula.clientWidth < 0.68 * formula.scrollWidth);
  if (formula.scrollWidth > formula.clientWidth + 1) formula.style.fontSize = `${Math.max(0.5, (0.97 * formula.clientWidth) / formula.scrollWidth)}em`;
}

export class Formula {
  /** @type {MathNode} */
  node = element("div", { className: "svm-formula", ariaBusy: "true" });

  /** It is busy until it has its own height, which the plot above it must then allow for. @param {Part} part */
  async update({ latex }) {
    if (latex === this.node.latex) return;
    await typeset(this.node, latex, true);
    if (!this.node.ariaBusy) return;
    await new Promise(requestAnimationFrame); // by when it has asked for its fonts
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    this.node.ariaBusy = null;
  }
}

export class Prose {
  node = element("div", { className: "svm-prose" });
  html = "";

  /** @param {PartHost} [host] */
  constructor(host) {
    this.host = host;
    this.node.addEventListener("click", (event) => this.follow(event));
  }

  /** A link to one of our own pages opens it in this tab, wherever the site is. @param {MouseEvent} event */
  follow(event) {
    const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
    const [, page, lesson, step = 1] = /^\/(\w*)(?:\?lesson=([^&]+)(?:&step=(\d+))?)?$/.exec(href || "") ?? [];
    if (page === undefined || !this.host) return;
    event.preventDefault();
    if (lesson) this.host.send({ do: "go_to_step", value: decodeURIComponent(lesson), step: Number(step) });
    else this.host.go(page || "playground");
  }

  /** Words that hold an image are not sent again during a gesture. @param {Part} part */
  update({ html }) {
    if (html === this.html || (!html && this.host?.isHolding)) return;
    this.node.innerHTML = this.html = html; // made by lessons/prose.py, which lets no tag through
    for (const code of this.node.querySelectorAll("code")) code.translate = false;
    if (this.host) offerTerms(this.node);
    for (const math of this.node.querySelectorAll(".math")) typeset(/** @type {MathNode} */ (math), math.textContent, math.matches("div"));
  }
}

/** For words that never change. @param {Part} part @param {PartHost} [host] */
export function proseNode(part, host) {
  const prose = new Prose(host);
  prose.update(part);
  return prose.node;
}

export class Numbers {
  node = element("dl");

  /** @param {Part} part */
  update({ rows, style }) {
    classify(this.node, "numbers", style);
    const entry = () => element("div", {}, element("dt"), element("dd", {}, element("span"), element("small")));
    if (rows.length !== this.node.children.length) this.node.replaceChildren(...rows.map(entry));
    this.node.querySelectorAll("dt, span, small").forEach((cell, i) => write(cell, rows[Math.floor(i / 3)][i % 3]));
  }
}

export class Picture {
  node = element("img", { className: "svm-image" });

  /** @param {Part} part */
  update({ label, source }) {
    assign(this.node, { alt: label, src: source });
  }
}
