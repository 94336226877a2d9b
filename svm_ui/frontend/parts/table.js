// @ts-check
// A table that sorts by any column, and draws further rows as it is scrolled.
import { assign, button, element, write } from "../dom.js";
import { cellText, sortKey } from "./numerals.js";

/** @import { PartHost } from "../host/interface.js" */
/** @import { Part } from "./render.js" */

const BATCH = 20;

export class Table {
  count = BATCH;
  names = "";
  /** @type {number | null} */
  selected = null;
  /** @type {{ column: number, sign: number } | null} */
  sorting = null;
  /** @type {number[]} The index in the part of each row that is drawn. */
  shown = [];

  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.host = host;
    this.part = part;
    this.head = element("tr");
    this.body = element("tbody");
    const grid = element("table", { ariaLabel: part.label }, element("thead", {}, this.head), this.body);
    this.node = element("div", { className: "svm-table", tabIndex: 0 }, grid);
    this.node.addEventListener("scroll", () => {
      if (this.node.scrollTop + 2 * this.node.clientHeight < this.node.scrollHeight) return;
      this.count += 2 * BATCH;
      this.update(this.part);
    });
  }

  /** @returns {[string, (number | string | null)[]][]} */
  get columns() {
    return this.part.columns;
  }

  /** @param {Part} part */
  update(part) {
    const isNewChoice = part.selected !== this.selected;
    this.part = part;
    this.selected = part.selected;
    const names = this.columns.map(([name]) => name);
    if (JSON.stringify(names) !== this.names) this.rebuild(names);
    const order = this.order();
    const chosen = part.selected === null ? -1 : order.findIndex((index) => part.ids[index] === part.selected);
    if (isNewChoice) this.count = Math.max(this.count, chosen + BATCH);
    this.shown = order.slice(0, this.count);
    while (this.body.rows.length > this.shown.length) this.body.deleteRow(-1);
    this.shown.forEach((index, position) => {
      const line = this.body.rows[position] ?? this.body.appendChild(this.line(position));
      assign(line, { className: position === chosen ? "svm-chosen" : "" });
      // Tab stops at one row, and the arrow keys reach the others.
      if (part.action) assign(line, { tabIndex: position === Math.max(0, chosen) ? 0 : -1 });
      this.columns.forEach(([, values], column) => write(line.cells[column], cellText(values[index])));
    });
    if (isNewChoice && chosen >= 0) this.reveal(this.body.rows[chosen]);
  }

  /** @param {HTMLElement} line */
  reveal(line) {
    const top = line.offsetTop - this.node.scrollTop;
    if (top < this.head.offsetHeight || top + line.offsetHeight > this.node.clientHeight) this.node.scrollTop = line.offsetTop - this.head.offsetHeight;
  }

  /** @param {string[]} names */
  rebuild(names) {
    this.names = JSON.stringify(names);
    this.sorting = null;
    /** @param {string} name @param {number} column */
    const title = (name, column) => (name ? element("th", { scope: "col" }, button(name, () => this.sort(column), { className: "" })) : element("td"));
    this.head.replaceChildren(...names.map(title));
    this.body.replaceChildren();
  }

  /** @param {number} column */
  sort(column) {
    const sign = this.sorting?.column === column ? -this.sorting.sign : 1;
    this.sorting = { column, sign };
    [...this.head.cells].forEach((cell, i) => (cell.ariaSort = i !== column ? null : sign > 0 ? "ascending" : "descending"));
    this.update(this.part);
  }

  order() {
    const indices = [...(this.columns[0]?.[1].keys() ?? [])];
    if (!this.sorting) return indices;
    const { column, sign } = this.sorting;
    const keys = this.columns[column][1].map(sortKey);
    return indices.sort((a, b) => sign * (keys[a] < keys[b] ? -1 : Number(keys[a] > keys[b])));
  }

  /** @param {number} position */
  line(position) {
    const line = element("tr", {}, ...this.columns.map(() => element("td")));
    if (!this.part.action) return line;
    line.tabIndex = -1;
    line.addEventListener("click", () => {
      const point = this.part.ids[this.shown[position]];
      this.host.send({ ...this.part.action, value: point === this.part.selected ? null : point });
    });
    line.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") line.click();
      else if (event.key === "ArrowDown") this.body.rows[position + 1]?.focus();
      else if (event.key === "ArrowUp") this.body.rows[position - 1]?.focus();
      else return;
      event.preventDefault();
    });
    return line;
  }
}
