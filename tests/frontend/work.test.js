import assert from "node:assert/strict";
import { test } from "node:test";
import { Work } from "../../svm_ui/frontend/host/work.js";

test("undo brings back the document before an action", () => {
  const work = Object.assign(new Work(), { documents: { own: { lam: 1 } } });
  work.finish([], { steps: [{ own: { lam: 2 } }], work: { own: { lam: 2 } } });
  work.travel({ travel: "undo", page: "playground" });
  assert.deepEqual(work.documents, { own: { lam: 1 } });
});
