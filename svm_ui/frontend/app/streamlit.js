// @ts-check
// All that the scripts assume about Streamlit's own page, besides the selectors in page.css.
// Browser tests cover each use.

export const scrollingArea = () => document.querySelector('[data-testid="stMain"]');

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
