// Runs inside the page: makes one gesture at the frame rate, and times each new picture.
// `gesture` is the role of a trace to drag, a slider's label, or "stops" for a slide's.
// `isTimed` needs the boundary's plot.
async ({ gesture, seconds, isTimed }) => {
  const plots = [...document.querySelectorAll(".js-plotly-plot")];
  const [plot] = plots;
  const frame = () => new Promise(requestAnimationFrame);
  const role = (name) => plot.data.find((trace) => trace.meta === name);
  let move, release, shown;

  if (gesture === "points" || gesture === "handle") {
    const { xaxis, yaxis } = plot._fullLayout;
    const box = plot.getBoundingClientRect();
    const trace = role(gesture);
    const index = trace.x.indexOf(Math.min(...trace.x));
    const [id, from] = [trace.customdata[index][0], trace.x[index]];
    const reach = 0.9 * (xaxis.range[1] - from) - 0.1;
    const clientY = box.top + yaxis._offset + yaxis.l2p(trace.y[index]);
    const fire = (type, x) => {
      const clientX = box.left + xaxis._offset + xaxis.l2p(x);
      plot.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, isPrimary: true, buttons: 1 }));
      return x;
    };
    fire("pointerdown", from);
    move = (share) => fire("pointermove", from + 0.1 + reach * share);
    release = () => fire("pointerup", from + reach);
    shown = () => role(gesture).x[role(gesture).customdata.findIndex(([each]) => each === id)];
  } else if (gesture === "stops") {
    const range = document.querySelector("input[type=range]");
    move = () => {
      range.value = (Number(range.value) + 1) % (Number(range.max) + 1);
      range.dispatchEvent(new Event("input"));
    };
    release = () => {};
  } else {
    const range = document.querySelector(`input[aria-label="${gesture}"]`);
    const [high, low] = gesture === "λ" ? [2.5, -2] : [1.5, -2];
    move = (share) => {
      range.value = high + (low - high) * share;
      range.dispatchEvent(new Event("input"));
      return Number(range.value);
    };
    release = () => range.dispatchEvent(new Event("change"));
    // Some α is always at its cap, which tells the λ of a picture.
    shown = () => -Math.log10(Math.max(...role("points").customdata.map(([, alpha]) => alpha)));
  }

  // A picture counts once it is painted: two that are drawn between two paints are one.
  const sent = [];
  const painted = plots.map(() => new Map());
  const listening = new AbortController();
  let last = isTimed && shown();
  plots.forEach((each, i) => {
    const onDrawn = async () => {
      const value = isTimed && shown();
      if (isTimed && value === last) return;
      last = value;
      painted[i].set(await frame(), { value, at: performance.now() });
    };
    each.addEventListener("svm-drawn", onDrawn, { signal: listening.signal });
  });
  const start = performance.now();
  while (performance.now() - start < 1000 * seconds) {
    sent.push({ value: move((performance.now() - start) / 1000 / seconds), at: performance.now() });
    await frame();
  }
  listening.abort();
  release();
  const cause = ({ value }) => sent.reduce((a, b) => (Math.abs(b.value - value) < Math.abs(a.value - value) ? b : a));
  const latencies = isTimed ? [...painted[0].values()].map((paint) => paint.at - cause(paint).at) : [];
  return { rates: painted.map((each) => each.size / seconds), latencies };
}
