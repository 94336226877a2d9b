// @ts-check
// A slide, or a step of the static site: pages that were made beforehand, with no server.
import { element } from "../dom.js";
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
  // The contents have words and no view.
  const { host } = showAlone(byId("view") ?? element("div"), "playground", new ReelTransport(frames));
  if (frames.length) host.refresh();
  if (words) new Place(byId("words"), host).show(words);
});
