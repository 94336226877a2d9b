// Plays the frames that standalone/reel.py made beforehand, with no server.
import { element } from "../dom.js";
import { libraries, runScript } from "../libraries.js";
import { Place } from "../parts/render.js";
import "./alone.css";

libraries.sources = {
  plotly: async () => window.Plotly,
  katex: () => runScript("typesetter.js", "svmKatex"),
};

// What frames have in common is stored once, and { $: n } stands for the nth such piece.
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const lines = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  const pieces = [];
  for (const line of lines.split("\n")) pieces.push(JSON.parse(line, (_, value) => (value?.$ === undefined ? value : pieces[value.$])));
  return pieces.at(-1);
}

unpack(document.getElementById("reel").textContent).then(({ frames, words }) => {
  const show = (isHolding, { stops, places, value }) => {
    host.isHolding = isHolding;
    view.show(frames[places[stops.indexOf(value)]]);
  };
  const host = { events: new EventTarget(), hold: (action) => show(true, action), send: (action) => show(false, action), look() {} };
  const view = new Place(document.getElementById("view").appendChild(element("div")), host);
  view.node.parentElement.className = "svm-place svm-alone";
  view.show(frames[0]);
  if (words) new Place(document.getElementById("words"), host).show(words);
});
