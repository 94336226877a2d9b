import assert from "node:assert/strict";
import { test } from "node:test";
import { Host } from "../../svm_ui/frontend/host/host.js";

globalThis.navigator ??= {}; // which Node.js 20 lacks

const soon = () => new Promise(setImmediate);

// A host whose requests wait in `sent` until the test answers them.
function rig(context, files) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const [sent, shown, status] = [[], [], {}];
  const exchange = (request, signal, onProgress) => new Promise((resolve, reject) => sent.push({ ...request, signal, onProgress, resolve, reject }));
  const display = { files, describe: () => ({}), show: (reply) => shown.push(reply.main), report: (latest) => Object.assign(status, latest) };
  const host = new Host({ exchange }, display, "playground");
  const reply = (content) => (sent.at(-1).resolve(content), soon());
  const answer = (main) => reply({ main, answer: { work: { own: { main } }, steps: [{ own: { main } }] } });
  const pass = async (milliseconds) => (await soon(), context.mock.timers.tick(milliseconds), soon());
  const asked = () => sent.map(({ actions }) => actions.map((action) => action.do).join(""));
  return { host, sent, shown, status, reply, answer, pass, asked };
}

test("a reply that a newer change has overtaken is not shown, and nothing is applied twice", async (context) => {
  const { host, sent, shown, answer, asked } = rig(context);
  host.send({ do: "a" });
  host.send({ do: "b" });
  await answer("old");
  await answer("new");
  assert.deepEqual([asked(), sent[1].work, shown, host.isBusy], [["a", "ab"], {}, ["new"], false]);
});

test("a change ends a heavy request at once", (context) => {
  const { host, sent, status, asked } = rig(context);
  host.send({ do: "a" });
  sent[0].onProgress({ text: "Fitting" });
  assert.equal(status.progress.text, "Fitting");
  host.send({ do: "b" });
  assert.deepEqual([sent[0].signal.aborted, asked()], [true, ["a", "ab"]]);
});

test("a failed request is repeated, ever more slowly, until it gets through", async (context) => {
  const { host, sent, status, answer, pass, asked } = rig(context);
  host.send({ do: "a" });
  for (const pause of [500, 1000, 2000, 4000, 4000]) {
    const count = sent.length;
    sent.at(-1).reject(new TypeError());
    await pass(pause - 1);
    assert.deepEqual([sent.length, status.isAway], [count, true]);
    await pass(1);
  }
  await answer("back");
  assert.deepEqual([asked().join(""), status.isAway, host.work.queue], ["aaaaaa", false, []]);
});

test("a slow reply is not taken for an absent server", async (context) => {
  const { host, status, pass, asked } = rig(context);
  host.send({ do: "a" });
  await pass(100_000);
  assert.deepEqual([asked(), Boolean(status.isAway)], [["a"], false]);
});

test("a gesture asks only for its latest step, and changes the work only on release", async (context) => {
  const { host, sent, shown, answer, asked } = rig(context);
  for (const step of "abc") host.hold({ do: step });
  await answer("A");
  await answer("C");
  assert.deepEqual([asked(), shown, host.work.documents], [["a", "c"], ["A", "C"], {}]);
  host.hold({ do: "d" });
  host.send({ do: "e" });
  sent[2].resolve({ main: "late", answer: {} });
  await answer("E");
  assert.deepEqual([shown.at(-1), shown.includes("late"), host.work.documents], ["E", false, { own: { main: "E" } }]);
  host.hold({ do: "f" });
  const [first, second, , release, next] = sent.map(({ gesture }) => gesture);
  assert.ok(first === second && !release && next !== first);
});

test("a step that is too heavy dims the picture, and is tried again after a pause", async (context) => {
  const { host, status, reply, answer, pass, asked } = rig(context);
  host.hold({ do: "a" });
  await reply({});
  host.hold({ do: "b" });
  assert.deepEqual([asked(), status.isBehind], [["a"], true]);
  await pass(400);
  await answer("B");
  assert.deepEqual([asked(), status.isBehind], [["a", "b"], false]);
});

test("an action that the app fails on is dropped with a word, and the work stays", async (context) => {
  const { host, status, reply, answer, asked } = rig(context);
  host.send({ do: "a" });
  await answer("A");
  host.send({ do: "b" });
  await reply({ failure: "A fault." });
  await reply({ failure: "A fault." });
  assert.deepEqual([asked(), status.failure, host.work.documents, host.isBusy], [["a", "b", ""], "A fault.", { own: { main: "A" } }, false]);
});

test("a file that the server lacks is sent again, or forgotten if the browser lacks it too", async (context) => {
  const { host, reply, asked } = rig(context, { supply: async (digest) => digest === "kept" });
  host.send({ do: "a" });
  await reply({ missing: "kept" });
  await reply({ missing: "lost" });
  assert.deepEqual(asked(), ["a", "a", "forget_file"]);
});

test("an upload keeps its place in the queue while the server is away", async (context) => {
  let isAway = true;
  const { host, sent, answer, pass, asked } = rig(context, { send: async () => (isAway ? Promise.reject(new TypeError()) : "digest") });
  const file = { name: "a.csv", size: 3, slice: () => ({ text: async () => "" }), arrayBuffer: async () => new ArrayBuffer(3) };
  host.upload({ do: "u" }, file, 10);
  host.send({ do: "b" });
  await answer("before");
  isAway = false;
  await pass(1000);
  assert.deepEqual([asked(), sent[1].actions[0].digest], [["", "ub"], "digest"]);
});
