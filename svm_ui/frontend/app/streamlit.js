// @ts-check
// All that the scripts assume about Streamlit's own page, besides the selectors in streamlit.css.
// Browser tests cover each use.

export const scrollingArea = () => document.querySelector('[data-testid="stMain"]');

/** Streamlit reconnects by itself, behind a dialog that would block the page. streamlit.css hides it. */
export function markReconnecting() {
  const attribute = "data-test-connection-state";
  const root = document.documentElement;
  const mark = () => root.classList.toggle("svm-reconnecting", !root.querySelector(`[${attribute}="CONNECTED"]`));
  new MutationObserver(mark).observe(root, { subtree: true, attributeFilter: [attribute] });
}

/** st.switch_page would add two entries to the browser's history. @param {string} path @param {boolean} isReplacing */
export function openPage(path, isReplacing) {
  history[isReplacing ? "replaceState" : "pushState"](history.state, "", path);
  window.dispatchEvent(new PopStateEvent("popstate"));
}

/** On a phone the sidebar covers the page, and would hide what is said of an upload. */
export function closeSidebarIfOver() {
  const button = document.querySelector('[data-collapsed="false"] [data-testid="stSidebarCollapseButton"] button');
  if (innerWidth < 768 && button instanceof HTMLElement) button.click();
}
