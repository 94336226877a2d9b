// @ts-check
// Rows as images. Many come as one mosaic, from which each is cut.
import { assign, classify, element, write } from "../dom.js";

/** @import { Action, PartHost } from "../host/interface.js" */
/** @import { Part } from "./render.js" */

/**
 * As svm_ui/figures/images.py makes it: images of `width` by `height`, `across` to a line, in the order of `ids`.
 * @typedef {{ source: string, width: number, height: number, across: number, ids: number[] }} Mosaic
 */
/** @typedef {{ id: number, title: string, words: string, colour: string }} Tile */

export class Cutter {
  /** @type {HTMLImageElement | undefined} */
  image;

  /** Paints one image of the mosaic, unless another mosaic has come meanwhile. @param {HTMLCanvasElement} canvas @param {Mosaic} mosaic @param {number} id */
  paint(canvas, { source, width, height, across, ids }, id) {
    if (this.image?.src !== source) this.image = element("img", { src: source });
    const { image } = this;
    const place = ids.indexOf(id);
    const cut = () => {
      if (image !== this.image) return;
      Object.assign(canvas, { width, height }); // which also clears it
      canvas.getContext("2d")?.drawImage(image, -(place % across) * width, -Math.floor(place / across) * height);
    };
    if (image.complete) cut();
    else image.addEventListener("load", cut);
  }
}

// Tab reaches it once, and the arrows move among its images.
export class Gallery {
  cutter = new Cutter();
  /** @type {Action | null} */
  action = null;
  /** @type {Tile[]} */
  tiles = [];

  /** @param {PartHost} host */
  constructor(host) {
    this.host = host;
    this.node = element("div", { role: "group" });
    this.node.addEventListener("keydown", (event) => {
      const [focused, key] = [/** @type {Element} */ (event.target), event.key];
      const next = /Right|Down/.test(key) ? focused.nextElementSibling : /Left|Up/.test(key) ? focused.previousElementSibling : null;
      if (!this.action || focused === this.node || !key.startsWith("Arrow")) return;
      event.preventDefault();
      if (next instanceof HTMLElement) next.focus();
    });
  }

  /** @param {number} place */
  makeTile(place) {
    const content = [element("canvas"), element("span")];
    if (!this.action) return element("div", { className: "svm-tile", role: "img" }, ...content);
    const tile = element("button", { className: "svm-tile", type: "button" }, ...content);
    tile.addEventListener("click", () => this.host.send({ ...this.action, value: tile.ariaPressed === "true" ? null : this.tiles[place].id }));
    return tile;
  }

  /** @param {Part} part */
  update({ label, mosaic, tiles, style, selected, action }) {
    if (Boolean(action) !== Boolean(this.action)) this.node.replaceChildren();
    const hadTiles = this.node.children.length;
    [this.action, this.tiles] = [action, tiles];
    classify(this.node, "gallery", style);
    assign(this.node, { ariaLabel: label, tabIndex: action || tiles.length < 2 ? -1 : 0 }); // it may need scrolling
    while (this.node.children.length > tiles.length) this.node.lastElementChild?.remove();
    while (this.node.children.length < tiles.length) this.node.append(this.makeTile(this.node.children.length));
    const entry = Math.max(0, this.tiles.findIndex(({ id }) => id === selected));
    const isNew = mosaic.source !== this.cutter.image?.src;
    this.tiles.forEach(({ id, title, words, colour }, place) => {
      const tile = /** @type {HTMLElement} */ (this.node.children[place]);
      const [canvas, caption] = /** @type {[HTMLCanvasElement, HTMLElement]} */ ([...tile.children]);
      assign(tile, { title, ariaLabel: title });
      if (action) assign(tile, { ariaPressed: String(id === selected), tabIndex: place === entry ? 0 : -1 });
      canvas.style.borderColor = colour;
      write(caption, words);
      if (isNew || place >= hadTiles) this.cutter.paint(canvas, mosaic, id);
    });
  }
}
