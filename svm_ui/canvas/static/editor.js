// Adding, moving, flipping and deleting points.
import { isWaiting } from "./channel.js";
import { button, element } from "./dom.js";
import { isTyping, redo, undo } from "./history.js";
import { Pointer } from "./pointer.js";

let adding = 1;

export class Editor extends Pointer {
  roles = ["points", "handle"];
  selected = null;

  constructor(figure) {
    super(figure);
    this.halo = element("div", { className: "svm-halo", hidden: true });
    figure.stage.append(this.halo);
    this.buildBar();
    this.on(figure.stage, "contextmenu", (event) => event.preventDefault());
    this.on(window, "keydown", (event) => this.key(event));
  }

  get isLive() {
    return this.figure.data.editor.live;
  }

  buildBar() {
    const choose = (sign) => () => {
      adding = sign;
      this.refresh();
    };
    this.classButtons = [-1, 1].map((sign) => button("", choose(sign), { className: `svm-button svm-class${sign}` }));
    this.flip = button("Flip", () => this.act("flip", this.selected), { title: "Flip the selected point's class (F, or Shift-click)" });
    this.delete = button("Delete", () => this.act("delete", this.selected), { title: "Delete the selected point (Delete, or right-click)" });
    this.undo = button("Undo", undo, { title: "Ctrl+Z" });
    this.redo = button("Redo", redo, { title: "Ctrl+Shift+Z" });
    const group = (...parts) => element("span", { className: "svm-group" }, ...parts);
    this.figure.bar.append(
      group("Drag a point, or click to add", ...this.classButtons),
      group("Select to", this.flip, this.delete),
      group(this.undo, this.redo),
    );
    this.figure.root.prepend(this.figure.bar);
  }

  press(event) {
    super.press(event);
    if (this.held?.hit?.trace.meta === "points" && event.button === 2) this.act("delete", this.held.hit.id);
  }

  onDrag() {
    this.selected = null;
    this.halo.hidden = true;
  }

  click({ hit, start }, event) {
    if (!hit) {
      const place = this.coordinates(start);
      const look = this.figure.plot.data.filter((trace) => trace.meta === "points")[adding > 0 ? 1 : 0];
      this.position(this.mark(look.marker), place);
      this.selected = null;
      this.send({ action: "add", sign: adding, ...place });
    } else if (hit.trace.meta === "points") {
      if (event.shiftKey) this.act("flip", hit.id);
      else this.selected = this.selected === hit.id ? null : hit.id;
    }
  }

  key(event) {
    if (this.selected === null || isTyping() || event.ctrlKey || event.metaKey) return;
    if (event.key === "Delete" || event.key === "Backspace") this.act("delete", this.selected);
    if (event.key.toLowerCase() === "f") this.act("flip", this.selected);
    if (event.key === "Escape") this.selected = null;
    this.refresh();
  }

  act(action, id) {
    this.send({ action, id });
    if (action === "delete") this.selected = null;
    this.refresh();
  }

  refresh() {
    const { classes, canUndo, canRedo } = this.figure.data.editor;
    const isBusy = isWaiting(this.figure.target);
    super.refresh();
    let chosen = null;
    if (this.selected !== null) {
      for (const target of this.targets()) if (target.trace.meta === "points" && target.id === this.selected) chosen = target;
    }
    if (chosen) this.position(this.halo, chosen);
    this.halo.hidden = this.flip.disabled = this.delete.disabled = !chosen;
    this.undo.disabled = !canUndo && !isBusy;
    this.redo.disabled = !canRedo;
    this.classButtons.forEach((choice, side) => {
      if (choice.textContent !== classes[side]) choice.textContent = classes[side];
      choice.ariaPressed = String(adding === 2 * side - 1);
    });
  }
}
