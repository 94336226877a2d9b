// Gestures on the main plot. The hand's marker is a plain element, so it moves at the frame rate.
import { events, isWaiting, newGesture, post } from "./channel.js";
import { button, element } from "./dom.js";
import { isTyping, redo, undo } from "./history.js";

const CLICK_SLOP = { mouse: 4, touch: 10 }; // pixels that a click may travel
const REACH = { mouse: 9, touch: 20 };
const bySource = (table, event) => table[event.pointerType === "touch" ? "touch" : "mouse"];

let adding = 1;

export class Editor {
  constructor(figure) {
    this.figure = figure;
    this.selected = null;
    this.marks = [];
    this.halo = element("div", { className: "svm-halo", hidden: true });
    figure.stage.append(this.halo);
    figure.stage.classList.add("svm-editable");
    this.buildBar();

    this.listening = new AbortController();
    const on = (node, name, handler) =>
      node.addEventListener(name, handler, { capture: true, passive: false, signal: this.listening.signal });
    on(figure.stage, "pointerdown", (event) => this.press(event));
    on(figure.stage, "pointermove", (event) => this.hover(event));
    on(figure.stage, "contextmenu", (event) => event.preventDefault());
    // Plotly would pan and hover by these.
    for (const name of ["mousedown", "mousemove", "touchstart"]) {
      on(figure.stage, name, (event) => this.held?.hit && event.stopPropagation());
    }
    on(window, "pointermove", (event) => this.move(event));
    on(window, "pointerup", (event) => this.release(event));
    on(window, "pointercancel", (event) => this.release(event));
    on(window, "keydown", (event) => this.key(event));
    on(figure.plot, "svm-drawn", () => this.refresh());
    on(figure.plot, "svm-moved", () => this.refresh());
    on(events, "acknowledged", () => this.refresh());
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
      group("Click one to", this.flip, this.delete),
      group(this.undo, this.redo),
    );
    this.figure.root.prepend(this.figure.bar);
  }

  get axes() {
    const { xaxis, yaxis } = this.figure.plot._fullLayout ?? {};
    return xaxis && [xaxis, yaxis];
  }

  // Pixels from the corner of the plotting area.
  locate(event) {
    const box = this.held?.box ?? this.figure.plot.getBoundingClientRect();
    return [event.clientX - box.left - this.axes[0]._offset, event.clientY - box.top - this.axes[1]._offset];
  }

  // No finer than a tenth of a pixel, which keeps links short.
  coordinates(pixels) {
    const [x, y] = this.axes.map((axis, i) => {
      const value = axis.p2d(Math.min(axis._length - 1, Math.max(1, pixels[i])));
      const decimals = Math.ceil(-Math.log10(Math.abs(axis.range[1] - axis.range[0]) / axis._length / 3));
      return decimals > 100 ? value : Number(value.toFixed(Math.max(0, decimals)));
    });
    return { x, y };
  }

  *targets() {
    for (const trace of this.figure.plot.data ?? []) {
      if (trace.meta !== "points" && trace.meta !== "handle") continue;
      for (let i = 0; i < trace.x.length; i++) yield { trace, id: trace.customdata[i][0], x: trace.x[i], y: trace.y[i] };
    }
  }

  find([left, top], reach) {
    const [xaxis, yaxis] = this.axes;
    let best = null;
    for (const target of this.targets()) {
      const bonus = target.trace.meta === "handle" ? 5 : 0;
      const distance = Math.hypot(xaxis.l2p(target.x) - left, yaxis.l2p(target.y) - top) - bonus;
      if (distance < reach) [best, reach] = [target, distance];
    }
    return best;
  }

  hover(event) {
    if (!this.axes || event.buttons || !this.figure.data.editor.live) return;
    this.figure.stage.classList.toggle("svm-can-grab", Boolean(this.find(this.locate(event), REACH.mouse)));
  }

  press(event) {
    if (!this.axes || !event.isPrimary || event.target.closest(".modebar")) return;
    const start = this.locate(event);
    if (this.axes.some((axis, i) => start[i] < 0 || start[i] > axis._length)) return;
    if (isTyping()) document.activeElement.blur();
    const hit = this.find(start, bySource(REACH, event));
    if (hit) event.stopPropagation();
    const box = this.figure.plot.getBoundingClientRect();
    this.held = { start, hit, box, pointer: event.pointerId, button: event.button, gesture: newGesture() };
    if (hit?.trace.meta === "points" && event.button === 2) this.act("delete", hit.id);
  }

  move(event) {
    const { held } = this;
    if (held?.pointer !== event.pointerId || held.button) return;
    const at = this.locate(event);
    held.hasMoved ||= Math.hypot(at[0] - held.start[0], at[1] - held.start[1]) > bySource(CLICK_SLOP, event);
    if (!held.hasMoved || !held.hit) return;
    // The point keeps its offset from the pointer, so it does not jump when grabbed.
    held.origin ??= [this.axes[0].l2p(held.hit.x), this.axes[1].l2p(held.hit.y)];
    held.place = this.coordinates(at.map((value, i) => value - held.start[i] + held.origin[i]));
    if (!held.mark) this.figure.Plotly.Fx.unhover(this.figure.plot);
    held.mark ??= this.mark(held.hit.trace.marker);
    this.position(held.mark, held.place);
    this.selected = null;
    this.halo.hidden = true;
    if (this.figure.data.editor.live) this.drag(true);
  }

  drag(isHeld) {
    const { hit, place, gesture } = this.held;
    this.send({ action: hit.trace.meta === "handle" ? "handle" : "move", id: hit.id, ...place, gesture, held: isHeld });
  }

  release(event) {
    const { held } = this;
    if (held?.pointer !== event.pointerId) return;
    if (held.place) this.drag(false);
    else if (!held.hasMoved && !held.button && event.type === "pointerup") this.click(held, event);
    this.held = null;
    if (held.place) this.figure.redraw();
    this.refresh();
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

  send(operation) {
    post(this.figure.target, { ...operation, revision: this.figure.view.revision });
  }

  // Stands in for a point until the server has drawn it.
  mark({ color, symbol }) {
    const mark = element("div", { className: `svm-mark svm-${symbol ?? "circle"}` });
    mark.style.background = color;
    this.figure.stage.append(mark);
    this.marks.push(mark);
    return mark;
  }

  position(node, { x, y }) {
    const [xaxis, yaxis] = this.axes;
    node.style.translate = `${xaxis._offset + xaxis.l2p(x)}px ${yaxis._offset + yaxis.l2p(y)}px`;
  }

  // The point in the hand is not also drawn where it was last solved.
  adjust(figure) {
    const hit = this.held?.place && this.held.hit;
    if (hit) figure.layout.hovermode = false;
    for (const trace of hit ? figure.data.filter(({ meta }) => meta === hit.trace.meta) : []) {
      trace.marker.opacity = trace.customdata.map(([id]) => (id === hit.id ? 0 : 1));
    }
  }

  refresh() {
    const { classes, canUndo, canRedo } = this.figure.data.editor;
    const isBusy = isWaiting(this.figure.target);
    if (!isBusy && !this.figure.isStale && !this.held?.place) this.marks.splice(0).forEach((mark) => mark.remove());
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

  dispose() {
    if (this.held?.place) this.drag(false);
    this.listening.abort();
  }
}
