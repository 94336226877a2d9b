// @ts-check
// A table to type or paste into. A row keeps its node for as long as its point, and keeps what was
// typed until the server has taken it. An empty row always follows the new row that is being typed.
import { assign, button, element, write } from "../dom.js";

/** @import { PartHost } from "../host/interface.js" */
/** @import { Part } from "./render.js" */

const BATCH = 40;
const NOT_TAKEN = "The server did not take this row. Press Enter to try again.";
let sendCount = 0;

/** Whether pasted text is more than one cell. @param {string} text */
export const holdsRows = (text) => /[\t\n;]|,.*,|\).*\d|\S +\S+ +\S/.test(text.trim());

class Row {
  isEdited = false;

  /** @param {number | null} point Null for a new one. @param {string[]} names */
  constructor(point, names) {
    this.point = point;
    const which = point === null ? "a new point" : `point ${point}`;
    this.inputs = names.map((name) => element("input", { ariaLabel: `${name} of ${which}`, autocomplete: "off", spellcheck: false }));
    this.problem = element("td", { className: "svm-problem", ariaLive: "polite" });
    const title = element("th", { scope: "row" }, point === null ? "new" : `#${point}`);
    this.node = element("tr", {}, title, ...this.inputs.map((input) => element("td", {}, input)), this.problem);
  }

  get cells() {
    return this.inputs.map((input) => input.value.trim());
  }

  get hasFocus() {
    return this.node.matches(":focus-within");
  }

  /** @param {string} reason Empty if nothing is wrong. */
  explain(reason) {
    write(this.problem, reason);
    for (const input of this.inputs) assign(input, { ariaInvalid: reason ? "true" : null });
  }

  /** Pasted rows that were refused stay beside the reason, to be corrected. @param {string} text @param {(text: string) => void} retry */
  offerToCorrect(text, retry) {
    const box = element("textarea", { value: text, ariaLabel: "The pasted rows", spellcheck: false });
    const correction = element("div", {}, box, button("Read them again", () => retry(box.value)));
    // They are not the row's own cells.
    for (const name of ["input", "change", "paste"]) correction.addEventListener(name, (event) => event.stopPropagation());
    correction.addEventListener("keydown", (event) => {
      if (event.key === "Enter") event.stopPropagation();
    });
    for (const input of this.inputs) input.ariaInvalid = null;
    this.problem.append(correction);
  }

  // A new row that was sent twice would add two points.
  /** @param {boolean} isSent */
  lock(isSent) {
    for (const input of this.inputs) input.readOnly = isSent && this.point === null;
  }
}

export class Sheet {
  count = BATCH;
  subject = "";
  /** @type {Map<number, Row>} */
  rows = new Map();
  /** @type {Row[]} */
  newRows = [];
  /**
   * A reply has room for one refusal, so only the first of these is with the server.
   * Its `refusal` is empty once it is accepted.
   * @type {{ row: Row, action: Record<string, unknown>, cells: string[], refusal?: string }[]}
   */
  outbox = [];
  listening = new AbortController();

  /** @param {PartHost} host @param {Part} part */
  constructor(host, part) {
    this.host = host;
    this.part = part;
    this.head = element("tr");
    this.newBody = element("tbody");
    this.body = element("tbody");
    const grid = element("table", { ariaLabel: part.label }, element("thead", {}, this.head), this.newBody, this.body);
    this.node = element("div", { className: "svm-table svm-sheet", tabIndex: -1 }, grid);
    this.node.addEventListener("scroll", () => {
      if (this.node.scrollTop + 2 * this.node.clientHeight < this.node.scrollHeight) return;
      this.count += BATCH;
      this.draw();
    });
    host.events.addEventListener("settled", () => this.settle(), { signal: this.listening.signal });
  }

  /** @param {Part} part */
  update(part) {
    this.part = part;
    const [sent] = this.outbox;
    const { refusal } = this.host;
    if (sent) sent.refusal ||= refusal && refusal.control === sent.action.control ? refusal.text : "";
    const subject = JSON.stringify([part.names, part.action]);
    if (subject !== this.subject) this.begin(subject);
    this.draw();
  }

  draw() {
    const { part } = this;
    /** @type {number[]} */
    const ids = part.ids.slice(0, this.count);
    for (const [id, row] of this.rows) {
      if (ids.includes(id)) continue;
      if (row.hasFocus) this.node.focus({ preventScroll: true });
      this.rows.delete(id);
      row.node.remove();
    }
    ids.forEach((id, index) => {
      const row = this.rows.get(id) ?? this.makeRow(id);
      this.rows.set(id, row);
      if (this.body.rows[index] !== row.node) this.body.insertBefore(row.node, this.body.rows[index] ?? null);
      if (!row.isEdited) row.inputs.forEach((input, column) => assign(input, { value: part.rows[index][column] }));
    });
  }

  // These are other points, whose numbers mean something else. New rows stay as they were typed.
  /** @param {string} subject */
  begin(subject) {
    this.subject = subject;
    this.rows.clear();
    this.body.replaceChildren();
    this.head.replaceChildren(...["point", ...this.part.names].map((name) => element("th", { scope: "col" }, name)), element("td"));
    if (!this.newRows.at(-1)?.isEdited) this.newRows.pop()?.node.remove();
    this.addEmptyRow();
  }

  addEmptyRow() {
    const row = this.makeRow(null);
    this.newRows.push(row);
    this.newBody.append(row.node);
  }

  /** @param {number | null} point */
  makeRow(point) {
    const row = new Row(point, this.part.names);
    const edit = () => {
      row.isEdited = true;
      if (row === this.newRows.at(-1)) this.addEmptyRow();
    };
    // A row goes once it is full, or empty.
    const offer = () => {
      const { cells } = row;
      if (!row.isEdited) return;
      if (cells.every(Boolean)) this.send(row, cells.join("\t"));
      else if (!cells.some(Boolean) && point !== null) this.send(row, "");
    };
    row.node.addEventListener("input", edit);
    row.node.addEventListener("change", offer);
    row.node.addEventListener("focusout", ({ relatedTarget }) => {
      if (!row.isEdited || row.node.contains(/** @type {Node | null} */ (relatedTarget))) return;
      if (row.cells.some(Boolean) && !row.cells.every(Boolean)) row.explain("Fill in every cell, or empty the row.");
    });
    row.node.addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape" && row.isEdited) this.letGo(row);
      if (key !== "Enter") return;
      offer();
      const cells = [...this.node.querySelectorAll("input")];
      const isDone = point === null && row.cells.every(Boolean);
      const next = isDone ? this.newRows.at(-1)?.inputs[0] : cells[cells.findIndex((cell) => cell === target) + 1];
      next?.focus();
      next?.select();
    });
    // Pasted rows go as they are, for the server to read.
    row.node.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!holdsRows(text)) return;
      event.preventDefault();
      edit();
      this.send(row, text);
    });
    return row;
  }

  /** @param {Row} row @param {string} value */
  send(row, value) {
    const last = this.outbox.findLast((each) => each.row === row);
    if (last && (last.action.value === value || row.point === null)) return;
    const action = { ...this.part.action, point: row.point, value, control: `row ${++sendCount}` };
    if (row.problem.matches(":focus-within")) row.inputs[0].focus();
    row.explain("");
    row.lock(true);
    if (this.outbox.push({ row, action, cells: row.cells }) === 1) this.host.send(action);
  }

  settle() {
    const sent = this.outbox.shift();
    if (!sent) return;
    const { row, cells, action, refusal = NOT_TAKEN } = sent;
    row.lock(false);
    row.explain(refusal);
    const wasPasted = action.value && action.value !== cells.join("\t");
    if (refusal && wasPasted) row.offerToCorrect(String(action.value), (text) => (text.trim() ? this.send(row, text) : this.letGo(row)));
    if (!refusal && String(cells) === String(row.cells)) this.letGo(row);
    if (this.outbox.length) this.host.send(this.outbox[0].action);
  }

  // A point's row shows its point again, and a new row goes.
  /** @param {Row} row */
  letGo(row) {
    row.isEdited = false;
    row.explain("");
    if (row.point !== null) return this.draw();
    this.newRows = this.newRows.filter((each) => each !== row);
    if (row.hasFocus) this.newRows.at(-1)?.inputs[0].focus();
    row.node.remove();
  }

  dispose() {
    this.listening.abort();
    for (const { action } of this.outbox.slice(1)) this.host.send({ ...action, control: null });
  }
}
