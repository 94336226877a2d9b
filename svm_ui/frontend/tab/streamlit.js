// All that the scripts assume about Streamlit's own page, besides the selectors in page.css.
// Browser tests cover each use.

export const scrollingArea = () => document.querySelector('[data-testid="stMain"]');

// Streamlit reconnects by itself, but tells a component nothing of it.
export function watchConnection(onChange) {
  const attribute = "data-test-connection-state";
  const report = ([{ target }]) => onChange(target.getAttribute(attribute) === "CONNECTED");
  new MutationObserver(report).observe(document.documentElement, { subtree: true, attributeFilter: [attribute] });
}

// st.switch_page would add two entries to the browser's history.
export function openPage(path, { replacing }) {
  history[replacing ? "replaceState" : "pushState"](history.state, "", path);
  window.dispatchEvent(new PopStateEvent("popstate"));
}

// On a phone the sidebar covers the page, and would hide what is said of an upload.
export function closeSidebarIfOver() {
  if (innerWidth < 768) document.querySelector('[data-collapsed="false"] [data-testid="stSidebarCollapseButton"] button')?.click();
}
