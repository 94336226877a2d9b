// Fingers on the plane: one pans it, and two zoom it. Plotly knows no pinch, so it is left out.
const TAP_SLOP = 10; // pixels

export class Fingers {
  down = new Map();

  constructor(figure) {
    this.figure = figure;
    figure.stage.style.touchAction = "none";
    figure.on(figure.stage, "touchstart", (event) => event.stopPropagation());
    figure.on(figure.stage, "pointerdown", (event) => this.press(event));
    figure.on(window, "pointermove", (event) => this.move(event));
    for (const name of ["pointerup", "pointercancel"]) figure.on(window, name, (event) => this.lift(event));
  }

  // The fingers' middle, in pixels of the plotting area, and their spread.
  get grip() {
    const { xaxis, yaxis } = this.figure.plot._fullLayout;
    const box = this.figure.plot.getBoundingClientRect();
    const [first, second = first] = this.down.values();
    const middle = (name) => (first[name] + second[name]) / 2;
    return {
      at: [middle("clientX") - box.left - xaxis._offset, middle("clientY") - box.top - yaxis._offset],
      spread: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1,
    };
  }

  restart() {
    const { xaxis, yaxis } = this.figure.plot._fullLayout;
    this.start = { ...this.grip, ranges: [[...xaxis.range], [...yaxis.range]], lengths: [xaxis._length, yaxis._length] };
  }

  press(event) {
    if (event.pointerType !== "touch" || !this.figure.plot._fullLayout) return;
    this.down.set(event.pointerId, event);
    if (this.down.size > 1) this.figure.tool?.cancel?.();
    this.restart();
  }

  move(event) {
    if (!this.down.has(event.pointerId) || this.figure.tool?.held?.hit) return;
    this.down.set(event.pointerId, event);
    const [{ start }, { at, spread }] = [this, this.grip];
    if (this.down.size === 1 && Math.hypot(at[0] - start.at[0], at[1] - start.at[1]) < TAP_SLOP) return;
    const ranges = start.ranges.map(([low, high], i) => {
      const share = (pixels) => (i ? 1 - pixels[i] / start.lengths[i] : pixels[i] / start.lengths[i]);
      const span = ((high - low) * start.spread) / spread;
      const from = low + share(start.at) * (high - low) - share(at) * span;
      return [from, from + span];
    });
    this.figure.view.move(ranges);
    this.figure.redraw();
  }

  lift(event) {
    if (this.down.delete(event.pointerId) && this.down.size) this.restart();
  }
}
