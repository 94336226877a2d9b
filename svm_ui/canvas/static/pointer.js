// Clicks and drags on a plot. The hand's marker is a plain element, so it moves at the frame rate.
// A subclass says which traces are targets, which of them can be dragged, and what a click does.
import { events, isWaiting, newGesture, post } from "./channel.js";
import { element } from "./dom.js";
import { isTyping } from "./history.js";

const CLICK_SLOP = { mouse: 4, touch: 10 }; // pixels that a click may travel
const REACH = { mouse: 9, touch: 20 };
const bySource = (table, event) => table[event.pointerType === "touch" ? "touch" : "mouse"];

export class Pointer {
  constructor(figure) {
    this.figure = figure;
    this.marks = [];
    figure.stage.classList.add("svm-editable");
    this.listening = new AbortController();
    this.on(figure.stage, "pointerdown", (event) => this.press(event));
    this.on(figure.stage, "pointermove", (event) => this.hover(event));
    // Plotly would pan and hover by these.
    for (const name of ["mousedown", "mousemove", "touchstart"]) {
      this.on(figure.stage, name, (event) => this.held?.hit && event.stopPropagation());
    }
    this.on(window, "pointermove", (event) => this.move(event));
    this.on(window, "pointerup", (event) => this.release(event));
    this.on(window, "pointercancel", (event) => this.release(event));
    this.on(figure.plot, "svm-drawn", () => this.refresh());
    this.on(figure.plot, "svm-moved", () => this.refresh());
    this.on(events, "acknowledged", () => this.refresh());
  }

  on(node, name, handler) {
    node.addEventListener(name, handler, { capture: true, passive: false, signal: this.listening.signal });
  }

  get isLive() {
    return this.figure.plot.data.every((trace) => trace.type !== "scattergl");
  }

  canDrag() {
    return true;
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
      if (!this.roles.includes(trace.meta)) continue;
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
    if (!this.axes || event.buttons || !this.isLive) return;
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
  }

  move(event) {
    const { held } = this;
    if (held?.pointer !== event.pointerId || held.button) return;
    const at = this.locate(event);
    held.hasMoved ||= Math.hypot(at[0] - held.start[0], at[1] - held.start[1]) > bySource(CLICK_SLOP, event);
    if (!held.hasMoved || !held.hit || !this.canDrag(held.hit)) return;
    // The point keeps its offset from the pointer, so it does not jump when grabbed.
    held.origin ??= [this.axes[0].l2p(held.hit.x), this.axes[1].l2p(held.hit.y)];
    held.place = this.coordinates(at.map((value, i) => value - held.start[i] + held.origin[i]));
    if (!held.mark) this.figure.Plotly.Fx.unhover(this.figure.plot);
    held.mark ??= this.mark(held.hit.trace.marker);
    this.position(held.mark, held.place);
    this.onDrag?.();
    if (this.isLive) this.drag(true);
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
    if (isWaiting(this.figure.target) || this.figure.isStale || this.held?.place) return;
    for (const mark of this.marks.splice(0)) mark.remove();
  }

  dispose() {
    if (this.held?.place) this.drag(false);
    this.listening.abort();
  }
}
