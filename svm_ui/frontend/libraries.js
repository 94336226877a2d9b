// plotly.js and KaTeX, one copy for the page. Whoever starts the canvas says how they are fetched.
import { element } from "./dom.js";

export const libraries = { sources: {}, report() {} };

const loading = {};

// It never gives up, since the network of a full room comes and goes.
export function library(name) {
  return (loading[name] ??= (async () => {
    for (let attempt = 0; ; attempt++) {
      try {
        const loaded = await libraries.sources[name](attempt);
        libraries.report(name, false);
        return loaded;
      } catch {
        libraries.report(name, true);
        await new Promise((resume) => setTimeout(resume, Math.min(5000, 500 * 2 ** attempt)));
      }
    }
  })());
}

// Gives the global that a classic script defines.
export function runScript(src, name) {
  return new Promise((resolve, onerror) => {
    const onload = () => (window[name] ? resolve(window[name]) : onerror());
    document.head.append(element("script", { src, onload, onerror }));
  });
}
