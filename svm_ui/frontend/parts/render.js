// @ts-check
// Draws the parts of parts.py. A part keeps its node, and so its focus, for as long as its key.
// Each kind is a class whose `update` writes only what has changed, because a drag updates them all.
import { assign, button, classify, element, write } from "../dom.js";
import { Plot } from "../plot/figure.js";
import { Contents } from "./contents.js";
import { Button, Choice, closeFoldAround, Copy, Download, Entry, Switch, Uploader } from "./controls.js";
import { Gallery } from "./images.js";
import { Picker } from "./picker.js";
import { Question, Visit } from "./question.js";
import { Sheet } from "./sheet.js";
import { Slider } from "./slider.js";
import { Table } from "./table.js";
import { Formula, Numbers, Picture, Prose, Words } from "./text.js";
import { Writing } from "./writing.js";
import "./parts.css";
import "../plot/plot.css";
import "./images.css";
import "./lesson.css";

/** @import { PartHost } from "../host/interface.js" */
/** @typedef {Record<string, any>} Part The fields of a class in parts.py, and its name as `kind`. */
/** @typedef {{ node: HTMLElement, update(part: Part): unknown, dispose?(): void }} Drawn */

export class Children {
  /** @type {Map<string, Drawn>} */
  shown = new Map();

  /** @param {HTMLElement} node @param {PartHost} host */
  constructor(node, host) {
    this.node = node;
    this.host = host;
  }

  /** @param {Part[]} parts */
  arrange(parts) {
    const before = this.shown;
    this.shown = new Map();
    for (const part of parts) {
      let key = `${part.kind} ${part.key || (part.kind === "Fold" ? part.style : (part.label ?? part.style))}`;
      key += `${part.tool?.name ?? ""}${part.opening ?? ""}${part.is_bare || ""}`; // a plot is built anew for another tool or step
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
  /** @param {PartHost} host */
  constructor(host) {
    super(element("div"), host);
  }

  /** @param {Part} part */
  update({ style, parts, weights }) {
    classify(this.node, "group", style);
    this.arrange(parts);
    if (weights.length) [...this.shown.values()].forEach(({ node }, index) => assign(node.style, { flexGrow: String(weights[index] ?? "") }));
  }
}

class Fold {
  listening = new AbortController();

  /** @param {PartHost} host @param {Part} part */
  constructor(host, { style, key, label, starts_open }) {
    this.title = element("summary");
    this.content = new Children(element("div", { className: "svm-folded" }), host);
    this.node = element("details", { open: starts_open }, this.title, this.content.node);
    if (style === "dialog") this.makeDialog(label);
    if (style.includes("floating")) this.makeFloating();
    if (key) {
      this.node.dataset.fold = key;
      this.node.addEventListener("toggle", () => host.unfold());
    }
  }

  /** @param {string} label */
  makeDialog(label) {
    const closer = button("×", () => dialog.close(), { className: "svm-close", ariaLabel: "Close" });
    const dialog = element("dialog", { ariaLabel: label }, closer, this.content.node);
    dialog.addEventListener("close", () => closeFoldAround(dialog));
    dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
    this.node.addEventListener("toggle", () => (this.node.open ? dialog.showModal() : dialog.close()));
    this.node.append(dialog);
  }

  // It covers other controls, so it closes when the hand or the focus goes to one of them.
  makeFloating() {
    this.content.node.tabIndex = -1; // or a press on its text would move the focus out, and close it
    this.node.addEventListener("keydown", ({ key }) => key === "Escape" && closeFoldAround(this.node));
    this.node.addEventListener("toggle", () => {
      const chosen = this.node.querySelector("[role=option][tabindex='0'], textarea");
      if (this.node.open && chosen instanceof HTMLElement) chosen.focus({ preventScroll: true });
    });
    /** @param {Event} event */
    const dismiss = (event) => event.composedPath().includes(this.node) || assign(this.node, { open: false });
    for (const name of ["pointerdown", "focusin"]) window.addEventListener(name, dismiss, { capture: true, signal: this.listening.signal });
  }

  /** @param {Part} part */
  update({ label, part, style }) {
    classify(this.node, "fold", style);
    write(this.title, label);
    this.content.arrange(part ? [part] : []);
  }

  dispose() {
    this.listening.abort();
    this.content.dispose();
  }
}

/** @type {Record<string, new (host: PartHost, part: any) => Drawn>} */
const KINDS = {
  ...{ Question, Visit, Contents },
  ...{ Group, Fold, Plot, Table, Sheet, Text: Words, Prose, Formula, Numbers, Image: Picture, Gallery },
  ...{ Button, Switch, Choice, Picker, Slider, Entry, Writing, Uploader, Download, Copy },
};

// One place on the page. If the control with the focus goes, the plot takes it.
export class Place extends Children {
  /** @param {Part | null} part */
  show(part) {
    const hadFocus = this.node.contains(document.activeElement);
    this.arrange(part ? [part] : []);
    if (!hadFocus || this.node.contains(document.activeElement)) return;
    const heir = this.node.querySelector(".svm-stage") ?? this.node.querySelector("button, select") ?? document.querySelector(".svm-stage");
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }
}
