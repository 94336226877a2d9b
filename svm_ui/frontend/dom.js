export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function button(text, onclick, properties = {}) {
  return element("button", { type: "button", className: "svm-button", onclick, ...properties }, text);
}

// Most of a frame's text is unchanged, and writing it would lay the page out again.
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function classify(node, kind, styles = "") {
  const names = [kind, ...styles.split(" ")].filter(Boolean).map((name) => `svm-${name}`);
  if (node.className !== names.join(" ")) node.className = names.join(" ");
}

export function saveAs(name, ...content) {
  const url = URL.createObjectURL(new Blob(content));
  element("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
