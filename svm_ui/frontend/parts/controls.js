// The browser's own controls, each sending its action.
import { button, classify, element, write } from "../dom.js";

let controlCount = 0;

export class Button {
  constructor(host) {
    this.node = button("", () => (this.part.page ? host.go(this.part.page) : this.part.action && host.send(this.part.action)));
  }

  update(part) {
    this.part = part;
    classify(this.node, "button", part.style);
    write(this.node, part.label);
    // A disabled button would drop the focus.
    Object.assign(this.node, { title: part.help, ariaDisabled: String(!part.action && !part.page) });
  }
}

export class Switch {
  constructor(host, { label }) {
    const onchange = () => host.send({ value: this.input.checked, ...this.part.action });
    this.input = element("input", { type: "checkbox", role: "switch", onchange });
    this.node = element("label", { className: "svm-switch" }, this.input, element("span", {}, label));
  }

  update(part) {
    this.part = part;
    this.input.checked = part.value;
    this.node.title = part.help;
  }
}

export class Choice {
  constructor(host, { label, style }) {
    const onchange = () => this.choose(host);
    this.isSelect = style.includes("select");
    this.name = `svm-choice-${++controlCount}`;
    this.list = element(this.isSelect ? "select" : "div", { className: "svm-options", ariaLabel: label, onchange });
    this.node = element("div", {}, element("span", { className: "svm-label", ariaHidden: true }, label), this.list);
  }

  get inputs() {
    return [...this.list.querySelectorAll("option, input")];
  }

  choose(host) {
    const { options, action, value } = this.part;
    const chosen = this.inputs.flatMap((input, i) => (input.selected || input.checked ? [options[i]] : []));
    if (Array.isArray(value)) host.send({ ...action, value: chosen.map(([each]) => each) });
    else host.send(chosen[0][2] ?? { ...action, value: chosen[0][0] });
  }

  update(part) {
    const isMany = Array.isArray(part.value);
    const titles = JSON.stringify(part.options.map(([, title]) => title));
    const face = (title, src) => (src ? element("img", { src, alt: title }) : element("span", {}, title));
    const option = ([, title], i) =>
      this.isSelect
        ? element("option", {}, title)
        : element("label", { title: part.pictures[i] ? title : "" }, element("input", { type: isMany ? "checkbox" : "radio", name: this.name }), face(title, part.pictures[i]));
    if (titles !== this.titles) this.list.replaceChildren(...part.options.map(option));
    Object.assign(this, { part, titles });
    classify(this.node, "choice", part.style);
    const isChosen = part.options.map(([value]) => (isMany ? part.value.includes(value) : value === part.value));
    if (this.isSelect) return void (this.list.selectedIndex = isChosen.indexOf(true));
    this.list.role = isMany ? "group" : "radiogroup";
    this.inputs.forEach((input, i) => (input.checked = isChosen[i]));
  }
}

export class Entry {
  constructor(host, { label, style, hint }) {
    this.host = host;
    const [isNumber, hasLines] = ["number", "lines"].map((name) => style.includes(name));
    this.input = element(hasLines ? "textarea" : "input", { placeholder: hint, autocomplete: "off", spellcheck: false });
    if (isNumber) this.input.type = "number";
    const send = () => {
      const typed = this.input.value;
      this.isTyping = false;
      host.send({ ...this.part.action, value: !isNumber ? typed : typed === "" ? null : Number(typed), control: label });
    };
    this.input.oninput = () => (this.isTyping = true);
    this.problem = element("div", { className: "svm-problem", role: "alert" });
    const title = element("span", { className: "svm-label" }, label);
    this.node = element("div", {}, element("label", {}, title, this.input), this.problem);
    const read = () => {
      send();
      this.node.closest("details").open = false;
    };
    if (hasLines) this.node.append(button("Read it", read, { className: "svm-button svm-primary" }));
    else this.input.onchange = send;
  }

  update(part) {
    this.part = part;
    classify(this.node, "entry", part.style);
    const refusal = this.host.refusal?.control === part.label ? this.host.refusal : null;
    const at = refusal?.position;
    const typed = this.input.value;
    const marked = at == null ? [] : [element("code", {}, typed.slice(0, at).slice(-40), element("mark", {}, typed[at] ?? " "), typed.slice(at + 1, at + 40))];
    if (refusal || this.problem.firstChild) this.problem.replaceChildren(...marked, ...(refusal ? [refusal.text] : []));
    if (!refusal && !this.isTyping) this.input.value = part.value ?? "";
  }
}

export class Uploader {
  constructor(host, { label }) {
    const take = ([file]) => {
      this.node.closest("dialog")?.close();
      if (file) host.upload(this.part.action, file, this.part.most_bytes);
      input.value = "";
    };
    // No filter by type: files are judged by their content.
    const input = element("input", { type: "file", onchange: () => take(input.files) });
    this.node = element("label", {}, input, label);
    this.node.ondragover = (event) => event.preventDefault();
    this.node.ondrop = (event) => {
      event.preventDefault();
      take(event.dataTransfer.files);
    };
  }

  update(part) {
    this.part = part;
    classify(this.node, "button", `uploader ${part.style}`);
  }
}

export class Download {
  constructor(host, { label }) {
    this.node = button(label, () => host.download(this.name), { className: "svm-button svm-download" });
  }

  update({ name }) {
    this.name = name;
  }
}

export class Copy {
  constructor(host, { label }) {
    this.input = element("input", { readOnly: true, ariaLabel: label, onfocus: () => this.input.select() });
    // A class connects by plain HTTP, where there is no navigator.clipboard.
    const copy = () => {
      this.input.select();
      write(this.button, document.execCommand("copy") ? "Copied" : "Press Ctrl+C");
    };
    this.button = button("", copy, { className: "svm-button svm-primary" });
    this.node = element("div", { className: "svm-copy" }, this.input, this.button);
  }

  update({ label, text }) {
    if (this.input.value === text) return;
    this.input.value = text;
    write(this.button, `Copy ${label.toLowerCase()}`);
  }
}
