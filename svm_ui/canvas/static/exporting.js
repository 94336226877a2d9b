// Downloads of a figure as it is now seen. They are made in the browser, and need no network.
import { palette } from "./decode.js";
import { element } from "./dom.js";
import { CONFIG, plotlyUrl } from "./plotly.js";

function standalone({ plot, root }) {
  const { paper } = palette(root);
  const { data, layout } = JSON.parse(JSON.stringify({ data: plot.data, layout: plot.layout }));
  for (const trace of data) trace.showlegend = Boolean(trace.name);
  if (layout.scene) layout.scene.camera = plot._fullLayout.scene._scene.getCamera();
  layout.font.family = "sans-serif";
  layout.margin.t = 40;
  const legend = { orientation: "h", x: 0, y: 1, yanchor: "bottom" };
  return { data, layout: { ...layout, paper_bgcolor: paper, plot_bgcolor: paper, showlegend: true, legend } };
}

function save(url, name) {
  element("a", { href: url, download: name }).click();
}

function saveText(text, type, name) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  save(url, name);
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

async function image(figure, format) {
  const { width, height } = figure.plot._fullLayout;
  const options = { format, width, height: height + 36, scale: format === "png" ? 2 : 1 };
  save(await figure.Plotly.toImage(standalone(figure), options), `svm-${figure.target}.${format}`);
}

async function page(figure) {
  const { data, layout } = standalone(figure);
  delete layout.width;
  delete layout.height;
  const library = (await (await fetch(plotlyUrl)).text()).replaceAll("</script", "<\\/script");
  // With "<" escaped, no label can close the script.
  const json = JSON.stringify({ data, layout, config: { ...CONFIG, responsive: true } }).replaceAll("<", "\\u003c");
  const html = `<!doctype html><meta charset="utf-8"><title>SVM Playground</title>
<body style="margin:0"><div id="plot" style="height:100vh"></div>
<script>${library}</script><script>Plotly.newPlot("plot", ${json});</script>`;
  saveText(html, "text/html", `svm-${figure.target}.html`);
}

export function downloadMenu(figure, is3d) {
  const item = (name, onclick) => element("button", { type: "button", className: "svm-link", title: `Download as ${name}`, onclick }, name);
  return element(
    "span",
    { className: "svm-downloads" },
    item("PNG", () => image(figure, "png")),
    ...(is3d ? [] : [item("SVG", () => image(figure, "svg"))]),
    item("HTML", () => page(figure)),
  );
}
