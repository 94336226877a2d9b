// @ts-check
// The app: a tab inside Streamlit's page, whose requests go to the server.
import { libraries, library, runScript } from "../libraries.js";
import { openTab } from "../tab/tab.js";
import { ServerTransport } from "../transports/server.js";
import { closeSidebarIfOver, closeSidebarIfStoredOpen, keepFocusOutOfClosedSidebar, markReconnecting, openPage, scrollingArea, watchSidebar } from "./streamlit.js";
import "./streamlit.css";

/** @typedef {{ data: { script: string, place: "main" | "sidebar", page: string }, parentElement: HTMLElement, setStateValue(name: string, value: unknown): void }} Mount */

/** @type {Mount["setStateValue"] | undefined} */
let tellStreamlit;

const transport = new ServerTransport(new URL("svm/live", document.baseURI), () => tab.isOpen() && tab.host.refresh());
const tab = openTab(transport, {
  page: location.pathname.split("/").at(-1) || "playground",
  awayText: "The server is away, and the picture may be out of date. Your work is kept in this tab, and goes on when the server is back.",
  scrollingArea,
  navigate: (page, isReplacing) => openPage(page === "playground" ? "./" : page, isReplacing),
  present(isPresenting) {
    tellStreamlit?.("presenting", isPresenting);
    if (isPresenting) closeSidebarIfStoredOpen();
  },
  uncover: closeSidebarIfOver,
});

const scriptUrl = (/** @type {string} */ name, attempt = 0) => new URL(attempt ? `${name}?attempt=${attempt}` : name, import.meta.url).href;
libraries.sources = {
  katex: (/** @type {number} */ attempt) => runScript(scriptUrl("typesetter.js", attempt), "svmKatex"),
  plotly: (/** @type {number} */ attempt) => runScript(scriptUrl("plotly.js", attempt), "Plotly"),
  plotlyText: async () => (await fetch(scriptUrl("plotly.js"))).text(),
};
library("plotly");
markReconnecting();
watchSidebar();

/** @param {Mount} mount */
export function receive({ data, parentElement, setStateValue }) {
  const node = tab.nodes[data.place];
  if (node.parentElement !== parentElement) parentElement.append(node);
  keepFocusOutOfClosedSidebar();
  if (data.place === "main") return tab.arrive(data.page);
  // Streamlit would otherwise look for it in the query, which it drops between pages.
  if (!tellStreamlit && tab.isPresenting()) setStateValue("presenting", true);
  tellStreamlit = setStateValue;
}
