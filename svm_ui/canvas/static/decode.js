// From the server's JSON to what Plotly draws: arrays unpacked, theme colours filled in.
const LIGHT = { ink: "#1f2430", muted: "#667085", grid: "rgba(31,36,48,0.08)", rule: "#dcdfe6", negative: "#d98200", positive: "#0072b2", alert: "#c81e3c" };
const DARK = { ink: "#f1f3f8", muted: "#a3abbd", grid: "rgba(232,234,240,0.10)", rule: "#363b4b", negative: "#f5ae2e", positive: "#56b4e9", alert: "#ff6b81" };

export function palette(node) {
  const style = getComputedStyle(node);
  const variable = (name) => style.getPropertyValue(`--st-${name}`).trim();
  const [red, green, blue] = style.color.match(/[\d.]+/g).map(Number);
  return {
    ...(red + green + blue > 384 ? DARK : LIGHT),
    paper: variable("background-color"),
    accent: variable("primary-color"),
    font: variable("font"),
  };
}

export function decode(value, colours, key = "") {
  if (typeof value === "string") {
    const isThemed = /colou?r|family/.test(key) && value.startsWith("var(--");
    return isThemed ? colours[value.slice(6, -1)] : value;
  }
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => decode(item, colours, key));
  if (value.packed) return unpack(value);
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, decode(item, colours, name)]));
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

function unpack({ packed, shape }) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const numbers = Array.from(new Float64Array(bytes.buffer));
  if (shape.length === 1) return numbers;
  return Array.from({ length: shape[0] }, (_, row) => numbers.slice(row * shape[1], (row + 1) * shape[1]));
}
