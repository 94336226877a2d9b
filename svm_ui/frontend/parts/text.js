import { classify, element, write } from "../dom.js";
import { library } from "../libraries.js";

export class Words {
  node = element("div");

  update({ text, style }) {
    classify(this.node, "text", style);
    this.node.role = style === "notice" ? "alert" : style === "notice calm" ? "status" : "paragraph";
    write(this.node, text);
  }
}

async function typeset(node, latex, displayMode) {
  node.latex = latex;
  const katex = await library("katex");
  if (node.latex === latex) katex.render(latex, node, { displayMode, throwOnError: false, strict: false });
  // Streamlit's styles for KaTeX are older than its script, and know the classes without a prefix.
  for (const part of node.querySelectorAll('.katex-html [class*="katex-"]')) part.className += ` ${part.className.replaceAll("katex-", "")}`;
  if (displayMode) widths.observe(node.firstChild);
  node.dispatchEvent(new Event("svm-typeset", { bubbles: true }));
}

// A formula is made smaller until it fits, and wraps only if that would make it tiny.
const widths = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (!target.isConnected) widths.unobserve(target);
    else if (target.clientWidth !== target.fittedTo) requestAnimationFrame(() => shrink(target));
  }
});

function shrink(formula) {
  formula.fittedTo = formula.clientWidth;
  formula.style.fontSize = "";
  formula.classList.remove("svm-wrapped");
  formula.classList.toggle("svm-wrapped", formula.clientWidth < 0.68 * formula.scrollWidth);
  if (formula.scrollWidth > formula.clientWidth + 1) formula.style.fontSize = `${Math.max(0.5, (0.97 * formula.clientWidth) / formula.scrollWidth)}em`;
}

export class Formula {
  node = element("div", { className: "svm-formula" });

  update({ latex }) {
    if (latex !== this.node.latex) typeset(this.node, latex, true);
  }
}

export class Prose {
  node = element("div", { className: "svm-prose" });

  update({ html }) {
    if (html === this.html) return;
    this.node.innerHTML = this.html = html; // made by lessons/prose.py, which lets no tag through
    for (const math of this.node.querySelectorAll(".math")) typeset(math, math.textContent, math.matches("div"));
  }
}

export class Numbers {
  node = element("dl");

  update({ rows, style }) {
    classify(this.node, "numbers", style);
    const entry = () => element("div", {}, element("dt"), element("dd", {}, element("span"), element("small")));
    if (rows.length !== this.node.children.length) this.node.replaceChildren(...rows.map(entry));
    this.node.querySelectorAll("dt, span, small").forEach((cell, i) => write(cell, rows[Math.floor(i / 3)][i % 3]));
  }
}

export class Picture {
  node = element("img", { className: "svm-image" });

  update({ label, source }) {
    Object.assign(this.node, { alt: label, src: source });
  }
}
