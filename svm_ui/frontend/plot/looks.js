// @ts-check
// What two figures must share for one to be patched into the other.

/** @typedef {Record<string, any>} Trace */
/** @typedef {{ data: Trace[], layout: Record<string, any> }} Figure */

// What patching can change, and what shows only on hover or in the legend.
const MOVING = new Set(["x", "y", "z", "base", "width", "line", "customdata", "hovertemplate", "name"]);

/** @param {any} values One for each point, or one for all. @param {number} i */
export const itemOf = (values, i) => (Array.isArray(values) ? values[i] : values);

/** Everything but places, sizes, strokes, images and the y axis's labels, as text. @param {Figure} figure */
export function lookOf({ data, layout }) {
  const traces = data.map((trace) => {
    const still = Object.fromEntries(Object.entries(trace).filter(([name]) => !MOVING.has(name)));
    const movable = trace.type === "bar" ? ["color"] : ["size", "opacity"];
    const marker = Object.entries(trace.marker ?? {}).filter(([name, value]) => !(movable.includes(name) && Array.isArray(value)));
    const cells = trace.type === "heatmap" && [trace.x, trace.y, trace.z.length, trace.z[0]?.length];
    return { ...still, marker, cells, dash: trace.line?.dash };
  });
  const images = layout.images?.map((/** @type {object} */ image) => ({ ...image, source: 0 }));
  // Only Plotly can set a label that has markup.
  const ticktext = layout.yaxis?.ticktext?.map((/** @type {string} */ text) => /[<&]/.test(text) && text);
  return JSON.stringify([traces, { ...layout, images, yaxis: { ...layout.yaxis, ticktext }, hovermode: 0, uirevision: 0 }]);
}

/** @param {any} a @param {any} b @returns {boolean} */
export function areSame(a, b) {
  if (a === b || !a || !b || typeof a !== "object") return a === b;
  if (Array.isArray(a)) return a.length === b.length && a.every((item, i) => item === b[i] || areSame(item, b[i]));
  return Object.keys({ ...a, ...b }).every((key) => areSame(a[key], b[key]));
}
