// @ts-check

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties).append(...children);
  return node;
}

/**
 * @param {string} text
 * @param {(event: MouseEvent) => unknown} press
 * @param {Record<string, unknown>} [properties]
 */
export function button(text, press, properties = {}) {
  const node = element("button", { type: "button", className: "svm-button", ...properties }, text);
  node.addEventListener("click", press);
  return node;
}

/**
 * Sets only the properties that differ. Most of a page is the same from one step of a drag to the
 * next, and writing it would lay the page out again.
 * @template {object} Target
 * @param {Target} node
 * @param {Partial<Target>} properties
 */
export function assign(node, properties) {
  for (const name in properties) {
    if (node[name] !== properties[name]) Object.assign(node, { [name]: properties[name] });
  }
}

/** @type {WeakMap<Node, string>} */
const written = new WeakMap();

/** A browser may have translated what was written, and the same words must not undo that. @param {Node} node @param {string} text */
export function write(node, text) {
  const isThere = text && node.firstChild ? written.get(node) === text : node.textContent === text;
  if (!isThere) node.textContent = text;
  written.set(node, text);
}

export const isByTouch = () => matchMedia("(pointer: coarse)").matches;

/** @param {Element} node @param {string} kind @param {string} [styles] */
export function classify(node, kind, styles = "") {
  const names = [kind, ...styles.split(" ")].filter(Boolean).map((name) => `svm-${name}`);
  assign(node, { className: names.join(" ") });
}

/** @param {string} name @param {BlobPart[]} content */
export function saveAs(name, ...content) {
  const url = URL.createObjectURL(new Blob(content));
  element("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
