// Runs inside the page: makes one gesture at the frame rate, and times each new boundary.
async ({ gesture, seconds }) => {
  const plot = document.querySelector(".st-key-playground .js-plotly-plot");
  const frame = () => new Promise(requestAnimationFrame);
  const points = () => plot.data.filter((trace) => trace.meta === "points");
  const sent = [];
  const painted = [];
  let move, release, shown;

  if (gesture === "floor") {
    const figures = [0, 1e-2].map((shift) => {
      const { data, layout } = JSON.parse(JSON.stringify({ data: plot.data, layout: plot.layout }));
      for (const trace of data) trace.x = trace.x.map((x) => x && x + shift);
      layout.images[0].x += shift;
      return { data, layout };
    });
    const start = performance.now();
    let count = 0;
    for (; performance.now() - start < 1000 * seconds; count++) {
      const { data, layout } = figures[count % 2];
      await Plotly.react(plot, data.map((trace) => ({ ...trace })), structuredClone(layout));
      await frame();
    }
    return { rate: count / seconds, latencies: [(1000 * seconds) / count] };
  }

  if (gesture === "drag") {
    const { xaxis, yaxis } = plot._fullLayout;
    const box = plot.getBoundingClientRect();
    const trace = points()[0];
    const index = trace.x.indexOf(Math.min(...trace.x));
    const [id, from] = [trace.customdata[index][0], trace.x[index]];
    const clientY = box.top + yaxis._offset + yaxis.l2p(trace.y[index]);
    const fire = (type, x) => {
      const clientX = box.left + xaxis._offset + xaxis.l2p(x);
      plot.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, isPrimary: true, buttons: 1 }));
      return x;
    };
    fire("pointerdown", from);
    move = (share) => fire("pointermove", from + 0.1 + 3.5 * share);
    release = () => fire("pointerup", from + 3.6);
    shown = () => points()[0].x[points()[0].customdata.findIndex(([each]) => each === id)];
  } else {
    const range = document.querySelector('input[aria-label="λ"]');
    move = (share) => {
      range.value = 2.5 - 4.5 * share;
      range.dispatchEvent(new Event("input"));
      return Number(range.value);
    };
    release = () => range.dispatchEvent(new Event("change"));
    // Some α is always at its cap, which tells the λ of a picture.
    shown = () => -Math.log10(Math.max(...points()[0].customdata.map(([, alpha]) => alpha)));
  }

  let last = shown();
  const listening = new AbortController();
  const onDrawn = async () => {
    const value = shown();
    if (value === last) return;
    last = value;
    await frame();
    painted.push({ value, at: performance.now() });
  };
  plot.addEventListener("svm-drawn", onDrawn, { signal: listening.signal });
  const start = performance.now();
  while (performance.now() - start < 1000 * seconds) {
    sent.push({ value: move((performance.now() - start) / 1000 / seconds), at: performance.now() });
    await frame();
  }
  listening.abort();
  release();
  const cause = ({ value }) => sent.reduce((a, b) => (Math.abs(b.value - value) < Math.abs(a.value - value) ? b : a));
  return { rate: painted.length / seconds, latencies: painted.map((paint) => paint.at - cause(paint).at) };
}
