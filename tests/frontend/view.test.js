import assert from "node:assert/strict";
import test from "node:test";
import { View } from "../../svm_ui/frontend/plot/view.js";

const square = (half) => ({ left: -half, right: half, bottom: -half, top: half });
const ranges = (half) => [[-half, half], [-half, half]];
const axes = ([x, y]) => ({ xaxis: { range: x }, yaxis: { range: y } });
const showing = (half) => ({ _fullLayout: axes(ranges(half)) });

// A view on a stand-in for Plotly. `draw` takes the ranges that the server offers, and gives those drawn.
function plane() {
  const [view, plot] = [View.of({}, "main", ""), {}];
  const draw = (offered, { points = 1, revision = "moons", handles } = {}) => {
    const layout = { ...axes(ranges(offered)), uirevision: revision };
    view.apply(layout, plot, square(points), handles);
    plot._fullLayout = layout;
    return [layout.xaxis.range, layout.yaxis.range];
  };
  const zoom = (half) => {
    Object.assign(plot, showing(half));
    view.move(ranges(half));
  };
  draw(2);
  return { view, draw, zoom };
}

test("axes stay put until points leave the picture or the data is another", () => {
  const { draw } = plane();
  assert.deepEqual(draw(3, { points: 1.9 }), ranges(2));
  assert.deepEqual(draw(4, { points: 2.1 }), ranges(4));
  assert.deepEqual(draw(3, { revision: "circles" }), ranges(3));
});

test("a zoom may hide points, and lasts until a reset or other data", () => {
  const { view, draw, zoom } = plane();
  zoom(0.5);
  assert.deepEqual(draw(2), ranges(0.5));
  view.reset();
  assert.deepEqual(draw(2), ranges(2));
  zoom(0.5);
  assert.deepEqual(draw(3, { revision: "circles" }), ranges(3));
});

test("new handles are brought into view, but a zoom may then hide them", () => {
  const { draw, zoom } = plane();
  const handles = { x: [0, 0], y: [0, 1] };
  zoom(0.5);
  assert.deepEqual(draw(2, { handles }), ranges(2));
  zoom(0.5);
  assert.deepEqual(draw(2, { handles }), ranges(0.5));
});

test("shading is asked for once, when the view leaves it or would show its cells", () => {
  const asked = [];
  const view = View.of({ look: (...question) => asked.push(question) }, "main", "");
  view.apply({ ...axes(ranges(2)), uirevision: "moons" }, {}, square(1));
  for (const half of [3, 2, 4, 4, 1, 1]) view.askToCover(showing(half), square(3));
  assert.deepEqual(asked, [["main", ["moons", -4, 4, -4, 4]], ["main", ["moons", -1, 1, -1, 1]]]);
});

test("a step opens with a fresh view, and leaves the user's own alone", () => {
  const host = {};
  const own = View.of(host, "main", "");
  const step = View.of(host, "main", "margin 1 1");
  assert.notEqual(step, own);
  assert.equal(View.of(host, "main", "margin 1 1"), step);
  assert.notEqual(View.of(host, "main", "margin 1 2"), step);
  assert.equal(View.of(host, "main", ""), own);
  assert.notEqual(View.of(host, "other", ""), own);
  assert.notEqual(View.of({}, "main", ""), own);
});
