// @ts-check
// Downloads of a figure as it is now seen, or of a grid of fits. They are drawn in the browser.
import { palette, themed } from "./decode.js";
import { element, saveAs, write } from "../dom.js";
import { libraries, library } from "../libraries.js";
import { asText, ExportForm } from "./export_form.js";
import { menu } from "./menu.js";
import { fitTo, forGreyPrint, inLightColours, ON_WHITE, SIZES } from "./paper.js";
/** @import { Figure } from "./looks.js" */

/** @import { Plot } from "./figure.js" */

export const CONFIG = { displaylogo: false, showSendToCloud: false, showTips: false };

/** @param {Plot} figure @returns {Figure} */
function asSeen({ plot }) {
  const seen = JSON.parse(JSON.stringify({ data: plot.data, layout: plot.layout }));
  if (seen.layout.scene) seen.layout.scene.camera = plot._fullLayout.scene._scene.getCamera();
  return seen;
}

/** Gives null, and says why, if the values are refused. @param {Plot} figure @param {ExportForm} form @returns {Promise<Figure | null>} */
async function grid({ host, key }, form) {
  const asked = new URLSearchParams({ over: form.over.value, values: form.values.value });
  /** @type {Blob} */
  const file = await new Promise((take) => host.download(`${key}?${asked}`, take));
  const found = JSON.parse(await file.text());
  write(form.problem, found.problem ?? "");
  if (found.problem) /** @type {HTMLElement} */ (form.node.parentElement).togglePopover(true);
  return found.problem ? null : themed(found, ON_WHITE);
}

/** Gives the figure with its own legend, title and size. @param {Plot} figure @param {ExportForm} form @returns {Promise<(Figure & { scale: number }) | null>} */
async function standalone(figure, form) {
  const size = SIZES[form.size.value] ?? (form.isGrid ? SIZES["Page, 16.5 cm"] : undefined);
  const drawn = form.isGrid ? await grid(figure, form) : size ? inLightColours(asSeen(figure), figure.colours) : asSeen(figure);
  if (!drawn) return null;
  const { data, layout } = drawn;
  const { paper } = size ? ON_WHITE : palette(figure.node);
  if (size) for (const set of [forGreyPrint, fitTo]) set(drawn, size);
  for (const trace of data) trace.showlegend = Boolean(trace.name);
  for (const [name, axis] of Object.entries(layout)) {
    const typed = form.labels["xy".indexOf(name[0])]?.value.trim();
    const isMeant = form.isGrid ? /^[xy]axis/.test(name) && axis.title.text : /^[xy]axis$/.test(name);
    if (typed && isMeant) axis.title = { ...axis.title, text: asText(typed) };
  }
  const [title, font] = [asText(form.title.value.trim()), layout.font.size];
  const { width, height, scale } = size ?? { width: layout.width, height: layout.height + 36 + 2 * font * Number(Boolean(title)), scale: 2 };
  layout.font.family = "sans-serif";
  layout.margin.t = (form.isGrid ? 2 : 1) * font + (title ? 2.2 * font : 0);
  layout.margin.b += 1.6 * font;
  const legend = { orientation: "h", x: 0.5, xanchor: "center", y: 0, yref: "container", yanchor: "bottom", itemsizing: "constant" };
  const heading = { text: title, x: 0.5, y: 1 - (0.6 * font) / height, yanchor: "top", font: { size: 1.15 * font } };
  return { data, layout: { ...layout, width, height, title: heading, paper_bgcolor: paper, plot_bgcolor: paper, showlegend: true, legend }, scale };
}

/** @param {Plot} figure @param {ExportForm} form @param {"png" | "svg"} format */
async function saveImage(figure, form, format) {
  const drawn = await standalone(figure, form);
  if (!drawn) return;
  const options = { format, width: drawn.layout.width, height: drawn.layout.height, scale: format === "png" ? drawn.scale : 1 };
  const href = await figure.Plotly.toImage({ data: drawn.data, layout: drawn.layout }, options);
  element("a", { href, download: `svm-${figure.key}.${format}` }).click();
}

/** @param {Plot} figure @param {ExportForm} form */
async function savePage(figure, form) {
  const { data, layout } = (await standalone(figure, form)) ?? {};
  if (!layout) return;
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
  const form = new ExportForm(figure, is3d);
  /** @type {Parameters<typeof menu>[1]} */
  const items = [["PNG image", () => saveImage(figure, form, "png")]];
  if (!is3d) items.push(["SVG drawing", () => saveImage(figure, form, "svg")]);
  if (/** @type {Record<string, unknown>} */ (libraries.sources).plotlyText) items.push(["HTML page", () => savePage(figure, form)]);
  const [opener, list] = menu("Save figure", items, [form.node]);
  list.addEventListener("beforetoggle", () => form.refresh());
  return element("span", { className: "svm-downloads" }, opener, list);
}
