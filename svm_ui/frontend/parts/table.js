// A table that sorts by any column, and draws further rows as it is scrolled.
import { element, write } from "../dom.js";

const BATCH = 20;

function cellText(value) {
  if (typeof value !== "number") return value ?? "";
  const rounded = Number.isInteger(value) ? value : Number(value.toPrecision(4));
  return (rounded && Math.abs(rounded) < 1e-4 ? rounded.toExponential() : String(rounded)).replaceAll("-", "−");
}

// Texts such as "−2/3" sort by their value.
function sortKey(value) {
  const [top, bottom = 1] = String(value).replaceAll("−", "-").split("/");
  return Number.isNaN(top / bottom) ? String(value) : top / bottom;
}

export class Table {
  count = BATCH;

  constructor(host, { label }) {
    this.host = host;
    this.head = element("tr");
    this.body = element("tbody");
    const grid = element("table", { ariaLabel: label }, element("thead", {}, this.head), this.body);
    this.node = element("div", { className: "svm-table", tabIndex: 0 }, grid);
    this.node.onscroll = () => {
      if (this.node.scrollTop + 2 * this.node.clientHeight < this.node.scrollHeight) return;
      this.count += 2 * BATCH;
      this.update(this.part);
    };
  }

  update(part) {
    const isNewChoice = part.selected !== (this.part?.selected ?? null);
    this.part = part;
    const names = part.columns.map(([name]) => name);
    if (JSON.stringify(names) !== this.names) this.rebuild(names);
    const order = this.order();
    const chosen = part.selected === null ? -1 : order.findIndex((index) => part.ids[index] === part.selected);
    if (isNewChoice) this.count = Math.max(this.count, chosen + BATCH);
    const shown = order.slice(0, this.count);
    while (this.body.rows.length > shown.length) this.body.lastChild.remove();
    shown.forEach((index, position) => {
      const line = this.body.rows[position] ?? this.body.appendChild(this.line(names));
      line.point = part.ids[index];
      if (line.classList.contains("svm-chosen") !== (position === chosen)) line.classList.toggle("svm-chosen");
      part.columns.forEach(([, values], column) => {
        const cell = line.cells[column];
        if (!part.edit) write(cell, cellText(values[index]));
        else if (!line.isEdited) cell.firstChild.value = values[index];
      });
    });
    if (isNewChoice && chosen >= 0) this.reveal(this.body.rows[chosen]);
  }

  reveal(line) {
    const top = line.offsetTop - this.node.scrollTop;
    if (top < this.head.offsetHeight || top + line.offsetHeight > this.node.clientHeight) this.node.scrollTop = line.offsetTop - this.head.offsetHeight;
  }

  rebuild(names) {
    const sort = (column) => () => {
      this.sorting = { column, sign: this.sorting?.column === column ? -this.sorting.sign : 1 };
      [...this.head.cells].forEach((cell, i) => (cell.ariaSort = i !== column ? null : this.sorting.sign > 0 ? "ascending" : "descending"));
      this.update(this.part);
    };
    this.names = JSON.stringify(names);
    this.sorting = null;
    const title = (name, i) => (this.part.edit || !name ? name : element("button", { onclick: sort(i) }, name));
    this.head.replaceChildren(...names.map((name, i) => element("th", { scope: "col" }, title(name, i))));
    this.body.replaceChildren();
  }

  order() {
    const indices = [...(this.part.columns[0]?.[1].keys() ?? [])];
    if (!this.sorting) return indices;
    const keys = this.part.columns[this.sorting.column][1].map(sortKey);
    return indices.sort((a, b) => this.sorting.sign * (keys[a] < keys[b] ? -1 : Number(keys[a] > keys[b])));
  }

  line(names) {
    const { action, edit } = this.part;
    const line = element("tr", {}, ...names.map((name) => element("td", {}, ...(edit ? [element("input", { ariaLabel: name })] : []))));
    if (action) {
      const pick = () => this.host.send({ ...this.part.action, value: line.point === this.part.selected ? null : line.point });
      line.tabIndex = 0;
      line.addEventListener("click", pick);
      line.addEventListener("keydown", ({ key }) => key === "Enter" && pick());
    }
    if (edit) this.makeEditable(line);
    return line;
  }

  // A row goes once it is full, or empty. Pasted rows go as they are, for the server to read.
  makeEditable(line) {
    const send = (value) => {
      line.isEdited = false;
      this.host.send({ ...this.part.edit, point: line.point, value });
    };
    line.oninput = () => (line.isEdited = true);
    line.onchange = () => {
      const cells = [...line.querySelectorAll("input")].map((input) => input.value.trim());
      if (cells.every(Boolean) || !cells.some(Boolean)) send(cells.join("\t"));
    };
    line.onpaste = (event) => {
      const text = event.clipboardData.getData("text");
      if (!/[\t\n;]|,.*,|\S +\S+ +\S/.test(text.trim())) return;
      event.preventDefault();
      send(text);
    };
  }
}
