// @ts-check
// To the widget's Python half, through Jupyter. See svm_ui/notebook/widget.py.
/** @import { Request, Transport } from "../host/interface.js" */
import { readMessage } from "./messages.js";

/** anywidget's model. @typedef {{ send(message: object): void, on(event: string, listener: (...all: any[]) => void): void, get(name: string): string }} Model */

/** @implements {Transport} */
export class NotebookTransport {
  /** @type {Map<number, (content: Uint8Array<ArrayBuffer>) => void>} */
  #waiting = new Map();

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    model.on("msg:custom", ({ id }, [content]) => {
      this.#waiting.get(id)?.(new Uint8Array(content.buffer, content.byteOffset, content.byteLength));
      this.#waiting.delete(id);
    });
  }

  /** @param {Request} request */
  async exchange(request) {
    return readMessage(await this.#call({ request }));
  }

  /** @param {string} script */
  async fetchScript(script) {
    return new Blob([await this.#call({ script })], { type: "text/javascript" });
  }

  /** Every view of the widget hears every answer, so each call has a random id. @param {object} message @returns {Promise<Uint8Array<ArrayBuffer>>} */
  #call(message) {
    return new Promise((resolve) => {
      const id = Math.random();
      this.#waiting.set(id, resolve);
      this.model.send({ ...message, id });
    });
  }
}
