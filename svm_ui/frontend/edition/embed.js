// @ts-check
// The browser edition's view for an iframe in a course page.
import { showEmbedded } from "../alone/embedded.js";
import { write } from "../dom.js";
import { unpack } from "../transports/reel.js";
import { NOT_LOADED, connect, obstacle, site } from "./site.js";
import { stillFor } from "./stills.js";

const { host, place, trouble } = showEmbedded(site.page, connect(), (page) => `${page}.html`, NOT_LOADED);
write(trouble, obstacle());
unpack(document.getElementById("reel")?.textContent ?? "").then((stills) => {
  const still = stillFor(stills, site.page, location.search, host.work);
  if (still && host.isBusy) place.show(still.main);
});
