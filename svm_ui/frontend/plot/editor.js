// @ts-check
// Adding, moving, flipping and deleting points.
import { button, element, isByTouch, write } from "../dom.js";
import { Pointer } from "./pointer.js";

/** @import { Plot } from "./figure.js" */
/** @import { Trace } from "./looks.js" */
/** @import { Held, Target } from "./pointer.js" */

/** @type {Record<string, "flip" | "delete" | undefined>} */
const KEYS = { f: "flip", Delete: "delete", Backspace: "delete" };

export class Editor extends Pointer {
  /** @param {Plot} figure */
  constructor(figure) {
    const tools = figure.data.is_bare ? "" : ", F flips it, Delete removes it, A adds one";
    super(figure, `N and P select a point, arrows move it${tools}.`);
    const choose = (/** @type {number} */ sign) => () => {
      figure.view.adding = sign;
      this.refresh();
    };
    this.classButtons = [-1, 1].map((sign) => button("", choose(sign), { className: `svm-button svm-class${sign}` }));
    this.flip = button("Flip", () => this.key("f"), { title: "Flip the selected point's class (F, or Shift-click)" });
    this.delete = button("Delete", () => this.key("Delete"), { title: "Delete the selected point (Delete, or right-click)" });
    this.undo = button("Undo", () => figure.host.travel("undo"), { title: "Ctrl+Z" });
    this.redo = button("Redo", () => figure.host.travel("redo"), { title: "Ctrl+Shift+Z" });
    /** @param {(Node | string)[]} parts */
    const group = (...parts) => element("span", {}, ...parts);
    this.selection = group("This point:", this.flip, this.delete);
    const adding = element("span", { className: "svm-adding" }, `Drag a point, or ${isByTouch() ? "tap" : "click"} to add`, ...this.classButtons);
    this.travel = group(this.undo, this.redo);
    if (figure.data.is_bare) return;
    figure.bar.append(adding, this.selection, this.travel);
    figure.node.prepend(figure.bar);
    figure.on(figure.stage, "contextmenu", (event) => event.preventDefault());
  }

  get roles() {
    return ["points", "handle"];
  }

  /** Where only the handles move, a finger or a key should find nothing else. */
  *targets() {
    for (const target of super.targets()) if (this.actions.move || !this.actions.handle || target.role === "handle") yield target;
  }

  /** @param {Target} target */
  mover({ role }) {
    return role === "handle" ? this.actions.handle : this.actions.move;
  }

  /** @param {Target | null} target */
  select(target) {
    this.selected = target;
    if (this.actions.pick) this.figure.host.send({ ...this.actions.pick, value: target?.id ?? null });
  }

  /** @param {PointerEvent} event */
  press(event) {
    super.press(event);
    if (this.held?.hit?.role === "points" && event.button === 2 && !this.held.isRepeat) this.act("delete", this.held.hit);
  }

  /** @param {Held} held @param {PointerEvent} event */
  click({ hit, start }, event) {
    if (!hit) this.add(start);
    else if (hit.role !== "points") return;
    else if (event.shiftKey) this.act("flip", hit);
    else this.select(this.chosen?.id === hit.id ? null : hit);
  }

  /** @param {number[]} pixels */
  add(pixels) {
    if (!this.actions.add) return;
    const place = this.coordinates(pixels);
    const sign = this.actions.flip ? this.figure.view.adding : 1;
    const look = this.figure.plot.data.filter((/** @type {Trace} */ trace) => trace.meta === "points").at(sign > 0 ? -1 : 0);
    this.position(this.mark(look.marker), place);
    this.selected = null;
    this.figure.host.send({ ...this.actions.add, sign, ...place });
  }

  /** @param {string} key @returns {boolean} Whether the key did anything. */
  key(key) {
    const action = KEYS[key];
    if (key === "a") this.add(this.axes.map((axis) => axis._length / 2));
    else if (action && this.chosen?.role === "points") this.act(action, this.chosen);
    else return false;
    return true;
  }

  /** @param {"flip" | "delete"} action @param {Target} target */
  act(action, { id }) {
    if (!this.actions[action]) return;
    this.figure.host.send({ ...this.actions[action], point: id });
    if (action === "delete") this.selected = null;
    this.refresh();
  }

  refresh() {
    super.refresh();
    if (this.held?.place) return;
    this.selection.classList.toggle("svm-idle", this.chosen?.role !== "points");
    for (const which of /** @type {const} */ (["undo", "redo"])) this[which].ariaDisabled = String(!this.figure.host.canTravel(which));
    this.travel?.classList.toggle("svm-idle", !this.figure.host.canTravel("undo") && !this.figure.host.canTravel("redo"));
    this.classButtons.forEach((choice, side) => {
      choice.hidden = this.flip.hidden = !this.actions.flip;
      write(choice, this.actions.classes?.[side] ?? "");
      choice.style.setProperty("--svm-class", this.actions.tints?.[side] ?? null);
      choice.ariaPressed = String(this.figure.view.adding === 2 * side - 1);
    });
  }
}
