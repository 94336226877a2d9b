import assert from "node:assert/strict";
import test from "node:test";
import { repeats } from "../../svm_ui/frontend/plot/clicks.js";

const first = { timeStamp: 1000, clientX: 50, clientY: 50, button: 0 };

test("a second press repeats the first only if it is soon, near and by the same button", () => {
  const second = { ...first, timeStamp: 1200, clientX: 53 };
  assert.equal(repeats(second, first, 9), true);
  assert.equal(repeats(second, undefined, 9), false);
  for (const change of [{ timeStamp: 1600 }, { clientY: 60 }, { button: 2 }]) assert.equal(repeats({ ...second, ...change }, first, 9), false);
});
