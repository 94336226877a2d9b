import assert from "node:assert/strict";
import { resolveObjectURL } from "node:buffer";
import { test } from "node:test";
import { stillFor } from "../../svm_ui/frontend/edition/stills.js";
import { Work } from "../../svm_ui/frontend/host/work.js";
import { EngineTransport } from "../../svm_ui/frontend/transports/engine.js";

const soon = () => new Promise(setImmediate);
const page = (main) => new TextEncoder().encode(`${JSON.stringify({ main })}\n`);

const step = (query) => ({ name: `lesson-${query}`, page: "lessons", query });

async function rig(context) {
  context.mock.timers.enable({ apis: ["setInterval"] });
  const workers = [];
  class FakeWorker extends EventTarget {
    index = workers.push(this);
    postMessage = (call) => (this.call = call);
    terminate = () => (this.isEnded = true);
    say = (data) => (this.dispatchEvent(Object.assign(new Event("message"), { data })), soon());
  }
  const stop = new AbortController();
  const reply = new EngineTransport(async () => new FakeWorker()).exchange({ number: 1 }, stop.signal, () => {});
  await soon();
  return { workers, stop, reply };
}

test("a worker that falls silent is replaced, and the request is repeated", async (context) => {
  const { workers, reply } = await rig(context);
  await workers[0].say({ isReady: true });
  context.mock.timers.tick(5000);
  await soon();
  assert.deepEqual([workers[0].isEnded, workers[1].call.values], [true, workers[0].call.values]);
  await workers[1].say({ id: workers[1].call.id, isDone: true, value: page("again") });
  assert.equal((await reply).main, "again");
});

test("a request that kills two workers is given up with a word", async (context) => {
  const { workers, reply } = await rig(context);
  for (const index of [0, 1]) for (const said of [{ isReady: true }, { isDead: true }]) await workers[index].say(said);
  assert.match((await reply).failure, /stopped twice/);
});

test("a solver that does not load counts as away, so that the host tries again", async (context) => {
  const { workers, reply } = await rig(context);
  workers[0].say({ isDead: true });
  await assert.rejects(reply, /did not load/);
});

test("a request that is no longer wanted loses the address that Python watches", async (context) => {
  const { workers, stop } = await rig(context);
  const [, token] = workers[0].call.values;
  assert.ok(resolveObjectURL(token));
  stop.abort();
  assert.equal(resolveObjectURL(token), undefined);
});

test("a still is shown only for the state that it is of", () => {
  const stills = ["v=1&lesson=a&step=1", "v=1&lesson=a&step=2"].map(step);
  const opening = (query, more = {}) => Object.assign(new Work(), { queue: [{ do: "open_link", query, page: "lessons" }] }, more);
  const found = (query, work = opening(query)) => stills.indexOf(stillFor(stills, "lessons", query, work));
  assert.deepEqual(["", "step=2&lesson=a", "lesson=a", "lesson=a&step=2&lam=3"].map((query) => found(query)), [0, 1, 0, -1]);
  assert.equal(found("", opening("", { documents: { lesson: { step: 2 } } })), -1);
  assert.equal(found("", opening("lesson=b")), -1);
  stills.push(step("v=2&lesson=circles&step=1"));
  assert.deepEqual(["v=2&", "v=1&", ""].map((version) => found(`${version}lesson=circles&step=1`)), [2, -1, -1]);
  stills.pop();
  const after = (...actions) => found("", opening("", { queue: actions.map((action) => ({ page: "lessons", ...action })) }));
  const next = { do: "turn_step", by: 1 };
  assert.deepEqual([after(next), after(next, next), after(next, { do: "go_to_step", value: "a", step: 1 })], [1, -1, 0]);
  assert.deepEqual([after({ do: "add" }), after({ do: "add", page: "playground" })], [-1, 0]);
});

test("turning the stills stays among the steps, wherever the contents are", () => {
  const stills = [".contents&step=1", "a&step=1", "b&step=1"].map((place) => step(`v=1&lesson=${place}`));
  const after = (...actions) => {
    const work = Object.assign(new Work(), { queue: actions.map((action) => ({ page: "lessons", ...action })) });
    return stills.indexOf(stillFor(stills, "lessons", "", work));
  };
  const [open, back] = [(value) => ({ do: "go_to_step", value, step: 1 }), { do: "turn_step", by: -1 }];
  assert.deepEqual([after(), after(open("b"), back), after(open("b"), back, back), after(open("b"), open(".contents"))], [0, 1, 1, 0]);
});
