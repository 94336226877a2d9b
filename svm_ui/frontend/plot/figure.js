// @ts-check
import { announce } from "../announcing.js";
import { element } from "../dom.js";
import { libraries, library } from "../libraries.js";
import { enlarge, hasWebGL, palette, themed, withoutWebGL } from "./decode.js";
import { Editor } from "./editor.js";
import { CONFIG, downloadMenu } from "./exporting.js";
import { turnByArrows } from "./keys.js";
import { showLegend } from "./legend.js";
import { Patcher } from "./patch.js";
import { Picker } from "./picker.js";
import { Player } from "./player.js";
import { Preview } from "./preview.js";
import { Raiser } from "./raiser.js";
import { Fingers } from "./touch.js";
import { View } from "./view.js";

/** @import { PartHost } from "../host/interface.js" */
/** @import { Mosaic } from "../parts/images.js" */
/** @import { Palette } from "./decode.js" */
/** @import { Figure, Trace } from "./looks.js" */
/** @import { Drawn } from "./patch.js" */
/** @import { Film } from "./player.js" */
/** @import { Actions } from "./pointer.js" */
/** @import { Box } from "./view.js" */

/**
 * The fields of `Plot` in svm_ui/parts.py.
 * @typedef {object} PlotPart
 * @property {string} key
 * @property {Figure} figure
 * @property {string} description
 * @property {Actions | Film | { name: "raiser", rises: boolean } | null} tool
 * @property {Box | null} extent
 * @property {Box | null} cover
 * @property {string} opening
 * @property {string} finding
 * @property {boolean} is_bare
 * @property {Mosaic | null} images
 * @property {{ values: Record<string, string> } | null} grids
 */

/**
 * @typedef {object} Tool
 * @property {(figure: Figure, decode: (traces: Trace[]) => Trace[]) => void} adjust Changes what is about to be drawn.
 * @property {() => void} dispose
 * @property {boolean} [isFleeting] Whether another frame follows at once.
 * @property {boolean} [isRising]
 */

/** @typedef {HTMLElementEventMap & Record<"svm-drawn" | "svm-moved" | "settled", Event>} Events */

/** @type {Record<string, new (figure: Plot, tool: never) => Tool>} Each takes the tool of its own name. */
const TOOLS = { editor: Editor, picker: Picker, player: Player, raiser: Raiser };
const PAUSE_3D_MS = 250;
const NO_WEBGL = "The 3D view needs WebGL, which this browser lacks or has turned off. Turn on its hardware acceleration, or use another browser.";

export class Plot {
  isSlow = false;
  isWhole = false;
  /** @type {any} */
  Plotly;
  zoom = 1;
  /** @type {Palette} */
  colours = {};
  /** @type {object | undefined} */
  config;
  /** @type {Preview | undefined} */
  preview;

  /** @param {PartHost} host @param {PlotPart} data */
  constructor(host, data) {
    const { key, figure, tool, extent, opening } = data;
    this.host = host;
    this.key = key;
    this.data = data;
    this.view = View.of(host, key, opening);
    this.patcher = new Patcher();
    this.listening = new AbortController();
    /** @type {Drawn} */
    this.plot = element("div", { className: "svm-plot" });
    this.bar = element("div", { className: "svm-toolbar" });
    this.legend = element("div", { className: "svm-legend" });
    this.stage = element("div", { className: "svm-stage", role: "figure", tabIndex: 0 }, this.plot);
    const head = element("div", { className: "svm-head" }, this.legend, downloadMenu(this, Boolean(figure.layout.scene)));
    this.node = element("div", { className: "svm-figure" }, head, this.stage, this.bar);
    this.node.dataset.plot = key;
    this.isImpossible = figure.layout.scene && !hasWebGL();
    if (this.isImpossible) this.node.replaceChildren(element("div", { className: "svm-notice", role: "alert" }, NO_WEBGL));
    this.tool = tool && new TOOLS[tool.name](this, /** @type {never} */ (tool));
    // A finger on a bare plot scrolls the page.
    if (data.is_bare && !figure.layout.scene) this.on(this.stage, "touchstart", (event) => extent && event.stopPropagation());
    else if (extent) new Fingers(this);
    this.node.classList.toggle("svm-bare-plot", data.is_bare);
    this.finding = data.finding;
    announce();
    if (figure.layout.scene) turnByArrows(this);
    this.node.classList.toggle("svm-plane", Boolean(extent));
    this.resizes = new ResizeObserver(() => {
      const { width, height } = this.plot._fullLayout ?? {};
      if (width !== this.stage.clientWidth || height !== this.stage.clientHeight) this.redraw();
    });
    this.resizes.observe(this.stage);
    this.on(this.stage, "transitionend", ({ target }) => target === this.stage && this.redraw());
    // A redraw in the middle of Plotly's own pan or turn of the camera would snatch the view back.
    this.plot.addEventListener("mousedown", () => (this.isPanning = true), true);
    for (const name of /** @type {const} */ (["mouseup", "blur"])) {
      this.on(window, name, () => {
        if (this.isPanning && this.isStale) setTimeout(() => this.redraw(), 50);
        this.isPanning = false;
      });
    }
  }

  /**
   * @template {keyof Events} Name
   * @param {EventTarget} node @param {Name} name @param {(event: Events[Name]) => unknown} handler
   */
  on(node, name, handler) {
    node.addEventListener(name, /** @type {EventListener} */ (handler), { capture: name !== "blur", passive: false, signal: this.listening.signal });
  }

  /** @param {PlotPart} data */
  update(data) {
    this.data = data;
    if (!this.host.isHolding) {
      this.stage.ariaLabel = `${data.description}. ${data.finding}`.trim();
      if (data.finding !== this.finding) announce((this.finding = data.finding));
    }
    // The words around it may wrap differently in each frame, and must not move it under the hand.
    this.stage.style.flex = this.host.isHolding && this.size ? `0 0 ${this.size.height}px` : "";
    // Without a graphics card, a 3D picture takes as long as fifty flat ones. It then waits for the hand to pause.
    clearTimeout(this.pause);
    this.node.classList.toggle("svm-waiting", this.host.isHolding && this.isSlow);
    if (this.host.isHolding && this.isSlow) this.pause = setTimeout(() => this.redraw(), PAUSE_3D_MS);
    else this.redraw();
  }

  // Draws the latest data only, however many updates arrive while Plotly is busy.
  async redraw() {
    if (this.isImpossible) return;
    this.isStale = true;
    this.node.ariaBusy = "true";
    if (this.isDrawing) return;
    this.isDrawing = true;
    try {
      while (this.isStale && !this.isPanning && this.node.isConnected) {
        await this.loadPlotly();
        if (!this.node.isConnected) break;
        this.isStale = false;
        const start = performance.now();
        await this.draw();
        this.node.classList.remove("svm-waiting");
        if (this.data.figure.layout.scene && this.host.isHolding) await this.timePainting(start);
      }
    } finally {
      this.isDrawing = false;
      this.node.ariaBusy = String(this.isStale || Boolean(this.tool?.isRising));
    }
  }

  /** A site has a small build for flat figures, and loads the whole one when a figure needs WebGL. */
  async loadPlotly() {
    const needsWebGL = () => this.data.figure.data.some(({ type }) => /3d|gl|surface/.test(type));
    const isFlat = "plotlyFlat" in libraries.sources && !this.isWhole && !needsWebGL();
    const Plotly = await library(isFlat ? "plotlyFlat" : "plotly");
    this.isWhole = !isFlat;
    if (this.Plotly !== Plotly) this.Plotly?.purge(this.plot);
    this.Plotly = Plotly;
    if (isFlat && needsWebGL()) await this.loadPlotly();
  }

  /** @param {number} start */
  async timePainting(start) {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    this.isSlow = performance.now() - start > PAUSE_3D_MS;
  }

  async draw() {
    const isFleeting = this.size && (this.host.isHolding || this.tool?.isFleeting);
    // Measuring forces the browser to lay the page out, which is not worth it within a gesture.
    if (!isFleeting) this.measure();
    const { cover, extent } = this.data;
    const figure = themed(this.data.figure, this.colours);
    this.tool?.adjust(figure, (traces) => themed(traces, this.colours));
    withoutWebGL(figure);
    showLegend(this.legend, figure.data);
    if (!isFleeting) this.measure(); // the legend may have wrapped
    if (!this.size?.width) return;
    enlarge(figure, this.zoom, this.size);
    const { layout } = figure;
    Object.assign(layout, this.size);
    layout.font.size = this.fontSize;
    this.view.apply(layout, this.plot, extent, figure.data.find(({ meta }) => meta === "handle"));
    const isFirst = !this.plot._fullLayout;
    const isPatched = Boolean(isFleeting) && this.patcher.patch(this.plot, figure);
    if (!isPatched) await this.drawInFull(figure);
    if (isFirst) this.plot.on("plotly_relayout", (/** @type {object} */ change) => this.moved(change));
    if (this.data.images) this.preview ??= new Preview(this);
    this.preview?.rest();
    if (cover && !isFleeting) this.view.askToCover(this.plot, cover);
    this.plot.dispatchEvent(new CustomEvent("svm-drawn", { bubbles: true, detail: { figure, isPatched } }));
  }

  /** @param {Figure} figure */
  async drawInFull(figure) {
    this.patcher.remember(figure);
    // Plotly does not know what was patched, so it must take nothing as unchanged.
    figure.layout.datarevision = performance.now();
    for (const image of this.plot.querySelectorAll("image")) image.removeAttribute("href");
    await this.Plotly.react(this.plot, figure.data, figure.layout, (this.config ??= this.configure()));
    // Plotly sets an image's source only when it has changed.
    for (const [i, image] of this.plot.querySelectorAll(".imagelayer image").entries()) image.setAttribute("href", figure.layout.images[i].source);
  }

  measure() {
    this.size = { width: this.stage.clientWidth, height: this.stage.clientHeight };
    const style = getComputedStyle(this.node);
    this.fontSize = 0.86 * parseFloat(style.fontSize);
    this.zoom = Number(style.getPropertyValue("--svm-zoom")) || 1;
    this.colours = palette(this.node);
  }

  /** @param {object} change */
  moved(change) {
    if (!this.data.extent || !Object.keys(change).some((name) => name.includes("range"))) return;
    const { xaxis, yaxis } = this.plot._fullLayout;
    this.view.move([[...xaxis.range], [...yaxis.range]]);
    this.plot.dispatchEvent(new Event("svm-moved"));
    if (this.data.cover) this.view.askToCover(this.plot, this.data.cover);
  }

  configure() {
    const { extent, figure } = this.data;
    const click = () => {
      this.view.reset();
      this.redraw();
    };
    const home = { name: "home", title: "Reset the view", icon: this.Plotly.Icons.home, click };
    const moves = figure.layout.scene ? [home] : ["zoomIn2d", "zoomOut2d", extent ? home : "resetScale2d"];
    const scrollZoom = Boolean(extent || figure.layout.scene) && !this.data.is_bare;
    return { ...CONFIG, scrollZoom, doubleClick: extent ? false : "reset", modeBarButtons: [moves] };
  }

  dispose() {
    this.resizes.disconnect();
    this.tool?.dispose();
    this.listening.abort();
    this.Plotly?.purge(this.plot);
  }
}
