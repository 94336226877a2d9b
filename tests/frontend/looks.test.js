import assert from "node:assert/strict";
import test from "node:test";
import { lookOf } from "../../svm_ui/frontend/plot/looks.js";

const DOTS = { type: "scatter", x: [1], y: [2], line: { color: "red" }, marker: { size: [5], color: ["red"] } };
const look = (trace = {}, layout = {}) => lookOf({ data: [{ ...DOTS, ...trace }], layout: { yaxis: { ticktext: ["a"] }, ...layout } });

test("places, sizes, strokes and plain labels can be patched", () => {
  assert.equal(look({ x: [3, 4], y: [5, 6], line: { color: "blue" } }), look());
  assert.equal(look({ marker: { size: [9], color: ["red"], opacity: [0] } }), look());
  assert.equal(look({}, { yaxis: { ticktext: ["b"] } }), look());
  assert.equal(look({}, { images: [{ x: 0, source: "a" }] }), look({}, { images: [{ x: 0, source: "b" }] }));
});

test("what patching cannot show needs a full drawing", () => {
  assert.notEqual(look({ marker: { size: [5], color: ["blue"] } }), look());
  assert.notEqual(look({ line: { color: "red", dash: "dot" } }), look());
  assert.notEqual(look({}, { yaxis: { ticktext: ["x<sub>1</sub>"] } }), look());
  assert.notEqual(look({}, { images: [{ x: 0 }] }), look({}, { images: [{ x: 1 }] }));
  assert.notEqual(look({ type: "heatmap", z: [[1]] }), look({ type: "heatmap", z: [[1, 2]] }));
});
