// Plotly's legend wraps into wide columns and is slow to redraw, so the page has its own.
import { element } from "../dom.js";

const SHAPES = {
  circle: "M4.5 9a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  diamond: "M9 3.5l5.5 5.5-5.5 5.5-5.5-5.5z",
  square: "M4 4h10v10h-10z",
  "triangle-up": "M9 3l6 11h-12z",
  star: "M9 2l2 5h5l-4 3.5 1.5 5.5-4.5-3-4.5 3 1.5-5.5-4-3.5h5z",
  "circle-open": "M2 9a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  "square-open": "M3 3h12v12h-12z",
  "x-thin": "M4 4l10 10m0-10l-10 10",
  "cross-thin-open": "M9 2v14M2 9h14",
  line: "M0 9h18",
};

const DASHES = { dash: "5 3", dot: "1.8 2.2", dashdot: "7 2 2 2" };

function glyph(trace) {
  const isLine = trace.mode?.startsWith("lines");
  const shape = isLine ? "line" : (trace.marker?.symbol ?? (trace.type === "bar" ? "square" : "circle"));
  const colour = isLine ? trace.line.color : shape === "x-thin" ? trace.marker.line.color : trace.marker.color;
  const isFilled = !isLine && !/-(open|thin)/.test(shape);
  return {
    d: SHAPES[shape] ?? SHAPES.circle,
    fill: isFilled ? colour : "none",
    stroke: isFilled ? "none" : colour,
    opacity: trace.meta === "test" ? trace.marker.opacity : 1,
    "stroke-width": 1.8,
    "stroke-dasharray": (isLine && DASHES[trace.line.dash]) || "none",
  };
}

// Names are escaped for Plotly. A parsed document runs nothing and fetches nothing.
const unescape = (name) => new DOMParser().parseFromString(name, "text/html").documentElement.textContent;

export function showLegend(node, traces) {
  const classesFirst = (a, b) => (b.meta === "points") - (a.meta === "points");
  const entries = traces.filter((trace) => trace.name).sort(classesFirst).map((trace) => [trace.name, glyph(trace)]);
  const signature = JSON.stringify(entries);
  if (signature === node.signature) return;
  node.signature = signature;
  node.replaceChildren(
    ...entries.map(([name, attributes]) => {
      const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
      svg.setAttribute("viewBox", "0 0 18 18");
      for (const [key, value] of Object.entries(attributes)) path.setAttribute(key, value);
      svg.append(path);
      return element("span", {}, svg, unescape(name));
    }),
  );
}
