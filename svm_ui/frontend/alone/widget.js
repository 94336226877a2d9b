// The Playground in a notebook. The kernel answers in place of the server: see notebook/widget.py.
import { element } from "../dom.js";
import { libraries, runScript } from "../libraries.js";
import { Guest } from "./guest.js";

function render({ model, el }) {
  const waiting = new Map();
  const call = (message) =>
    new Promise((resolve) => {
      const id = Math.random();
      waiting.set(id, resolve);
      model.send({ ...message, id });
    });
  model.on("msg:custom", ({ id }, [content]) => {
    waiting.get(id)?.(content);
    waiting.delete(id);
  });
  const text = async (message) => new TextDecoder().decode(await call(message));
  // Each widget has its own copy of this module, and they share one of each library.
  const shared = (script, name) => () =>
    ((window.svmScripts ??= {})[script] ??= call({ script }).then((code) => runScript(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), name)));
  libraries.sources = { plotly: shared("plotly.js", "Plotly"), katex: shared("typesetter.js", "svmKatex"), plotlyText: () => text({ script: "plotly.js" }) };

  const socket = { readyState: WebSocket.OPEN, send: async (held) => socket.onmessage({ data: await call({ held }) }) };
  const node = el.appendChild(element("div", { className: "svm-widget" }));
  Object.assign(node.dataset, { lmSuppressShortcuts: true, jpSuppressContextMenu: true });
  const guest = new Guest(node, "playground", async (request) => JSON.parse(await text({ request })), () => socket);
  const follow = () => {
    if (guest.isBusy || JSON.stringify(guest.work.documents) === model.get("_work")) return;
    guest.work.documents = JSON.parse(model.get("_work"));
    guest.ask();
  };
  model.on("change:_work", follow); // another view of this widget was changed
  follow();
  return () => guest.view.dispose();
}

export default { render };
