import assert from "node:assert/strict";
import { test } from "node:test";
import { markChoices, markNumber } from "../../svm_ui/frontend/parts/marking.js";
import { nextStep, Progress } from "../../svm_ui/frontend/parts/progress.js";

function assertMarks(target, expected) {
  for (const [verdict, entries] of Object.entries(expected)) {
    for (const typed of entries) assert.equal(markNumber(typed, { is_percent: false, ...target }), verdict, typed);
  }
}

function storeIn(context, storage) {
  Object.defineProperty(globalThis, "localStorage", { configurable: true, get: storage });
  context.after(() => delete globalThis.localStorage);
}

test("a number is read as students type it", () => {
  assertMarks({ value: 1.85, tolerance: 0.05 }, {
    right: ["1.85", " 1,85 ", "1.9", "1.8", "1,850", "37/20", "about 1.85", "≈1.85", "width = 1.85", "1.85 wide.", "185e-2"],
    wrong: ["1.91", "−1.85", "185", "0"],
    untried: ["", " ", "wide", "1 or 2", "1.8.5", "1/0", "1 17/20", "0x2", "1e999", "sqrt 3"],
  });
  assertMarks({ value: -0.5, tolerance: 0 }, { right: ["−1/2", "-.5", "– 0,5", "θ₀ = −0.5", "-50%"], wrong: ["1/2"] });
  assertMarks({ value: 6, tolerance: 0.5 }, { right: ["6 points", "6.", "+6"], wrong: ["5", "7 support vectors"] });
  assertMarks({ value: 1000, tolerance: 0.5 }, { right: ["1,000", "1e3"], wrong: ["1.000"] });
});

test("a percentage may be typed with its sign, without it, or as a share", () => {
  assertMarks({ value: 25, tolerance: 0.5, is_percent: true }, { right: ["25%", "25 per cent", "25", "0.25", "1/4"], wrong: ["0.25%", "2.5"] });
});

test("all the right choices must be ticked, and no other", () => {
  const marks = ["000", "100", "101", "111"].map((ticks) => markChoices([...ticks].map((tick) => tick === "1"), [true, false, true]));
  assert.deepEqual(marks, ["untried", "wrong", "right", "wrong"]);
});

test("a student continues after the latest step, and then with what was skipped", () => {
  const next = (done) => nextStep([..."abcd"], [...done]);
  assert.deepEqual(["", "a", "c", "ca", "bd", "bx", "abcd"].map(next), [0, 1, 3, 1, 0, 2, -1]);
});

test("version 1 of progress opens under any title, and each folder has its own", (context) => {
  const kept = new Map([["svm-playground progress /ml/ Newts", '{"version":1,"done":["newts/1/The band"]}']]);
  storeIn(context, () => ({ length: kept.size, key: (at) => [...kept.keys()][at], getItem: (key) => kept.get(key), setItem: (key, text) => kept.set(key, text), removeItem: (key) => kept.delete(key) }));
  new Progress("/ml/newts-2.html").add("newts/1/Slack");
  const progress = new Progress("/ml/");
  assert.deepEqual([...kept], [["svm-playground progress /ml/", '{"version":2,"done":["newts/1/The band","newts/1/Slack"]}']]);
  assert.deepEqual([new Progress("/").done, new Progress("/other/").done], [[], []]);
  progress.clear(["moved/1/Slack"]);
  assert.deepEqual(progress.done, ["newts/1/The band"]);
  kept.set(progress.key, "{damaged");
  assert.deepEqual(progress.done, []);
});

test("a word that changes the number is no unit", () => {
  const marks = ["3 points", "3 cm", "3 million", "3 Thousand", "3k", "3 and a half"].map((typed) => markNumber(typed, { value: 3, tolerance: 0.5, is_percent: false }));
  assert.deepEqual(marks, ["right", "right", "untried", "untried", "untried", "untried"]);
});

test("with storage blocked, progress lasts as long as the page", (context) => {
  storeIn(context, () => assert.fail("blocked"));
  new Progress("/").add("a");
  const progress = new Progress("/");
  assert.deepEqual(progress.done, ["a"]);
  progress.clear(["a"]);
  assert.deepEqual(progress.done, []);
});
