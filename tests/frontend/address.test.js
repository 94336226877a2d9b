import assert from "node:assert/strict";
import { test } from "node:test";
import { AddressBar } from "../../svm_ui/frontend/tab/address.js";

test("a flood of changes stays under WebKit's limit, and the last one is shown", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  let count = 0;
  globalThis.location = { search: "" };
  globalThis.history = { replaceState: (state, _, search) => (count++, (history.state = state), (location.search = search)) };
  const bar = new AddressBar();
  bar.show("lam=0");
  assert.equal(location.search, "?lam=0");
  for (let i = 1; i <= 1500; i++) {
    context.mock.timers.tick(20);
    bar.show(`lam=${i}`);
  }
  assert.ok(count < 100, `${count} changes in thirty seconds`);
  context.mock.timers.tick(500);
  assert.equal(location.search, "?lam=1500");
});
