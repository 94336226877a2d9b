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
