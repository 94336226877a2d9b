// @ts-check
// From the server's JSON to what Plotly draws: theme colours filled in, and marks fitted to the screen.
import PALETTES from "./palettes.json" with { type: "json" };

/** @import { Figure } from "./looks.js" */
/** @typedef {Record<string, string>} Palette By the name in `var(--name)`. */
/** @typedef {{ width: number, height: number }} Size In pixels. */

/** @param {Element} node @returns {Palette} */
export function palette(node) {
  const style = getComputedStyle(node);
  const variable = (/** @type {string} */ name) => style.getPropertyValue(`--svm-${name}`).trim();
  const [red, green, blue] = (style.color.match(/[\d.]+/g) ?? []).map(Number);
  return {
    ...PALETTES[red + green + blue > 384 ? "dark" : "light"],
    paper: variable("paper"),
    accent: variable("accent"),
    font: style.fontFamily,
  };
}

/**
 * A copy, since Plotly writes into what it is given. Only arrays of plain values are shared.
 * @template Value
 * @param {Value} value @param {Palette} colours
 */
export const themed = (value, colours) => /** @type {Value} */ (themedAt("", value, colours));

/** @param {string} key @param {unknown} value @param {Palette} colours @returns {unknown} */
function themedAt(key, value, colours) {
  const isLook = /colou?r|family/.test(key);
  if (typeof value === "string") return isLook && value.startsWith("var(--") ? colours[value.slice(6, -1)] : value;
  if (value === null || typeof value !== "object" || /^([xyz]|customdata)$/.test(key) && Array.isArray(value)) return value;
  if (Array.isArray(value)) return value.map((item) => themedAt(key, item, colours));
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, themedAt(name, item, colours)]));
}

const [SMALL_PLOT, LARGE_PLOT] = [340, 440]; // the side of a square of the same area, in pixels

/**
 * For a projector. In a small plot, larger marks would only hide each other.
 * @param {Figure} figure @param {number} zoom @param {Size} size
 */
export function enlarge({ data, layout }, zoom, { width, height }) {
  if (zoom === 1) return;
  const room = (Math.sqrt(width * height) - SMALL_PLOT) / (LARGE_PLOT - SMALL_PLOT);
  const markZoom = 1 + (zoom - 1) * Math.max(0, Math.min(1, room));
  /** @param {Record<string, number | number[]> | undefined} owner @param {string} name */
  const scale = (owner, name, by = markZoom) => {
    if (owner?.[name] === undefined) return;
    const value = owner[name];
    owner[name] = Array.isArray(value) ? value.map((each) => each * by) : value * by;
  };
  for (const { marker, line, textfont } of data) {
    scale(textfont, "size", zoom);
    scale(marker, "size");
    scale(marker?.line, "width");
    scale(line, "width");
  }
  for (const side of "lb") scale(layout.margin, side, zoom);
}

/** @type {boolean | undefined} */
let isWebGLThere;
export const hasWebGL = () => (isWebGLThere ??= Boolean(document.createElement("canvas").getContext("webgl")));

/** @param {Figure} figure */
export function withoutWebGL({ data }) {
  for (const trace of data) if (trace.type === "scattergl" && !hasWebGL()) trace.type = "scatter";
}
