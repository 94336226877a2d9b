// The keyboard's way to select and move on a plot. Keys count only while the plot has the focus.
import { element } from "../dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TURNS = { n: 1, Enter: 1, " ": 1, p: -1 };

export class Keys {
  constructor(pointer, help) {
    this.pointer = pointer;
    const { figure } = pointer;
    this.status = element("span", { role: "status" });
    figure.stage.append(element("div", { className: "svm-keys" }, this.status, help));
    figure.stage.ariaDescription = help;
    figure.on(figure.stage, "keydown", (event) => this.press(event));
    for (const name of ["keyup", "blur"]) figure.on(figure.stage, name, () => pointer.held?.byKeys && pointer.drop());
  }

  press(event) {
    const { pointer } = this;
    if (event.ctrlKey || event.metaKey || event.altKey || !pointer.axes) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const { chosen } = pointer;
    if (key in ARROWS && chosen && pointer.mover(chosen)) this.nudge(chosen, ARROWS[key], event.shiftKey ? 30 : 6);
    else if (key in ARROWS || key in TURNS) this.turn(TURNS[key] ?? ARROWS[key][0] + ARROWS[key][1]);
    else if (key === "Escape") pointer.selected = null;
    else if (!pointer.key?.(key)) return;
    event.preventDefault();
    pointer.refresh();
  }

  turn(by) {
    const { pointer } = this;
    const all = [...pointer.targets()].sort((a, b) => a.role.localeCompare(b.role) || a.id - b.id);
    const at = all.findIndex(({ role, id }) => role === pointer.selected?.role && id === pointer.selected.id);
    const next = all.at(at < 0 && by < 0 ? -1 : (at + by) % all.length);
    if (!next) return;
    pointer.select(next);
    this.status.textContent = `${next.role === "points" ? `#${next.id}` : "Selected"} at ${pointer.describe(next, 4)}. `;
  }

  nudge(chosen, direction, pixels) {
    const { pointer } = this;
    // The server may not yet have drawn the last step.
    const from = pointer.marks.length && this.last?.id === chosen.id ? this.last : chosen;
    pointer.held ??= { hit: chosen, byKeys: true };
    pointer.carry(pointer.pixels(from).map((value, i) => value + pixels * direction[i]));
    this.last = { id: chosen.id, ...pointer.held.place };
    this.status.textContent = `Moved to ${pointer.describe(this.last, 15)}. `;
  }
}
