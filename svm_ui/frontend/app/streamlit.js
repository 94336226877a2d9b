// @ts-check
// All that the scripts assume about Streamlit's own page, besides the selectors in streamlit.css.
// Browser tests cover each use.

const OPENER = '[data-testid="stExpandSidebarButton"]';
const CLOSER = '[data-collapsed="false"] [data-testid="stSidebarCollapseButton"] button';
const find = (/** @type {string} */ selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

export const scrollingArea = () => document.querySelector('[data-testid="stMain"]');

/** Streamlit reconnects by itself, behind a dialog that makes the page inert. It is closed as it comes. */
export function markReconnecting() {
  const attribute = "data-test-connection-state";
  const root = document.documentElement;
  const mark = () => root.classList.toggle("svm-reconnecting", !root.querySelector(`[${attribute}="CONNECTED"]`));
  new MutationObserver(mark).observe(root, { subtree: true, attributeFilter: [attribute] });
  const dismiss = () => find('.svm-reconnecting [data-testid="stDialog"] button[aria-label="Close"]')?.click();
  const watch = () => new MutationObserver(dismiss).observe(document.body, { childList: true });
  if (document.body) watch();
  else document.addEventListener("DOMContentLoaded", watch);
}

/** Streamlit only slides a closed sidebar off the screen, where Tab would still visit its controls. */
export function keepFocusOutOfClosedSidebar() {
  const sidebar = find('[data-testid="stSidebar"]');
  if (!sidebar) return;
  const isClosed = sidebar.dataset.collapsed === "true";
  if (isClosed && sidebar.contains(document.activeElement)) find(OPENER)?.focus();
  sidebar.inert = isClosed;
}

/** The button that opens the sidebar goes away when pressed, so its focus passes to the one that closes it. */
export function watchSidebar() {
  new MutationObserver(keepFocusOutOfClosedSidebar).observe(document.documentElement, { subtree: true, attributeFilter: ["data-collapsed"] });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(OPENER)) requestAnimationFrame(() => find(CLOSER)?.focus({ preventScroll: true }));
  });
}

/** st.switch_page would add two entries to the browser's history. @param {string} path @param {boolean} isReplacing */
export function openPage(path, isReplacing) {
  history[isReplacing ? "replaceState" : "pushState"](history.state, "", path);
  window.dispatchEvent(new PopStateEvent("popstate"));
}

/** Once a visitor has opened the sidebar, Streamlit stores that and ignores the page's request to close it. */
export function closeSidebarIfStoredOpen() {
  try {
    if (Object.keys(localStorage).some((name) => name.startsWith("stSidebarCollapsed"))) find(CLOSER)?.click();
  } catch {
    // Storage is blocked, so nothing was stored.
  }
}

/** On a phone the sidebar covers the page, and would hide what is said of an upload. */
export function closeSidebarIfOver() {
  if (innerWidth < 768) find(CLOSER)?.click();
}
