// @ts-check
// To a table of pages that svm_ui/slides/reel.py made beforehand.
/** @import { Request, Transport } from "../host/interface.js" */

/** What pages have in common is stored once, and { $: n } stands for the nth such piece. @param {string} packed @returns {Promise<any>} */
export async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const lines = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  /** @type {any[]} */
  const pieces = [];
  for (const line of lines.split("\n")) pieces.push(JSON.parse(line, (_, value) => (value?.$ === undefined ? value : pieces[value.$])));
  return pieces.at(-1);
}

/** The work is the place of a page in the table. A slider's action has a place for each of its stops. @implements {Transport} */
export class ReelTransport {
  /** @param {unknown[]} pages */
  constructor(pages) {
    this.pages = pages;
  }

  /** @param {Request} request */
  async exchange({ work, actions }) {
    const last = actions.at(-1);
    const place = last?.places?.[last.stops.indexOf(last.value)] ?? work.own?.place ?? 0;
    return { answer: { work: { own: { place } }, steps: [] }, main: this.pages[place] };
  }
}
