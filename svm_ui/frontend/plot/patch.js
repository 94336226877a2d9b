// @ts-check
// The frames of a gesture. Plotly.react lays out the axes and restyles every marker, which takes
// longer than a fit. When only places have changed, this moves the nodes that Plotly has drawn.
/** @import { Figure, Trace } from "./looks.js" */
import { areSame, itemOf, lookOf } from "./looks.js";

/** @typedef {any} Drawn A node or an axis that Plotly has made, with its private fields. */
/** @typedef {(x: number, y: number) => number[]} ToPixels */
/** @typedef {{ node: Drawn, size: number }} Shape One of a trace's markers, as Plotly drew it. */

const LEAST_FILL = 0.25; // of an axis that fits itself to its data; with less, it is fitted again

// As Plotly rounds pixels. Longer numbers take longer to write and to parse.
const toHundredths = (/** @type {number} */ pixels) => Math.round(100 * pixels) / 100;

export class Patcher {
  look = "";
  /** @type {Trace[]} */
  traces = [];
  /** @type {Map<Element, Shape>} */
  shapes = new Map();
  /** @type {Map<Element, string | null>} The ticks that were relabelled, and what Plotly wrote. */
  ticks = new Map();

  /** Call before each full draw, since Plotly writes into what it is given. @param {Figure} figure */
  remember(figure) {
    // Plotly keeps a tick whose label it believes to be unchanged.
    for (const [node, text] of this.ticks) node.textContent = text;
    this.ticks.clear();
    this.look = lookOf(figure);
    this.traces = figure.data.map((trace) => ({ ...trace }));
    this.shapes = new Map();
  }

  /** False if the figure needs a full draw. @param {Drawn} plot @param {Figure} figure */
  patch(plot, figure) {
    try {
      return this.move(plot, figure);
    } catch (error) {
      // Patching leans on Plotly's private SVG, which any release may change.
      console.warn("A frame could not be patched, and is drawn in full.", error);
      return false;
    }
  }

  /** @param {Drawn} plot @param {Figure} figure */
  move(plot, figure) {
    if (!plot._fullLayout?.xaxis || lookOf(figure) !== this.look || !fitsAxes(plot, figure)) return false;
    const moves = figure.data.map((trace, i) => {
      const [across, up] = axesOf(plot, trace);
      const node = plot.querySelector(`.trace${plot._fullData[i].uid}`) ?? nodeOf(plot, i);
      return this.mover(node, trace, this.traces[i], plot._fullData[i], (x, y) => [across.c2p(x), up.c2p(y)].map(toHundredths));
    });
    if (!moves.every((move) => move !== false)) return false;
    for (const move of moves) move();
    this.traces = figure.data;
    figure.data.forEach((trace, i) => (plot.data[i] = trace));
    for (const [i, { source }] of (figure.layout.images ?? []).entries()) {
      plot.layout.images[i].source = source;
      set(plot.querySelectorAll(".imagelayer image")[i], "href", source);
    }
    if (figure.layout.yaxis?.ticktext) this.relabel(plot, figure.layout.yaxis.ticktext);
    return true;
  }

  /** @param {Drawn} plot @param {string[]} labels */
  relabel(plot, labels) {
    const { yaxis } = plot.layout;
    for (const node of plot.querySelectorAll(".ytick text")) {
      const index = yaxis.tickvals.indexOf(node.__data__.x);
      if (labels[index] === yaxis.ticktext[index]) continue;
      if (!this.ticks.has(node)) this.ticks.set(node, node.textContent);
      node.textContent = labels[index];
    }
    yaxis.ticktext = labels;
  }

  /**
   * @param {Drawn} node @param {Trace} trace @param {Trace} before
   * @param {Trace} drawn As of the last full draw, with Plotly's defaults. @param {ToPixels} toPixels
   * @returns {false | (() => void)}
   */
  mover(node, trace, before, drawn, toPixels) {
    if (["x", "y", "z", "base", "width", "text", "line", "marker"].every((name) => areSame(trace[name], before[name]))) return () => {};
    if (trace.type === "heatmap") return Boolean(node) && !trace.texttemplate && (() => paintCells(node.querySelector("image"), trace));
    const fill = node?.querySelector(".js-fill");
    if (!node || (trace.fill && !fill) || trace.error_y) return false;
    const group = node.querySelector(".points");
    if (trace.type === "bar") return Boolean(group?.firstChild && trace.x.length) && (() => moveBars(group, trace, toPixels));
    /** @type {(number[] | null)[]} */
    const places = trace.x.map((/** @type {number | null} */ x, /** @type {number} */ i) => (x === null || trace.y[i] === null ? null : toPixels(x, trace.y[i])));
    const [hasLine, hasMarkers, hasText] = ["lines", "markers", "text"].map((mode) => trace.mode.includes(mode));
    if (hasMarkers && group && !this.shapes.has(group)) {
      const sizeOf = (/** @type {Drawn} */ marker) => itemOf(drawn.marker.size, marker.__data__.i);
      const model = [...group.children].find(sizeOf); // a point that is part of a stack has no size
      if (model) this.shapes.set(group, { node: model.cloneNode(), size: sizeOf(model) });
    }
    const [lines, texts] = [".js-line", ".textpoint text"].map((selector) => [...node.querySelectorAll(selector)]);
    if (trace.type !== "scatter" || (hasLine && !lines.length) || (hasMarkers && !this.shapes.has(group))) return false;
    if (hasText && (!areSame(trace.text, before.text) || texts.length !== places.length)) return false;
    return () => {
      lines.forEach((line, i) => set(line, "d", i ? "" : pathThrough(places)));
      if (fill) set(fill, "d", `${pathThrough(places)}Z`); // all our fills are "toself"
      if (!areSame(trace.line, before.line)) Object.assign(lines[0].style, { stroke: trace.line.color, strokeWidth: trace.line.width });
      // Plotly makes markers of several sizes translucent, unless it is told otherwise.
      if (hasMarkers) moveMarkers(group, /** @type {Shape} */ (this.shapes.get(group)), { opacity: drawn.marker.opacity, ...trace.marker }, places);
      texts.forEach((text, i) => ["x", "y"].forEach((name, side) => set(text, name, places[i]?.[side])));
    };
  }
}

/** @param {Drawn} plot @param {Trace} trace */
const axesOf = (plot, trace) => ["x", "y"].map((name) => plot._fullLayout[`${name}axis${(trace[`${name}axis`] ?? name).slice(1)}`]);
/** @param {Drawn} plot @param {number} index */
const nodeOf = (plot, index) => [...plot.querySelectorAll(".trace.bars, .hm")].find((node) => node.__data__[0].trace.index === index);

/** @param {Drawn} plot @param {Figure} figure */
function fitsAxes(plot, { data }) {
  const spans = new Map();
  for (const trace of data.filter(({ type }) => type !== "heatmap")) {
    axesOf(plot, trace).forEach((axis, side) => {
      if (!axis.autorange) return;
      const values = /** @type {number[]} */ (trace[side ? "y" : "x"]).filter((value) => value !== null);
      const isLength = trace.type === "bar" && (trace.orientation === "h") === !side;
      const ends = isLength ? values.flatMap((value, i) => [0, value].map((end) => end + (trace.base?.[i] ?? 0))) : values;
      spans.set(axis, [...(spans.get(axis) ?? []), ...ends.map((value) => axis.c2p(value))]);
    });
  }
  return [...spans].every(([axis, pixels]) => {
    const [low, high] = [Math.min(...pixels), Math.max(...pixels)];
    return low >= -1 && high <= axis._length + 1 && (high - low > LEAST_FILL * axis._length || axis._constraintGroup);
  });
}

/** @param {Element} node @param {string} name @param {unknown} value */
function set(node, name, value) {
  if (node && node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** @param {(number[] | null)[]} places */
function pathThrough(places) {
  return places.map((place, i) => (place ? `${places[i - 1] ? "L" : "M"}${place}` : "")).join("");
}

/** @param {Drawn} group @param {number} count @param {Node} model */
function resize(group, count, model) {
  while (group.children.length > count) group.lastChild.remove();
  while (group.children.length < count) group.append(model.cloneNode(true));
}

/** @param {Drawn} group @param {Shape} shape @param {Trace} marker @param {(number[] | null)[]} places */
function moveMarkers(group, shape, marker, places) {
  resize(group, places.length, shape.node);
  const outline = Array.isArray(marker.size) && shape.node.getAttribute("d");
  [...group.children].forEach((node, i) => {
    const scale = (itemOf(marker.size, i) ?? shape.size) / shape.size;
    const opacity = String(places[i] ? (itemOf(marker.opacity, i) ?? 1) : 0);
    set(node, "transform", `translate(${places[i] ?? 0})${scale === 1 ? "" : ` scale(${scale.toFixed(2)})`}`);
    if (outline) set(node, "d", outline);
    if (scale !== 1) set(node, "vector-effect", "non-scaling-stroke");
    if (node.style.opacity !== opacity) node.style.opacity = opacity;
  });
}

/** @param {Drawn} group @param {Trace} trace @param {ToPixels} toPixels */
function moveBars(group, { x, y, base, width, orientation, marker }, toPixels) {
  resize(group, x.length, group.firstChild);
  const [lengths, middles] = orientation === "h" ? [x, y] : [y, x];
  [...group.querySelectorAll("path")].forEach((bar, i) => {
    const from = base?.[i] ?? 0;
    const corners = [[middles[i] - width / 2, from], [middles[i] + width / 2, from + lengths[i]]];
    const [[x0, y0], [x1, y1]] = corners.map(([middle, end]) => (orientation === "h" ? toPixels(end, middle) : toPixels(middle, end)));
    set(bar, "d", `M${x0},${y0}V${y1}H${x1}V${y0}Z`);
    bar.style.fill = itemOf(marker.color, i);
  });
}

/** One pixel a cell, with the first row on top. @param {Drawn} image @param {Trace} trace */
function paintCells(image, { z, zmin, zmax, colorscale }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 1 });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const ramp = (context.fillStyle = context.createLinearGradient(0, 0, 256, 0));
  for (const [at, colour] of colorscale) ramp.addColorStop(at, colour);
  context.fillRect(0, 0, 256, 1);
  const shades = new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
  const cells = new ImageData(z[0].length, z.length);
  const pixels = new Uint32Array(cells.data.buffer);
  /** @param {number} value Rounding may have put it just outside the scale. */
  const shade = (value) => shades[Math.max(0, Math.min(255, Math.round((255 * (value - zmin)) / (zmax - zmin))))];
  for (const [i, row] of z.entries()) pixels.set(row.map(shade), i * row.length);
  Object.assign(context.canvas, { width: cells.width, height: cells.height });
  context.putImageData(cells, 0, 0);
  image.style.imageRendering = "pixelated";
  image.setAttribute("href", context.canvas.toDataURL());
}
