import assert from "node:assert/strict";
import test from "node:test";
import { cellText, sortKey, typedNumber } from "../../svm_ui/frontend/parts/numerals.js";

test("a comma groups digits or marks decimals, and is refused where it could do either", () => {
  const real = { low: -5, high: 1e4, whole: false };
  const whole = { ...real, whole: true };
  assert.deepEqual(["0,5", " −2 ", "1e-3", "1,000", "", "x", "-6"].map((text) => typedNumber(text, real)), [0.5, -2, 0.001, null, null, null, null]);
  assert.deepEqual(["1,000", "2,5", "2.5", "7"].map((text) => typedNumber(text, whole)), [1000, null, null, 7]);
});

test("a slider's box takes a fraction", () => {
  const real = { low: -5, high: 1e4, whole: false };
  assert.deepEqual(["1/4", "−3 / 2", "1/0", "0/0", "1/", "/2", "1/2/3"].map((text) => typedNumber(text, real)), [0.25, -1.5, null, null, null, null, null]);
});

test("cells show four digits and sort by value", () => {
  assert.deepEqual([123456, -2 / 3, 1.23456e-7, null, "a-b"].map(cellText), ["123456", "−0.6667", "1.235e−7", "", "a-b"]);
  assert.deepEqual(["−1/4", 3, "free"].map(sortKey), [-0.25, 3, "free"]);
});
