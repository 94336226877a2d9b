import { decode, enlarge, palette } from "./decode.js";
import { element } from "./dom.js";
import { Editor } from "./editor.js";
import { downloadMenu } from "./exporting.js";
import { figures } from "./frames.js";
import { showLegend } from "./legend.js";
import { Picker } from "./picker.js";
import { Player } from "./player.js";
import { CONFIG, loadPlotly } from "./plotly.js";
import { Raiser } from "./raiser.js";
import { Refresher } from "./refresh.js";
import { View } from "./view.js";

export class Figure {
  constructor(node, target) {
    this.target = target;
    figures.set(target, this);
    this.view = View.of(target);
    this.refresher = new Refresher();
    this.plot = element("div", { className: "svm-plot", role: "figure" });
    this.bar = element("div", { className: "svm-bar" });
    this.legend = element("div", { className: "svm-legend" });
    this.stage = element("div", { className: "svm-stage" }, this.plot);
    this.head = element("div", { className: "svm-head" }, this.legend);
    this.root = element("div", { className: "svm-figure" }, this.head, this.stage, this.bar);
    node.append(this.root);
    this.resizes = new ResizeObserver(() => {
      const { width, height } = this.plot._fullLayout ?? {};
      if (!this.root.isConnected) return;
      this.measure();
      if (width !== this.size.width || height !== this.size.height) this.redraw();
    });
    this.resizes.observe(this.stage);
    // A redraw in the middle of a pan or a turn of the camera would snatch the view back.
    this.plot.addEventListener("pointerdown", () => (this.isHeld = true));
    this.release = () => {
      this.isHeld = false;
      if (this.isStale) setTimeout(() => this.redraw(), 50);
    };
    window.addEventListener("pointerup", this.release);
    window.addEventListener("pointercancel", this.release);
  }

  update(data, part) {
    if (part) this.mounted = data;
    if (!this.data) this.head.append(downloadMenu(this, Boolean(data.figure.layout.scene)));
    this.data = data;
    if (data.editor) this.tool ??= new Editor(this);
    // The style sheet says how much of the window is ours, on a phone or when presenting.
    this.root.style.height = data.height.replace("100vh", "var(--svm-room, 100vh)");
    this.plot.ariaLabel = data.description;
    if (data.picker) this.tool ??= new Picker(this);
    if (data.player) this.tool ??= new Player(this);
    if (data.raises) this.tool ??= new Raiser(this);
    this.redraw();
  }

  // Draws the latest data only, however many updates arrive while Plotly is busy.
  async redraw() {
    this.isStale = true;
    if (this.isDrawing || !this.data) return;
    this.isDrawing = true;
    try {
      this.Plotly = await loadPlotly();
      while (this.isStale && !this.isHeld && this.root.isConnected) {
        this.isStale = false;
        await this.draw();
      }
    } finally {
      this.isDrawing = false;
    }
  }

  async draw() {
    // Measuring forces the browser to lay the page out, which is not worth it within a gesture.
    if (!this.data.midGesture || !this.size) this.measure();
    const { cover, extent } = this.data;
    const figure = decode(this.data.figure, this.colours);
    this.tool?.adjust(figure, (traces) => decode(traces, this.colours));
    enlarge(figure, this.zoom);
    const { layout } = figure;
    showLegend(this.legend, figure.data);
    if (!this.data.midGesture) this.measure(); // the legend may have wrapped
    if (!this.size.width) return;
    Object.assign(layout, this.size);
    layout.font.size = this.fontSize;
    this.view.apply(layout, this.plot, extent);
    const isFirst = !this.plot._fullLayout;
    const isFleeting = (this.data.midGesture || this.tool?.isFleeting) && figure.data.every((trace) => trace.type === "scatter");
    if (isFleeting && this.refresher.applies(figure)) {
      await this.refresher.draw(this.Plotly, this.plot, figure);
    } else {
      this.refresher.remember(isFleeting ? figure : null);
      await this.Plotly.react(this.plot, figure.data, layout, (this.config ??= this.configure()));
    }
    if (isFirst) this.plot.on("plotly_relayout", (change) => this.moved(change));
    if (cover) this.view.askToCover(this.plot, cover);
    this.plot.dispatchEvent(new Event("svm-drawn", { bubbles: true }));
  }

  measure() {
    this.size = { width: this.stage.clientWidth, height: this.stage.clientHeight };
    const style = getComputedStyle(this.root);
    this.fontSize = 0.86 * parseFloat(style.fontSize);
    this.zoom = Number(style.getPropertyValue("--svm-zoom")) || 1;
    this.colours = palette(this.root);
  }

  moved(change) {
    if (!this.data.extent || !Object.keys(change).some((name) => name.includes("range"))) return;
    this.view.remember(this.plot);
    this.plot.dispatchEvent(new Event("svm-moved"));
    if (this.data.cover) this.view.askToCover(this.plot, this.data.cover);
  }

  configure() {
    const { extent, figure } = this.data;
    const isSpatial = Boolean(extent || figure.layout.scene);
    const home = {
      name: "home",
      title: "Reset the view",
      icon: this.Plotly.Icons.home,
      click: () => {
        this.view.reset();
        this.redraw();
      },
    };
    const moves = figure.layout.scene ? [home] : ["zoomIn2d", "zoomOut2d", extent ? home : "resetScale2d"];
    return {
      ...CONFIG,
      scrollZoom: isSpatial,
      doubleClick: extent ? false : "reset",
      modeBarButtons: [moves],
    };
  }

  dispose() {
    if (figures.get(this.target) === this) figures.delete(this.target);
    this.resizes.disconnect();
    window.removeEventListener("pointerup", this.release);
    window.removeEventListener("pointercancel", this.release);
    this.tool?.dispose();
    this.Plotly?.purge(this.plot);
    this.root.remove();
  }
}
