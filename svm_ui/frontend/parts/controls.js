// @ts-check
// The browser's own controls, each sending its action.
import { assign, button, classify, element, write } from "../dom.js";

/** @import { PartHost } from "../host/interface.js" */
/** @import { Part } from "./render.js" */

let controlCount = 0;

export class Button {
  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.host = host;
    this.part = part;
    this.node = button("", () => {
      if (this.part.style.includes("closing")) this.node.closest("dialog")?.close();
      if (this.part.page) host.go(this.part.page);
      else if (this.part.action) host.send(this.part.action);
    });
  }

  /** @param {Part} part */
  update(part) {
    this.part = part;
    classify(this.node, "button", part.style);
    write(this.node, part.label);
    const isIdle = part.action?.travel ? !this.host.canTravel(part.action.travel) : !part.action && !part.page;
    // A disabled button would drop the focus.
    assign(this.node, { title: part.help, ariaDisabled: String(isIdle), ariaLabel: part.style.includes("sign") ? part.help : null });
  }
}

export class Switch {
  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.part = part;
    this.input = element("input", { type: "checkbox", role: "switch" });
    this.input.addEventListener("change", () => host.send({ value: this.input.checked, ...this.part.action }));
    this.node = element("label", { className: "svm-switch" }, this.input, element("span", {}, part.label));
  }

  /** @param {Part} part */
  update(part) {
    this.part = part;
    assign(this.input, { checked: Boolean(part.value) });
    assign(this.node, { title: part.help });
  }
}

export class Choice {
  /** @type {(HTMLInputElement | HTMLOptionElement)[]} */
  inputs = [];
  titles = "";

  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.part = part;
    this.name = `svm-choice-${++controlCount}`;
    this.list = element(part.style.includes("select") ? "select" : "div", { className: "svm-options", ariaLabel: part.label });
    this.list.addEventListener("change", () => this.choose(host));
    this.node = element("div", {}, element("span", { className: "svm-label", ariaHidden: true }, part.label), this.list);
  }

  /** @param {PartHost} host */
  choose(host) {
    const { options, action, value } = this.part;
    const chosen = this.inputs.flatMap((input, i) => (input.matches(":checked") ? [options[i]] : []));
    if (Array.isArray(value)) host.send({ ...action, value: chosen.map(([each]) => each) });
    else host.send(chosen[0][2] ?? { ...action, value: chosen[0][0] });
  }

  /** @param {Part} part */
  update(part) {
    this.part = part;
    const isMany = Array.isArray(part.value);
    const options = /** @type {[unknown, string][]} */ (part.options);
    const titles = options.map(([, title]) => title);
    if (JSON.stringify(titles) !== this.titles) this.rebuild(titles, isMany);
    classify(this.node, "choice", part.style);
    const isChosen = options.map(([value]) => (isMany ? part.value.includes(value) : value === part.value));
    if (this.list instanceof HTMLSelectElement) assign(this.list, { selectedIndex: isChosen.indexOf(true) });
    else this.inputs.forEach((input, i) => assign(input, { checked: isChosen[i] }));
  }

  /** @param {string[]} titles @param {boolean} isMany */
  rebuild(titles, isMany) {
    this.titles = JSON.stringify(titles);
    if (this.list instanceof HTMLSelectElement) {
      this.inputs = titles.map((title) => element("option", {}, title));
      this.list.replaceChildren(...this.inputs);
    } else {
      this.inputs = titles.map(() => element("input", { type: isMany ? "checkbox" : "radio", name: this.name }));
      this.list.role = isMany ? "group" : "radiogroup";
      this.list.replaceChildren(...titles.map((title, i) => element("label", {}, this.inputs[i], element("span", {}, title))));
    }
  }
}

export class Entry {
  isTyping = false;

  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.host = host;
    this.part = part;
    const hasLines = part.style.includes("lines");
    this.isNumber = part.style.includes("number");
    this.input = element(hasLines ? "textarea" : "input", { placeholder: part.hint, autocomplete: "off", spellcheck: false });
    if (this.isNumber) this.input.setAttribute("type", "number");
    this.input.addEventListener("input", () => (this.isTyping = true));
    this.problem = element("div", { className: "svm-problem", role: "alert" });
    const title = element("span", { className: "svm-label" }, part.label);
    this.node = element("div", {}, element("label", {}, title, this.input), this.problem);
    const read = () => {
      this.send();
      closeFoldAround(this.node);
    };
    if (hasLines) this.node.append(button("Read it", read, { className: "svm-button svm-primary" }));
    else this.input.addEventListener("change", () => this.send());
  }

  send() {
    const typed = this.input.value;
    const number = typed === "" ? null : Number(typed);
    this.isTyping = false;
    this.host.send({ ...this.part.action, value: this.isNumber ? number : typed, control: this.part.label });
  }

  /** @param {Part} part */
  update(part) {
    this.part = part;
    classify(this.node, "entry", part.style);
    const refusal = this.host.refusal?.control === part.label ? this.host.refusal : null;
    const at = refusal?.position;
    const typed = this.input.value;
    const marked = at == null ? [] : [element("code", {}, typed.slice(0, at).slice(-40), element("mark", {}, typed[at] ?? " "), typed.slice(at + 1, at + 40))];
    if (refusal || this.problem.firstChild) this.problem.replaceChildren(...marked, ...(refusal ? [refusal.text] : []));
    if (!refusal && !this.isTyping) assign(this.input, { value: String(part.value ?? "") });
  }
}

export class Uploader {
  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.part = part;
    // No filter by type: files are judged by their content.
    const input = element("input", { type: "file" });
    /** @param {File} [file] */
    const take = (file) => {
      this.node.closest("dialog")?.close();
      if (file) host.upload(this.part.action, file, this.part.most_bytes);
      input.value = "";
    };
    input.addEventListener("change", () => take(input.files?.[0]));
    this.node = element("label", {}, input, part.label);
    this.node.addEventListener("dragover", (event) => event.preventDefault());
    this.node.addEventListener("drop", (event) => {
      event.preventDefault();
      take(event.dataTransfer?.files[0]);
    });
  }

  /** @param {Part} part */
  update(part) {
    this.part = part;
    classify(this.node, "button", `uploader ${part.style}`);
  }
}

export class Download {
  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.part = part;
    // A box beside it that shows a refused value would not describe the file.
    const download = () => {
      const refused = this.node.closest("dialog, .svm-place")?.querySelector(".svm-entry:has(.svm-problem:not(:empty)) input");
      if (refused instanceof HTMLElement) refused.focus();
      else host.download(this.part.name);
    };
    this.node = button(part.label, download, { className: "svm-button svm-download" });
  }

  /** @param {Part} part */
  update(part) {
    this.part = part;
  }
}

export class Copy {
  /** @param {PartHost} _host @param {Part} part */
  constructor(_host, { label }) {
    this.input = element("input", { readOnly: true, ariaLabel: label });
    this.input.addEventListener("focus", () => this.input.select());
    // A class connects by plain HTTP, where there is no navigator.clipboard.
    const copy = () => {
      this.input.select();
      write(this.button, document.execCommand("copy") ? "Copied" : "Press Ctrl+C");
    };
    this.button = button("", copy, { className: "svm-button svm-primary" });
    this.node = element("div", { className: "svm-copy" }, this.input, this.button);
  }

  /** @param {Part} part */
  update({ label, text }) {
    if (this.input.value === text) return;
    this.input.value = text;
    write(this.button, `Copy ${label.toLowerCase()}`);
  }
}

/**
 * The focus goes to the fold's title, or it would be lost with the content.
 * @param {Element} node
 */
export function closeFoldAround(node) {
  const fold = node.closest("details");
  if (!fold) return;
  fold.open = false;
  fold.querySelector("summary")?.focus();
}
