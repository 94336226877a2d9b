// Plays or steps through a figure's frames, with no trip to the server.
import { button, element } from "../dom.js";

export class Player {
  constructor(figure) {
    this.figure = figure;
    this.range = element("input", { type: "range", min: 0, step: 1 });
    this.caption = element("span", { className: "svm-frame-caption", role: "status" });
    this.toggle = button("▶ Play", () => (this.timer ? this.stop() : this.play()));
    const step = (by) => () => {
      this.stop();
      this.go(Number(this.range.value) + by);
    };
    this.range.oninput = step(0);
    const [back, forth] = [button("‹", step(-1), { ariaLabel: "Step back" }), button("›", step(1), { ariaLabel: "Step forward" })];
    figure.bar.append(this.toggle, back, forth, this.range, this.caption);
  }

  get isFleeting() {
    return Boolean(this.timer);
  }

  play() {
    if (this.range.value === this.range.max) this.go(0);
    this.toggle.textContent = "❚❚ Pause";
    this.timer = setInterval(() => {
      if (this.range.value === this.range.max) this.stop();
      else if (!this.figure.isStale) this.go(Number(this.range.value) + 1);
    }, this.figure.data.tool.milliseconds);
  }

  stop() {
    this.timer = clearInterval(this.timer);
    this.toggle.textContent = "▶ Play";
    this.figure.redraw(); // in full, since hovering knows nothing of patched frames
  }

  go(position) {
    this.range.value = position;
    this.figure.redraw();
  }

  // A frame's traces go on top of the figure's own.
  adjust(figure, decode) {
    const { frames, start } = this.figure.data.tool;
    if (!this.figure.host.isHolding) this.range.max = frames.length - 1;
    this.range.ariaLabel = this.figure.data.description;
    if (start !== this.start) this.range.value = this.start = start;
    const frame = frames[Number(this.range.value)] ?? frames[start];
    this.caption.textContent = frame.caption;
    figure.data.push(...decode(frame.traces));
  }

  dispose() {
    clearInterval(this.timer);
  }
}
