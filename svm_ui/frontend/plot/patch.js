// The frames of a gesture. Plotly.react lays out the axes and restyles every marker, which takes
// longer than a fit. When only places have changed, this moves the nodes that Plotly has drawn.
const LEAST_FILL = 0.25; // of an axis that fits itself to its data; with less, it is fitted again

export class Patcher {
  // Call before each full draw, since Plotly writes into what it is given.
  remember(figure) {
    this.look = lookOf(figure);
    this.traces = figure.data.map((trace) => ({ ...trace }));
    this.shapes = new Map();
  }

  // False if the figure needs a full draw.
  patch(plot, figure) {
    try {
      return this.move(plot, figure);
    } catch (error) {
      // Patching leans on Plotly's private SVG, which any release may change.
      console.warn("A frame could not be patched, and is drawn in full.", error);
      return false;
    }
  }

  move(plot, figure) {
    if (!plot._fullLayout?.xaxis || lookOf(figure) !== this.look || !fitsAxes(plot, figure)) return false;
    const moves = figure.data.map((trace, i) => {
      const [across, up] = axesOf(plot, trace);
      const node = plot.querySelector(`.trace${plot._fullData[i].uid}`) ?? nodeOf(plot, i);
      return this.mover(node, trace, this.traces[i], (x, y) => [across.c2p(x), up.c2p(y)]);
    });
    if (!moves.every(Boolean)) return false;
    for (const move of moves) move();
    this.traces = figure.data;
    figure.data.forEach((trace, i) => (plot.data[i] = trace));
    figure.layout.images?.forEach(({ source }, i) => {
      plot.layout.images[i].source = source;
      set(plot.querySelectorAll(".imagelayer image")[i], "href", source);
    });
    figure.layout.yaxis?.ticktext?.forEach((text, i) => setText(plot.querySelectorAll(".ytick text")[i], text));
    return true;
  }

  mover(node, trace, before, toPixels) {
    if (["x", "y", "z", "base", "text", "line", "marker"].every((name) => areSame(trace[name], before[name]))) return () => {};
    if (trace.type === "heatmap") return node && !trace.texttemplate && (() => paintCells(node.querySelector("image"), trace));
    const fill = node?.querySelector(".js-fill");
    if (!node || (trace.fill && !fill) || trace.error_y) return false;
    const group = node.querySelector(".points");
    if (trace.type === "bar") return group?.firstChild && (() => moveBars(group, trace, toPixels));
    const places = trace.x.map((x, i) => (x === null || trace.y[i] === null ? null : toPixels(x, trace.y[i])));
    const [hasLine, hasMarkers, hasText] = ["lines", "markers", "text"].map((mode) => trace.mode.includes(mode));
    if (hasMarkers && !this.shapes.has(group) && group?.firstChild) {
      this.shapes.set(group, { node: group.firstChild.cloneNode(), size: itemOf(before.marker.size, 0) });
    }
    const [lines, texts] = [".js-line", ".textpoint text"].map((selector) => [...node.querySelectorAll(selector)]);
    if (trace.type !== "scatter" || (hasLine && !lines.length) || (hasMarkers && !this.shapes.has(group))) return false;
    if (hasText && (!areSame(trace.text, before.text) || texts.length !== places.length)) return false;
    return () => {
      lines.forEach((line, i) => set(line, "d", i ? "" : pathThrough(places)));
      set(fill, "d", `${pathThrough(places)}Z`); // all our fills are "toself"
      if (!areSame(trace.line, before.line)) Object.assign(lines[0].style, { stroke: trace.line.color, strokeWidth: trace.line.width });
      if (hasMarkers) moveMarkers(group, this.shapes.get(group), trace.marker, places);
      texts.forEach((text, i) => ["x", "y"].forEach((name, side) => set(text, name, places[i][side])));
    };
  }
}

// Everything but places, sizes, strokes and what shows only on hover.
const MOVING = new Set(["x", "y", "z", "base", "width", "line", "customdata", "hovertemplate", "name", "source", "ticktext", "uirevision", "datarevision"]);
function lookOf({ data, layout }) {
  const still = (trace) => Object.entries(trace).filter(([name]) => !MOVING.has(name));
  const perPoint = (key, value) => (Array.isArray(value) && /^(size|opacity|color)$/.test(key) ? undefined : value);
  const frame = { ...layout, hovermode: 0, yaxis: { ...layout.yaxis, ticktext: 0 }, uirevision: 0 };
  return JSON.stringify(data.map(still), perPoint) + JSON.stringify(frame, (key, value) => (key === "source" ? undefined : value));
}

const axesOf = (plot, trace) => ["x", "y"].map((name) => plot._fullLayout[`${name}axis${(trace[`${name}axis`] ?? name).slice(1)}`]);
const nodeOf = (plot, index) => [...plot.querySelectorAll(".trace.bars, .hm")].find((node) => node.__data__[0].trace.index === index);
const itemOf = (values, i) => (Array.isArray(values) ? values[i] : values);

function areSame(a, b) {
  if (a === b || !a || !b || typeof a !== "object") return a === b;
  if (Array.isArray(a)) return a.length === b.length && a.every((item, i) => item === b[i] || areSame(item, b[i]));
  return Object.keys({ ...a, ...b }).every((key) => areSame(a[key], b[key]));
}

function fitsAxes(plot, { data }) {
  const spans = new Map();
  for (const trace of data.filter(({ type }) => type !== "heatmap")) {
    axesOf(plot, trace).forEach((axis, side) => {
      if (!axis.autorange) return;
      const values = trace[side ? "y" : "x"].filter((value) => value !== null);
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

function set(node, name, value) {
  if (node && node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

function setText(node, text) {
  if (node && node.textContent !== text && !/[<&]/.test(text)) node.textContent = text;
}

function pathThrough(places) {
  return places.map((place, i) => (place ? `${places[i - 1] ? "L" : "M"}${place}` : "")).join("");
}

function resize(group, count, model) {
  while (group.children.length > count) group.lastChild.remove();
  while (group.children.length < count) group.append(model.cloneNode(true));
}

function moveMarkers(group, shape, marker, places) {
  resize(group, places.length, shape.node);
  [...group.children].forEach((node, i) => {
    const scale = itemOf(marker.size, i) / shape.size || 1;
    const opacity = String(places[i] ? (itemOf(marker.opacity, i) ?? 1) : 0);
    set(node, "transform", `translate(${places[i] ?? 0})${scale === 1 ? "" : ` scale(${scale.toFixed(2)})`}`);
    set(node, "d", shape.node.getAttribute("d"));
    if (scale !== 1) set(node, "vector-effect", "non-scaling-stroke");
    if (node.style.opacity !== opacity) node.style.opacity = opacity;
  });
}

function moveBars(group, { x, y, base, width, orientation, marker }, toPixels) {
  resize(group, Math.max(1, x.length), group.firstChild);
  const [lengths, middles] = orientation === "h" ? [x, y] : [y, x];
  group.querySelectorAll("path").forEach((bar, i) => {
    const from = base?.[i] ?? 0;
    const corners = [[middles[i] - width / 2, from], [middles[i] + width / 2, from + lengths[i]]];
    const [[x0, y0], [x1, y1]] = corners.map((corner) => toPixels(...(orientation === "h" ? corner.reverse() : corner)));
    set(bar, "d", `M${x0},${y0}V${y1}H${x1}V${y0}Z`);
    bar.style.fill = itemOf(marker.color, i);
  });
}

// One pixel a cell, with the first row on top.
function paintCells(image, { z, zmin, zmax, colorscale }) {
  const context = Object.assign(document.createElement("canvas"), { width: 256, height: 1 }).getContext("2d", { willReadFrequently: true });
  const ramp = (context.fillStyle = context.createLinearGradient(0, 0, 256, 0));
  for (const [at, colour] of colorscale) ramp.addColorStop(at, colour);
  context.fillRect(0, 0, 256, 1);
  const shades = new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
  const cells = new ImageData(z[0].length, z.length);
  const pixels = new Uint32Array(cells.data.buffer);
  z.forEach((row, i) => row.forEach((value, j) => (pixels[i * row.length + j] = shades[Math.round((255 * (value - zmin)) / (zmax - zmin))])));
  Object.assign(context.canvas, { width: cells.width, height: cells.height });
  context.putImageData(cells, 0, 0);
  image.style.imageRendering = "pixelated";
  image.setAttribute("href", context.canvas.toDataURL());
}
