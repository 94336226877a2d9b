// From the server's JSON to what Plotly draws: theme colours filled in, and marks fitted to the screen.
const LIGHT = { ink: "#1f2430", muted: "#667085", grid: "rgba(31,36,48,0.08)", rule: "#dcdfe6", negative: "#d98200", positive: "#0072b2", alert: "#c81e3c" };
const DARK = { ink: "#f1f3f8", muted: "#a3abbd", grid: "rgba(232,234,240,0.10)", rule: "#363b4b", negative: "#f5ae2e", positive: "#56b4e9", alert: "#ff6b81" };

export function palette(node) {
  const style = getComputedStyle(node);
  const variable = (name) => style.getPropertyValue(`--svm-${name}`).trim();
  const [red, green, blue] = style.color.match(/[\d.]+/g).map(Number);
  return {
    ...(red + green + blue > 384 ? DARK : LIGHT),
    paper: variable("paper"),
    accent: variable("accent"),
    font: style.fontFamily,
  };
}

// A copy, since Plotly writes into what it is given. Only arrays of plain values are shared.
export function themed(value, colours, key = "") {
  const isLook = /colou?r|family/.test(key);
  if (typeof value === "string") return isLook && value.startsWith("var(--") ? colours[value.slice(6, -1)] : value;
  if (value === null || typeof value !== "object" || /^([xyz]|customdata)$/.test(key) && Array.isArray(value)) return value;
  if (Array.isArray(value)) return value.map((item) => themed(item, colours, key));
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, themed(item, colours, name)]));
}

export function enlarge({ data, layout }, zoom) {
  if (zoom === 1) return;
  const scale = (owner, name) => {
    if (owner?.[name] === undefined) return;
    owner[name] = Array.isArray(owner[name]) ? owner[name].map((each) => each * zoom) : owner[name] * zoom;
  };
  for (const { marker, line, textfont } of data) {
    scale(textfont, "size");
    scale(marker, "size");
    scale(marker?.line, "width");
    scale(line, "width");
  }
  for (const side of "lb") scale(layout.margin, side);
}

let isWebGLThere;
export const hasWebGL = () => (isWebGLThere ??= Boolean(document.createElement("canvas").getContext("webgl")));

export function withoutWebGL({ data }) {
  for (const trace of data) if (trace.type === "scattergl" && !hasWebGL()) trace.type = "scatter";
}
