// Runs inside the page: holds what each plot shows against a fresh drawing of the same figure.
const BLOCK = 16; // pixels

window.drawings = new Map();
window.addEventListener("svm-drawn", ({ target, detail }) => window.drawings.set(target, detail));

// Plotly may straighten a line by a pixel, and patching does not.
const unstraightened = (trace) => (trace.line ? { ...trace, line: { ...trace.line, simplify: false } } : trace);
let watched;
Object.defineProperty(window, "Plotly", {
  get: () => watched,
  set(Plotly) {
    watched = { ...Plotly, react: (plot, data, ...rest) => Plotly.react(plot, data.map(unstraightened), ...rest) };
  },
});

async function pixelsOf(plot) {
  const { width, height } = plot._fullLayout;
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  // The copies are all taken at once, since a film plays on.
  const layers = [...plot.querySelectorAll(".main-svg")].slice(0, 2).map((svg) => svg.cloneNode(true));
  for (const layer of layers) {
    // Where dashes fall depends on where a line is cut off, so a dashed line counts as a paler one.
    for (const { style } of layer.querySelectorAll(".js-line")) if (style.strokeDasharray) Object.assign(style, { strokeDasharray: "", strokeOpacity: 0.6 });
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(layer))}`;
    await image.decode();
    context.drawImage(image, 0, 0);
  }
  return context.getImageData(0, 0, width, height);
}

// The places of pixels in `a` whose colour is outside the range of their neighbours in `b`.
function* strays(a, b) {
  const near = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => 4 * (down * a.width + right)));
  for (let i = 4 * a.width + 4; i < a.data.length - 4 * a.width - 4; i++) {
    if (Math.abs(a.data[i] - b.data[i]) <= 16) continue;
    const around = near.map((step) => b.data[i + step]);
    if (a.data[i] >= Math.min(...around) - 16 && a.data[i] <= Math.max(...around) + 16) continue;
    yield [(i >> 2) % a.width, Math.floor((i >> 2) / a.width)];
    i |= 3;
  }
}

const wordsOf = (plot) => [...plot.querySelectorAll(".main-svg text:not(.hoverlayer *)")].map((text) => text.textContent).sort().join("|");

async function faultsOf(plot, { figure }) {
  const { data, layout } = JSON.parse(JSON.stringify({ data: figure.data, layout: figure.layout }));
  // Within a gesture, the axes stay where they are.
  for (const name of Object.keys(layout).filter((key) => /^[xy]axis/.test(key))) {
    Object.assign(layout[name], { autorange: false, range: [...plot._fullLayout[name].range] });
  }
  const { l, r, t, b } = plot._fullLayout._size;
  layout.margin = { ...layout.margin, l, r, t, b, autoexpand: false };
  const [words, showing] = [wordsOf(plot), pixelsOf(plot)];
  const fresh = document.body.appendChild(document.createElement("div"));
  await window.Plotly.react(fresh, data, layout);
  const [shown, right] = [await showing, await pixelsOf(fresh)];
  const blocks = new Map();
  for (const place of [...strays(shown, right), ...strays(right, shown)]) {
    const block = String(place.map((value) => value - (value % BLOCK)));
    blocks.set(block, (blocks.get(block) ?? 0) + 1);
  }
  const faults = [...blocks].filter(([, count]) => count > 10).map(([block, count]) => `${count} pixels at ${block}`);
  if (words !== wordsOf(fresh)) faults.unshift(`${words} for ${wordsOf(fresh)}`);
  window.Plotly.purge(fresh);
  fresh.remove();
  return faults.slice(0, 4).map((fault) => `${plot.closest("[data-plot]").dataset.plot}: ${fault}`);
}

window.faults = async () => {
  const flat = [...window.drawings].filter(([plot, { figure }]) => plot.isConnected && !figure.layout.scene);
  return (await Promise.all(flat.map((each) => faultsOf(...each)))).flat();
};
