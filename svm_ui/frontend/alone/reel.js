// @ts-check
// A slide, or a step of the static site: pages that were made beforehand, with no server.
import { libraries, runScript } from "../libraries.js";
import { Place } from "../parts/render.js";
import { ReelTransport, unpack } from "../transports/reel.js";
import { showAlone } from "./display.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

libraries.sources = {
  plotly: async () => Reflect.get(window, "Plotly"),
  katex: () => runScript("typesetter.js", "svmKatex"),
};

unpack(byId("reel").textContent).then(({ frames, words }) => {
  const { host } = showAlone(byId("view"), "playground", new ReelTransport(frames));
  host.refresh();
  if (words) new Place(byId("words"), host).show(words);
});
