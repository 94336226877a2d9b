import assert from "node:assert/strict";
import { test } from "node:test";
import { Work } from "../../svm_ui/frontend/host/work.js";

function after(...documents) {
  const work = Object.assign(new Work(), { documents: documents[0] });
  work.finish([], { steps: documents.slice(1), work: documents.at(-1) });
  return work;
}
const own = (lam) => ({ own: { lam } });
const travel = (work, which, page = "playground") => work.travel({ travel: which, page });

test("each action that changes something is one step of undo", () => {
  const work = after(own(1), own(2), own(2), own(3));
  const seen = ["undo", "undo", "undo", "redo", "redo", "redo"].map((which) => (travel(work, which), work.documents.own.lam));
  assert.deepEqual(seen, [2, 1, 1, 2, 3, 3]);
});

test("a new change ends redo", () => {
  const work = after(own(1), own(2));
  travel(work, "undo");
  assert.ok(work.canTravel("redo", "dual"));
  work.finish([], { steps: [own(5)], work: own(5) });
  assert.ok(!work.canTravel("redo", "dual"));
});

test("a lesson and the user's own work are undone apart", () => {
  const work = after({ ...own(1), lesson: { step: 1 } }, { ...own(2), lesson: { step: 1 } }, { ...own(2), lesson: { step: 2 } });
  travel(work, "undo");
  assert.deepEqual(work.documents, { ...own(1), lesson: { step: 2 } });
  travel(work, "undo", "lessons");
  assert.deepEqual(work.documents.lesson, { step: 1 });
});

test("undo keeps the latest 200 steps", () => {
  const work = after(...Array.from({ length: 300 }, (_, lam) => own(lam)));
  for (let i = 0; i < 300; i++) travel(work, "undo");
  assert.deepEqual(work.documents, own(99));
});

test("actions go in order, up to an undo or a file that is still being sent", () => {
  const [first, second, loading] = [{ do: "a" }, { do: "b" }, { do: "upload", isLoading: true }];
  const work = Object.assign(after(own(1)), { queue: [first, { travel: "undo", page: "playground" }, second, loading, { do: "c" }] });
  assert.deepEqual(work.begin(), [first]);
  work.finish([first], { steps: [own(2)], work: own(2) });
  assert.deepEqual([work.begin(), work.documents], [[second], own(1)]);
  work.finish([second], { steps: [], work: own(1) });
  assert.deepEqual([work.canBegin, work.begin()], [false, []]);
});

test("a removed file leaves no step that names it, and takes nothing else", () => {
  const file = ["a.csv", "sha256-ab"];
  const course = (files) => ({ course: { lessons: ["written"], files } });
  const work = after(own(1), { own: { data: "upload", file } }, { own: { data: "moons", file, aside: [{ data: "upload", file }] } });
  work.past.lesson = [{ data: "upload", file, features: ["age"], editor: "steps", course: course([file]) }];
  work.finish([{ do: "forget_file", digest: "sha256-ab" }], { steps: [own(2)], work: own(2) });
  assert.deepEqual(work.past.own, [{ lam: 1 }, { data: "moons", aside: [] }]);
  assert.deepEqual(work.past.lesson, [{ data: "blank", editor: "steps", course: course([]) }]);
});

test("in the editor, going to another step is no step of undo", () => {
  const at = (step, title) => ({ lesson: { editor: "steps", opening: step, course: { at: [0, step], course: { title } } } });
  assert.deepEqual(after(at(1, "a"), at(1, "b"), at(2, "b"), at(3, "b")).past.lesson, [at(1, "a").lesson]);
});

test("a run of keystrokes is one step of undo, and waits as one action", () => {
  const work = after(own(0));
  const type = (typing, ...values) => {
    for (const value of values) work.add({ typing, value });
    const actions = work.begin();
    assert.deepEqual(actions, [{ typing, value: values.at(-1) }]);
    work.finish(actions, { steps: [own(values.at(-1))], work: own(values.at(-1)) });
  };
  type("title", 1, 2);
  type("title", 3);
  type("text", 4);
  assert.deepEqual(work.past.own, [{ lam: 0 }, { lam: 3 }]);
  travel(work, "undo");
  type("text", 5);
  assert.deepEqual(work.past.own, [{ lam: 0 }, { lam: 3 }]);
});

test("removing a file keeps the undo of a course that uses it", () => {
  const using = (title) => ({ course: { title, files: ["sha256-a"] } });
  const work = after({ own: { file: "sha256-a" }, lesson: using("A") }, { own: {}, lesson: using("B") });
  work.forget("sha256-a");
  assert.deepEqual(work.past, { own: [], lesson: [using("A")] });
});
