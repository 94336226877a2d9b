// Draws the parts of parts.py. A part keeps its node, and so its focus, for as long as its key.
//
// Each kind is a class with a `node` and `update(part)`. They share a `host`, which has
//   send(action), hold(action), travel(which), canTravel(which), isHolding, isBusy, refusal,
//   look(key, window), unfold(), upload(action, file, limit), download(name), go(page), events.
import { classify, element, write } from "../dom.js";
import { Plot } from "../plot/figure.js";
import { Button, Choice, Copy, Download, Entry, Switch, Uploader } from "./controls.js";
import { Slider } from "./slider.js";
import { Table } from "./table.js";
import { Formula, Numbers, Picture, Prose, Words } from "./text.js";
import "./parts.css";
import "../plot/plot.css";

export class Children {
  shown = new Map();

  constructor(node, host) {
    Object.assign(this, { node, host });
  }

  arrange(parts) {
    const before = this.shown;
    this.shown = new Map();
    for (const part of parts) {
      let key = `${part.kind} ${part.key || (part.kind === "Fold" ? part.style : (part.label ?? part.style))}`;
      key += part.tool?.name ?? ""; // a plot is built around its tool
      while (this.shown.has(key)) key += "+";
      this.shown.set(key, before.get(key) ?? new KINDS[part.kind](this.host, part));
      before.delete(key);
    }
    for (const gone of before.values()) {
      gone.dispose?.();
      gone.node.remove();
    }
    [...this.shown.values()].forEach((child, index) => {
      const there = this.node.children[index] ?? null;
      if (there !== child.node) this.node.insertBefore(child.node, there);
      child.update(parts[index]);
    });
  }

  dispose() {
    this.arrange([]);
  }
}

class Group extends Children {
  constructor(host) {
    super(element("div"), host);
  }

  update({ style, parts, weights }) {
    classify(this.node, "group", style);
    this.arrange(parts);
    weights.forEach((weight, index) => (this.node.children[index].style.flexGrow = weight));
  }
}

class Fold {
  constructor(host, { style, key }) {
    this.title = element("summary");
    this.content = new Children(element("div", { className: "svm-folded" }), host);
    this.node = element("details", {}, this.title, this.content.node);
    if (key) this.node.dataset.fold = key;
    const close = () => (this.node.open = false);
    const closer = element("button", { className: "svm-close", ariaLabel: "Close", onclick: close }, "×");
    const dialog = style === "dialog" && element("dialog", { onclose: close }, closer, this.content.node);
    if (dialog) this.node.append(dialog);
    this.node.ontoggle = () => {
      if (dialog) this.node.open ? dialog.showModal() : dialog.close();
      if (key) host.unfold();
    };
    if (style !== "floating" && !dialog) return;
    this.node.onkeydown = (event) => event.key === "Escape" && close();
    this.dismiss = ({ target }) => (target === dialog || !this.node.contains(target)) && close();
    window.addEventListener("pointerdown", this.dismiss);
  }

  update({ label, part, style }) {
    classify(this.node, "fold", style);
    write(this.title, label);
    this.content.arrange(part ? [part] : []);
  }

  dispose() {
    window.removeEventListener("pointerdown", this.dismiss);
    this.content.dispose();
  }
}

const KINDS = {
  ...{ Group, Fold, Plot, Table, Text: Words, Prose, Formula, Numbers, Image: Picture },
  ...{ Button, Switch, Choice, Slider, Entry, Uploader, Download, Copy },
};

// One place on the page. If the control with the focus goes, the plot takes it.
export class Place extends Children {
  show(part) {
    const hadFocus = this.node.contains(document.activeElement);
    this.arrange(part ? [part] : []);
    if (!hadFocus || this.node.contains(document.activeElement)) return;
    const heir = this.node.querySelector(".svm-stage") ?? this.node.querySelector("button, select") ?? document.querySelector(".svm-stage");
    heir?.focus({ preventScroll: true });
  }
}
