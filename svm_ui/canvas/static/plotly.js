// One copy of plotly.js for the page, from this server.
export const CONFIG = { displaylogo: false, showSendToCloud: false, showTips: false };

let loading;

export let plotlyUrl;

export function loadPlotly(path) {
  loading ??= new Promise((resolve, reject) => {
    plotlyUrl = new URL(path, document.baseURI).href;
    const script = document.createElement("script");
    script.src = plotlyUrl;
    script.onload = () => resolve(window.Plotly);
    script.onerror = () => reject(new Error("The plotting script did not load. Reload the page."));
    document.head.append(script);
  });
  return loading;
}
