// @ts-check
// The browser edition's view for an iframe in a course page.
import { showEmbedded } from "../alone/embedded.js";
import { write } from "../dom.js";
import { site } from "./facts.js";
import { connect, FROM_A_FILE, isFromAFile, partsOf, replaceFixed, reportLibraries } from "./site.js";
import { stillFor } from "./stills.js";

const { host, place, trouble } = showEmbedded(site.page, connect(), (page) => `${page}.html`, "");
reportLibraries();
if (isFromAFile) write(trouble, FROM_A_FILE);
host.events.addEventListener("shown", () => replaceFixed(() => {}), { once: true });
if (stillFor(site.list, site.page, location.search, host.work)) {
  partsOf(site).then(({ main }) => host.isBusy && replaceFixed(() => place.show(main)), () => {});
}
