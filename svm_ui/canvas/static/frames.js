// Shows a frame from the express route: new figures, and new text in place of the page's own.
export const figures = new Map();

const originals = new Map();

export function showFrame(frame) {
  for (const [target, data] of Object.entries(frame.figures)) figures.get(target)?.update(data);
  for (const [selector, html] of Object.entries(frame.texts)) {
    const node = document.querySelector(selector);
    if (!node) continue;
    if (!originals.has(node)) originals.set(node, node.innerHTML);
    node.innerHTML = html; // escaped by words.py
  }
}

// Streamlit skips whatever it believes is unchanged, so hand everything back as it left it.
export function endFrames() {
  for (const [node, html] of originals) node.innerHTML = html;
  originals.clear();
  for (const figure of figures.values()) if (figure.data !== figure.mounted) figure.update(figure.mounted);
}
