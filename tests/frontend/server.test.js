import assert from "node:assert/strict";
import { test } from "node:test";
import { ServerTransport } from "../../svm_ui/frontend/transports/server.js";

const bytes = (text) => new TextEncoder().encode(text);
const line = (message) => `${JSON.stringify(message)}\n`;

// `chunks` are what the server says over HTTP.
function rig(context, chunks, isOpen = true) {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const [sockets, progress] = [[], []];
  globalThis.WebSocket = class extends EventTarget {
    static OPEN = 1;
    readyState = Number(isOpen);
    index = sockets.push(this);
    send() {}
    close() {}
    say = (message) => this.dispatchEvent(Object.assign(new Event("message"), { data: bytes(line(message)).buffer }));
  };
  const start = (stream) => (chunks.forEach((chunk) => stream.enqueue(bytes(chunk))), stream.close());
  const posts = context.mock.method(globalThis, "fetch", async () => new Response(new ReadableStream({ start }))).mock;
  const transport = new ServerTransport(new URL("http://localhost/svm/live"), () => {});
  const reply = transport.exchange({ number: 7 }, new AbortController().signal, ({ text }) => progress.push(text));
  return { socket: sockets[0], posts, progress, reply };
}

test("a server that keeps speaking is waited for, and replies to older requests are passed over", async (context) => {
  const { socket, posts, progress, reply } = rig(context, []);
  for (let i = 0; i < 60; i++) {
    context.mock.timers.tick(1000);
    socket.say({ number: 7, waiting: i === 9 ? { text: "Fitting" } : null });
  }
  socket.say({ number: 6, main: "old" });
  socket.say({ number: 7, main: "new" });
  assert.deepEqual([(await reply).main, progress, posts.callCount()], ["new", ["Fitting"], 0]);
});

test("when the socket falls silent, the request goes by HTTP", async (context) => {
  const { reply } = rig(context, [line({ number: 7, main: "posted" })]);
  context.mock.timers.tick(4000);
  assert.equal((await reply).main, "posted");
});

for (const size of [1, 7, 1000]) {
  test(`a reply and its file are read from chunks of ${size}`, async (context) => {
    const whole = line({ waiting: null }) + line({ waiting: { text: "Fitting" } }) + line({ main: "page", hasFile: true }) + "a,b\n1,2\n";
    const { progress, reply } = rig(context, whole.match(new RegExp(`[^]{1,${size}}`, "g")), false);
    const { main, file } = await reply;
    assert.deepEqual([main, await file.text(), progress], ["page", "a,b\n1,2\n", ["Fitting"]]);
  });
}

test("a reply that is cut short counts as none", async (context) => {
  await assert.rejects(rig(context, [line({ waiting: null }), '{"main"'], false).reply, TypeError);
});
