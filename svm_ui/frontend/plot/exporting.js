// @ts-check
// Downloads of a figure as it is now seen. They are made in the browser, and need no network.
import { palette } from "./decode.js";
import { element, saveAs } from "../dom.js";
import { libraries, library } from "../libraries.js";
import { menu } from "./menu.js";

/** @import { Plot } from "./figure.js" */

export const CONFIG = { displaylogo: false, showSendToCloud: false, showTips: false };

/** @param {Plot} figure */
function standalone({ plot, node }) {
  const { paper } = palette(node);
  const { data, layout } = JSON.parse(JSON.stringify({ data: plot.data, layout: plot.layout }));
  for (const trace of data) trace.showlegend = Boolean(trace.name);
  if (layout.scene) layout.scene.camera = plot._fullLayout.scene._scene.getCamera();
  layout.font.family = "sans-serif";
  layout.margin.t = 40;
  const legend = { orientation: "h", x: 0, y: 1, yanchor: "bottom" };
  return { data, layout: { ...layout, paper_bgcolor: paper, plot_bgcolor: paper, showlegend: true, legend } };
}

/** @param {Plot} figure @param {"png" | "svg"} format */
async function saveImage(figure, format) {
  const { width, height } = figure.plot._fullLayout;
  const options = { format, width, height: height + 36, scale: format === "png" ? 2 : 1 };
  const href = await figure.Plotly.toImage(standalone(figure), options);
  element("a", { href, download: `svm-${figure.key}.${format}` }).click();
}

/** @param {Plot} figure */
async function savePage(figure) {
  const { data, layout } = standalone(figure);
  delete layout.width;
  delete layout.height;
  const script = (await library("plotlyText")).replaceAll("</script", "<\\/script");
  // With "<" escaped, no label can close the script.
  const json = JSON.stringify({ data, layout, config: { ...CONFIG, responsive: true } }).replaceAll("<", "\\u003c");
  const html = `<!doctype html><meta charset="utf-8"><title>SVM Playground</title>
<body style="margin:0"><div id="plot" style="height:100vh"></div>
<script>${script}</script><script>Plotly.newPlot("plot", ${json});</script>`;
  saveAs(`svm-${figure.key}.html`, html);
}

/** @param {Plot} figure @param {boolean} is3d */
export function downloadMenu(figure, is3d) {
  /** @type {Parameters<typeof menu>[1]} */
  const items = [["PNG image", () => saveImage(figure, "png")]];
  if (!is3d) items.push(["SVG drawing", () => saveImage(figure, "svg")]);
  if (/** @type {Record<string, unknown>} */ (libraries.sources).plotlyText) items.push(["HTML page", () => savePage(figure)]);
  return element("span", { className: "svm-downloads" }, ...menu("Save figure", items));
}
