import assert from "node:assert/strict";
import test from "node:test";
import { optionAfter } from "../../svm_ui/frontend/parts/picker.js";
import { holdsRows } from "../../svm_ui/frontend/parts/sheet.js";

test("arrows stop at the ends of a picker, and letters go round it", () => {
  const titles = ["Circles", "Moons", "Checkerboard"];
  const from = (start, keys) => keys.map((key) => optionAfter(key, start, titles));
  assert.deepEqual(from(0, ["ArrowUp", "ArrowDown", "End", "c", "Tab", "z"]), [0, 1, 2, 2, undefined, undefined]);
  assert.deepEqual(from(2, ["ArrowDown", "Home", "C"]), [2, 0, 0]);
});

test("a pasted cell stays in its cell, and pasted rows do not", () => {
  assert.deepEqual(["1,5", "Iris setosa", "3\n"].filter(holdsRows), []);
  assert.ok(["1\t2\ta", "1,2,a", "1 2 a", "1,5;2;a"].every(holdsRows));
});
