// @ts-check
// To Python in a web worker of this page. See edition/worker.js and hosts/browser/engine.py.
/** @import { FileCarrier, Progress, Reply, Request, Transport } from "../host/interface.js" */
import { readMessage } from "./messages.js";
import { watchSilence } from "./silence.js";

// In ticks of a second. A worker that is free takes a call at once, and a fit reports as it goes.
const TICKS_TO_TAKE = 5;
const TICKS_TO_WORK = 45;
const TICKS_TO_LOAD = 45;
const MS_TO_GIVE_WAY = 1500; // where a call cannot be withdrawn, its worker is then replaced
const DIED = "The solver stopped twice on that, probably for lack of memory. Nothing has changed. Use fewer points.";

/** What the worker says. Without an `id` it is about the worker itself. @typedef {{ id?: number, progress?: Progress, isReady?: boolean, canWithdraw?: boolean, isDead?: boolean, cause?: string, isDone?: boolean, value?: any }} Said */
/** @typedef {{ resolve: (value: any) => void, reject: (error: Error) => void, onProgress?: (progress: Progress) => void, isTaken?: boolean }} Call */

class DeathError extends TypeError {}

/** @implements {Transport} @implements {FileCarrier} */
export class EngineTransport {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {{ stop: () => void } | undefined} */
  #silence;
  #isReady = false;
  #canWithdraw = true;
  #count = 0;

  /** @param {(lost?: string) => Promise<Worker>} startWorker It is told why the last worker did not load, or lost its site. @param {() => void} [onReady] */
  constructor(startWorker, onReady) {
    this.onReady = onReady;
    this.startWorker = startWorker;
  }

  /**
   * Python cannot be interrupted without headers that a static host does not send. So it is given
   * the address of a blob, and looks now and then whether that still exists.
   * @param {Request} request @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress @returns {Promise<Reply>}
   */
  async exchange(request, signal, onProgress) {
    const token = request.gesture ? "" : URL.createObjectURL(new Blob());
    const withdraw = () => URL.revokeObjectURL(token);
    signal.addEventListener("abort", () => {
      withdraw();
      if (!this.#canWithdraw) this.#replaceIfBusy();
    });
    try {
      for (let attempt = 0; attempt < 2; attempt++) {
        try {
          const reply = await this.#call("answer", [JSON.stringify(request), token], onProgress);
          signal.throwIfAborted();
          return readMessage(reply);
        } catch (error) {
          if (!(error instanceof DeathError) || signal.aborted) throw error;
        }
      }
      return { failure: DIED };
    } finally {
      withdraw();
    }
  }

  #replaceIfBusy() {
    const [running] = this.#calls.keys();
    setTimeout(() => this.#calls.has(running) && this.#bury(), MS_TO_GIVE_WAY);
  }

  /** @param {Blob} blob @param {string} sealedWith @returns {Promise<string>} */
  async sendFile(blob, sealedWith) {
    return this.#call("keep", [new Uint8Array(await blob.arrayBuffer()), sealedWith]);
  }

  /** @param {string} digest */
  async fetchSealed(digest) {
    const bytes = await this.#call("sealed_copy", [digest]);
    return bytes ? new Blob([bytes]) : null;
  }

  /** @type {Promise<Worker> | undefined} */
  #starting;
  /** @type {string | undefined} */
  #lost;

  /** @param {string} name @param {unknown[]} values @param {Call["onProgress"]} [onProgress] @returns {Promise<any>} */
  async #call(name, values, onProgress) {
    const worker = await (this.#starting ??= this.#start());
    return new Promise((resolve, reject) => {
      this.#calls.set(++this.#count, { resolve, reject, onProgress });
      worker.postMessage({ id: this.#count, name, values });
      this.#watch();
    });
  }

  async #start() {
    const worker = (this.#worker = await this.startWorker(this.#lost));
    worker.addEventListener("message", ({ data }) => worker === this.#worker && this.#hear(data));
    worker.addEventListener("error", () => worker === this.#worker && this.#bury());
    return worker;
  }

  /** @param {Said} said */
  #hear({ id, progress, isReady, canWithdraw, isDead, cause, isDone, value }) {
    if (isDead) return this.#bury(cause);
    this.#canWithdraw = canWithdraw ?? this.#canWithdraw;
    if (isReady) this.onReady?.();
    this.#isReady ||= Boolean(isReady);
    for (const [each, call] of this.#calls) {
      if (progress && (id ?? each) === each) call.onProgress?.(progress);
      if (id !== each) continue;
      call.isTaken = true;
      if (isDone) this.#calls.delete(id);
      if (isDone) call.resolve(value);
    }
    this.#watch();
  }

  #watch() {
    this.#silence?.stop();
    const isWorking = [...this.#calls.values()].some((call) => call.isTaken);
    const ticks = !this.#isReady ? TICKS_TO_LOAD : isWorking ? TICKS_TO_WORK : TICKS_TO_TAKE;
    if (this.#calls.size) this.#silence = watchSilence(ticks, () => this.#bury());
  }

  // The next call starts another worker. The work is in the tab, so nothing is lost with this one.
  #bury(cause = "") {
    this.#lost = !this.#isReady || cause === "republished" ? cause : undefined;
    const error = this.#isReady ? new DeathError("The solver stopped.") : new TypeError("The solver did not load.");
    this.#worker?.terminate();
    this.#worker = this.#starting = undefined;
    this.#isReady = false;
    for (const call of this.#calls.values()) call.reject(error);
    this.#calls.clear();
    this.#watch();
  }
}
