// @ts-check
// The keyboard's way to select and move on a plot, and to turn a 3D one. Keys count only while the plot has the focus.
import { element } from "../dom.js";

/** @import { Plot } from "./figure.js" */
/** @import { Trace } from "./looks.js" */
/** @import { Held, Place, Pointer, Target } from "./pointer.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const TURNS = { n: 1, Enter: 1, " ": 1, p: -1 };
const CAMERA_STEP = Math.PI / 24;

/**
 * Shows `help` while the plot has the focus, and gives its keys to `press`, which says whether it used one.
 * @param {Plot} figure @param {string} help @param {(key: string, event: KeyboardEvent) => boolean} press
 * @returns {HTMLElement} A status line before the help.
 */
function listen(figure, help, press) {
  const status = element("span", { role: "status" });
  figure.stage.append(element("div", { className: "svm-keys" }, status, help));
  figure.stage.ariaDescription = help;
  figure.on(figure.stage, "keydown", (event) => {
    // The zoom buttons are inside the stage, and need Enter and Space for themselves.
    if (event.target !== figure.stage || event.ctrlKey || event.metaKey || event.altKey) return;
    if (press(event.key.length === 1 ? event.key.toLowerCase() : event.key, event)) event.preventDefault();
  });
  return status;
}

/** @param {Plot} figure */
export function turnByArrows(figure) {
  listen(figure, "Arrows turn the picture.", (key) => {
    if (!(key in ARROWS)) return false;
    const [right, down] = ARROWS[key];
    figure.view.turn(-right * CAMERA_STEP, down * CAMERA_STEP);
    figure.redraw();
    return true;
  });
}

export class Keys {
  /** @type {Place & { id: number } | undefined} Where the last arrow put a target. */
  last;

  /** @param {Pointer} pointer @param {string} help */
  constructor(pointer, help) {
    this.pointer = pointer;
    const { figure } = pointer;
    this.status = listen(figure, help, (key, event) => this.press(key, event.shiftKey));
    for (const name of /** @type {const} */ (["keyup", "blur"])) figure.on(figure.stage, name, () => pointer.held?.byKeys && pointer.drop());
    figure.on(figure.stage, "focus", () => this.arrive());
    figure.on(figure.stage, "blur", () => pointer.axes && figure.Plotly.Fx.unhover(figure.plot));
    figure.on(figure.plot, "svm-drawn", () => this.label());
  }

  get isInUse() {
    return Boolean(this.pointer.axes) && this.pointer.figure.stage.matches(":focus-visible");
  }

  // Keys begin at the point that the view has ringed, if there is one.
  arrive() {
    const { pointer } = this;
    if (!this.isInUse) return;
    const ring = pointer.figure.plot.data.find((/** @type {Trace} */ { meta }) => meta === "selected");
    pointer.selected = [...pointer.targets()].find(({ x, y }) => x === ring?.x[0] && y === ring?.y[0]) ?? pointer.selected;
    pointer.refresh();
    this.label();
  }

  // The selected target gets the label that hovering would give it.
  label() {
    const { figure, chosen, held } = this.pointer;
    if (!this.isInUse || held) return;
    figure.Plotly.Fx.unhover(figure.plot);
    if (!chosen) return;
    const pointNumber = chosen.trace.customdata.findIndex((/** @type {number[]} */ [id]) => id === chosen.id);
    figure.Plotly.Fx.hover(figure.plot, [{ curveNumber: figure.plot.data.indexOf(chosen.trace), pointNumber }]);
  }

  /** @param {string} key @param {boolean} isShifted */
  press(key, isShifted) {
    const { pointer } = this;
    if (!pointer.axes) return false;
    const { chosen } = pointer;
    if (key in ARROWS && chosen && pointer.mover(chosen)) this.nudge(chosen, ARROWS[key], isShifted ? 30 : 6);
    else if (key in ARROWS || key in TURNS) this.turn(TURNS[key] ?? ARROWS[key][0] + ARROWS[key][1]);
    else if (key === "Escape") pointer.selected = null;
    else if (!pointer.key(key)) return false;
    if (!pointer.selected) this.status.textContent = "";
    pointer.refresh();
    this.label();
    return true;
  }

  /** @param {number} by */
  turn(by) {
    const { pointer } = this;
    const all = [...pointer.targets()].sort((a, b) => a.role.localeCompare(b.role) || a.id - b.id);
    const at = all.findIndex(({ role, id }) => role === pointer.selected?.role && id === pointer.selected.id);
    const next = all.at(at < 0 && by < 0 ? -1 : (at + by) % all.length);
    if (!next) return;
    pointer.select(next);
    this.status.textContent = `${next.role === "points" ? `#${next.id}` : "Selected"} at ${pointer.describe(next, 4)}. `;
  }

  /** @param {Target} chosen @param {number[]} direction @param {number} pixels */
  nudge(chosen, direction, pixels) {
    const { pointer } = this;
    // The server may not yet have drawn the last step.
    const from = pointer.marks.length && this.last?.id === chosen.id ? this.last : chosen;
    const held = (pointer.held ??= /** @type {Held} */ ({ hit: chosen, byKeys: true }));
    pointer.carry(pointer.pixels(from).map((value, i) => value + pixels * direction[i]));
    this.last = { id: chosen.id, .../** @type {Place} */ (held.place) };
    this.status.textContent = `Moved to ${pointer.describe(this.last, 15)}. `;
  }
}
