// @ts-check
// Clicks and drags on a plot. The hand's marker is a plain element, so it moves at the frame rate.
// A double click counts as one click.
// A subclass says which traces are targets, which of them can be dragged, and what a click does.
import { element } from "../dom.js";
import { repeats } from "./clicks.js";
import { Keys } from "./keys.js";

/** @import { Action } from "../host/interface.js" */
/** @import { Plot } from "./figure.js" */
/** @import { Figure, Trace } from "./looks.js" */
/** @import { Drawn } from "./patch.js" */
/** @typedef {{ x: number, y: number }} Place In the data's units. */
/** @typedef {Place & { trace: Trace, role: string, id: number }} Target */

/**
 * A tool of svm_ui/views/tools.py that points.
 * @typedef {Partial<Record<"add" | "move" | "flip" | "delete" | "handle" | "pick", Action | null>>
 *   & { name: "editor" | "picker", classes?: string[], tints?: string[], role?: string, cells?: Action[] }} Actions
 */

/**
 * A press that has not ended. One that keys.js makes has only `hit` and `byKeys` at first.
 * @typedef {object} Held
 * @property {Target | null} hit
 * @property {number[]} start
 * @property {DOMRect} box
 * @property {number} pointer
 * @property {number} button
 * @property {boolean} isRepeat
 * @property {boolean} [byKeys]
 * @property {boolean} [hasMoved]
 * @property {number[]} [origin] Where the target was drawn.
 * @property {Place} [place] Where it has been carried.
 * @property {HTMLElement} [mark]
 */
/** @typedef {Held & { hit: Target }} Drag */

const CLICK_SLOP = { mouse: 4, touch: 10 }; // pixels that a click may travel
const REACH = { mouse: 9, touch: 20 };
/** @param {{ mouse: number, touch: number }} table @param {PointerEvent} event */
const bySource = (table, event) => table[event.pointerType === "touch" ? "touch" : "mouse"];

/** @abstract */
export class Pointer {
  /** @type {HTMLElement[]} */
  marks = [];
  /** @type {Target | null} */
  selected = null;
  /** @type {Held | null} */
  held = null;

  /** @param {Plot} figure @param {string} keyHelp */
  constructor(figure, keyHelp) {
    this.figure = figure;
    this.halo = element("div", { className: "svm-halo", hidden: true });
    figure.stage.classList.add("svm-editable");
    figure.stage.append(this.halo);
    this.keys = new Keys(this, keyHelp);
    figure.on(figure.stage, "pointerdown", (event) => this.press(event));
    figure.on(figure.stage, "pointermove", (event) => this.hover(event));
    // Plotly would pan and hover by these.
    for (const name of /** @type {const} */ (["mousedown", "mousemove", "touchstart"])) {
      figure.on(figure.stage, name, (event) => this.held?.hit && event.stopPropagation());
    }
    figure.on(figure.stage, "touchstart", (event) => figure.data.is_bare && this.held?.hit && this.mover(this.held.hit) && event.preventDefault());
    figure.on(window, "pointermove", (event) => this.move(event));
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) figure.on(window, name, (event) => this.release(event));
    for (const name of /** @type {const} */ (["svm-drawn", "svm-moved"])) figure.on(figure.plot, name, () => this.refresh());
    figure.on(figure.host.events, "settled", () => this.refresh());
  }

  /** @returns {string[]} The `meta` of the traces that are targets. */
  get roles() {
    return [];
  }

  /** @type {(target: Target) => Action | null | undefined} What a drag sends, if the target can be dragged. */
  mover() {
    return null;
  }

  /** @type {(held: Held, event: PointerEvent) => void} */
  click() {}

  /** @type {(target: Target | null) => void} */
  select() {}

  /** @type {(key: string) => boolean} Whether a key of the tool's own did anything. */
  key() {
    return false;
  }

  get actions() {
    return /** @type {Actions} */ (this.figure.data.tool);
  }

  /** @returns {Drawn[]} Undefined until the plot is drawn. */
  get axes() {
    const { xaxis, yaxis } = this.figure.plot._fullLayout ?? {};
    return xaxis && [xaxis, yaxis];
  }

  /** Pixels from the corner of the plotting area. @param {PointerEvent} event */
  locate(event) {
    const box = this.held?.box ?? this.figure.plot.getBoundingClientRect();
    return [event.clientX - box.left - this.axes[0]._offset, event.clientY - box.top - this.axes[1]._offset];
  }

  /** @param {Place} place @returns {number[]} */
  pixels({ x, y }) {
    return [this.axes[0].l2p(x), this.axes[1].l2p(y)];
  }

  /** No finer than a tenth of a pixel, which keeps links short. @param {number[]} pixels @returns {Place} */
  coordinates(pixels) {
    const [x, y] = this.axes.map((axis, i) => {
      const value = axis.p2d(Math.min(axis._length - 1, Math.max(1, pixels[i])));
      const decimals = Math.ceil(-Math.log10(Math.abs(axis.range[1] - axis.range[0]) / axis._length / 3));
      return decimals > 100 ? value : Number(value.toFixed(Math.max(0, decimals)));
    });
    return { x, y: this.isOnALine ? 0 : y };
  }

  get isOnALine() {
    return this.figure.plot.layout?.meta === "line";
  }

  /** A place in words. @param {Place} place @param {number} digits */
  describe({ x, y }, digits) {
    const [across, up] = [x, y].map((value) => Number(value.toPrecision(digits)));
    return this.isOnALine ? String(across) : `(${across}, ${up})`;
  }

  /** @returns {Generator<Target>} */
  *targets() {
    for (const trace of this.figure.plot.data ?? []) {
      if (!this.roles.includes(trace.meta)) continue;
      for (let i = 0; i < trace.x.length; i++) yield { trace, role: trace.meta, id: trace.customdata[i][0], x: trace.x[i], y: trace.y[i] };
    }
  }

  /** @param {number[]} pixels @param {number} reach */
  find([left, top], reach) {
    const [xaxis, yaxis] = this.axes;
    let best = null;
    for (const target of this.targets()) {
      const bonus = target.role === "handle" ? 5 : 0;
      const distance = Math.hypot(xaxis.l2p(target.x) - left, yaxis.l2p(target.y) - top) - bonus;
      if (distance < reach) [best, reach] = [target, distance];
    }
    return best;
  }

  // The selected target, where it is now drawn.
  get chosen() {
    if (this.selected) for (const target of this.targets()) if (target.role === this.selected.role && target.id === this.selected.id) return target;
    return null;
  }

  /** @param {PointerEvent} event */
  hover(event) {
    if (!this.axes || event.buttons || this.figure.plot.data.some((/** @type {Trace} */ trace) => trace.type === "scattergl")) return;
    this.figure.stage.classList.toggle("svm-can-grab", Boolean(this.find(this.locate(event), REACH.mouse)));
  }

  /** @param {PointerEvent} event */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    if (!this.axes || !event.isPrimary || !this.figure.plot.contains(target) || target.closest(".modebar")) return;
    const start = this.locate(event);
    if (this.axes.some((axis, i) => start[i] < 0 || start[i] > axis._length)) return;
    this.figure.stage.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: false }));
    const hit = this.find(start, bySource(REACH, event));
    const box = this.figure.plot.getBoundingClientRect();
    const isRepeat = repeats(event, this.lastPress, bySource(REACH, event));
    this.lastPress = event;
    this.held = { start, hit, box, isRepeat, pointer: event.pointerId, button: event.button };
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { held } = this;
    if (held?.pointer !== event.pointerId || held.button) return;
    const at = this.locate(event);
    held.hasMoved ||= Math.hypot(at[0] - held.start[0], at[1] - held.start[1]) > bySource(CLICK_SLOP, event);
    if (!held.hasMoved || !held.hit || !this.mover(held.hit)) return;
    // The point keeps its offset from the pointer, so it does not jump when grabbed.
    const origin = (held.origin ??= this.pixels(held.hit));
    this.selected = null;
    this.carry(at.map((value, i) => value - held.start[i] + origin[i]));
  }

  /** @param {number[]} pixels */
  carry(pixels) {
    const held = /** @type {Drag} */ (this.held);
    held.place = this.coordinates(pixels);
    if (!held.mark) this.figure.Plotly.Fx.unhover(this.figure.plot);
    held.mark ??= this.mark(held.hit.trace.marker);
    this.position(held.mark, held.place);
    this.halo.hidden = true;
    this.figure.host.hold(this.moving);
  }

  get moving() {
    const { hit, place } = /** @type {Drag} */ (this.held);
    return { ...this.mover(hit), point: hit.id, ...place };
  }

  /** @param {PointerEvent} event */
  release(event) {
    const { held } = this;
    if (held?.pointer !== event.pointerId) return;
    if (!held.hasMoved && !held.button && !held.isRepeat && event.type === "pointerup") this.click(held, event);
    this.drop();
  }

  drop() {
    if (this.held?.place) this.figure.host.send(this.moving);
    this.held = null;
    this.refresh();
  }

  // A second finger makes a pinch of it, and nothing is changed.
  cancel() {
    if (this.held?.place) this.figure.host.send(null);
    this.held = null;
  }

  /** Stands in for a point until the server has drawn it. @param {{ color: string, symbol?: string }} marker */
  mark({ color, symbol }) {
    const mark = element("div", { className: `svm-mark svm-${symbol ?? "circle"}` });
    mark.style.background = color;
    this.figure.stage.append(mark);
    this.marks.push(mark);
    return mark;
  }

  /** @param {HTMLElement} node @param {Place} place */
  position(node, place) {
    node.style.translate = this.pixels(place).map((value, i) => `${this.axes[i]._offset + value}px`).join(" ");
  }

  /** The point in the hand is not also drawn where it was last solved. @param {Figure} figure */
  adjust(figure) {
    const hit = this.held?.place && this.held.hit;
    if (!hit) return;
    figure.layout.hovermode = false;
    for (const trace of figure.data.filter(({ meta }) => meta === hit.role)) {
      trace.marker.opacity = trace.customdata.map((/** @type {number[]} */ [id]) => (id === hit.id ? 0 : (trace.marker.opacity ?? 1)));
    }
  }

  refresh() {
    if (this.held?.place) return;
    const { chosen } = this;
    if (chosen) this.position(this.halo, chosen);
    this.halo.hidden = !chosen;
    if (!this.figure.host.isBusy && !this.figure.isStale) for (const mark of this.marks.splice(0)) mark.remove();
  }

  dispose() {
    if (this.held?.place) this.figure.host.send(this.moving);
  }
}
