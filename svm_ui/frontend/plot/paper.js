// @ts-check
// Sets a figure for a slide or for print: on white, with text that is legible at that size.
import PALETTES from "./palettes.json" with { type: "json" };
/** @import { Palette } from "./decode.js" */
/** @import { Figure } from "./looks.js" */

/** In pixels of 1/96 inch. `marks` scales points and lines, and `scale` a PNG. @typedef {{ width: number, height: number, font: number, marks: number, scale: number }} Size */

/** @type {Record<string, Size>} */
export const SIZES = {
  Slide: { width: 1280, height: 720, font: 26, marks: 1.5, scale: 1.5 },
  "Page, 16.5 cm": { width: 624, height: 440, font: 13.5, marks: 0.85, scale: 300 / 96 },
  "One column, 8.5 cm": { width: 320, height: 300, font: 11, marks: 0.6, scale: 300 / 96 },
};
export const ON_WHITE = { ...PALETTES.light, font: "sans-serif" };

/** @param {Figure} figure @param {Palette} colours Those that it has now. @returns {Figure} */
export function inLightColours(figure, colours) {
  const light = new Map(Object.entries(ON_WHITE).map(([name, colour]) => [colours[name], colour]));
  return JSON.parse(JSON.stringify(figure), (key, value) => (/color/.test(key) && light.get(value)) || value);
}

/** @param {string} colour */
function paler(colour) {
  const canvas = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  return `rgb(${[...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((channel) => Math.round(channel + 0.25 * (255 - channel)))})`;
}

/** In grey the classes' colours look alike, so every other class is paler, with a dark edge. A hollow one would look like a ring. @param {Figure} figure */
export function forGreyPrint({ data }) {
  const points = data.filter(({ meta, marker }) => meta === "points" && typeof marker?.color === "string");
  const colours = [...new Set(points.map(({ marker }) => marker.color))];
  for (const { marker } of colours.length > 1 ? points : []) {
    if (colours.indexOf(marker.color) % 2 === 0) Object.assign(marker, { line: { color: ON_WHITE.ink, width: 1 }, color: paler(marker.color) });
  }
}

/** @param {Figure} figure @param {Size} size */
export function fitTo({ data, layout }, { font, marks }) {
  const panels = Object.keys(layout).filter((name) => name.startsWith("xaxis")).length;
  const by = marks * (layout.annotations?.length > 1 && panels > 1 ? 0.65 : 1);
  for (const { marker, line } of data) {
    for (const [owner, name] of [[marker, "size"], [marker?.line, "width"], [line, "width"]]) {
      if (owner?.[name]) owner[name] = Array.isArray(owner[name]) ? owner[name].map((/** @type {number} */ each) => each * by) : owner[name] * by;
    }
  }
  layout.font.size = font;
  layout.margin = { l: 4.2 * font, r: font, t: 2 * font, b: 3.4 * font };
  for (const [name, axis] of Object.entries(layout)) {
    // With tied scales, another shape would show more of the plane than was shaded.
    if (/^[xy]axis/.test(name)) Object.assign(axis, { constrain: "domain", automargin: true, tickfont: { color: ON_WHITE.ink }, showline: true, linecolor: ON_WHITE.muted });
  }
}
