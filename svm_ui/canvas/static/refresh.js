// A quicker redraw for the frames of a gesture. Plotly.react lays out the axes again and restyles
// every marker; when only traces have moved, Plotly.animate can redraw just those.

const STILL = { transition: { duration: 0 }, frame: { duration: 0, redraw: false }, mode: "immediate" };

export class Refresher {
  // Call before each full draw, since Plotly writes into what it is given.
  remember(figure) {
    this.frame = figure && frameOf(figure);
    this.looks = figure?.data.map(lookOf);
  }

  applies(figure) {
    return frameOf(figure) === this.frame;
  }

  async draw(Plotly, plot, figure) {
    const before = this.looks;
    this.remember(figure);
    const traces = [...before.keys()].filter((i) => before[i] !== this.looks[i]);
    figure.data.forEach((trace, i) => (plot.data[i] = trace));
    const [shading] = figure.layout.images ?? [];
    if (shading) {
      plot.layout.images[0].source = shading.source;
      plot.querySelector(".imagelayer image")?.setAttribute("href", shading.source);
    }
    // With no trace to redraw, the hover's numbers must still be renewed.
    if (!traces.length) traces.push(0);
    await Plotly.animate(plot, { data: traces.map(() => ({})), traces }, STILL).catch(() => {});
  }
}

const frameOf = ({ data, layout }) =>
  JSON.stringify([data.map((trace) => trace.meta), layout], (key, value) => (key === "source" ? undefined : value));

// What shows of a trace: neither its hover data nor the place of a hidden marker.
function lookOf({ x, y, customdata, ...style }) {
  const visible = (values) => values?.filter((_, i) => style.marker?.opacity?.[i] !== 0);
  return JSON.stringify([visible(x), visible(y), style]);
}
