// @ts-check
// To the app's server, by a WebSocket or, while none is open, by HTTP. See hosts/app/requests.py.
/** @import { FileCarrier, Progress, Reply, Request, Transport } from "../host/interface.js" */
/** @import { Message } from "./messages.js" */
import { LINE_END, readMessage } from "./messages.js";
import { watchSilence } from "./silence.js";

// In ticks of a second. The server speaks several times a second while it works.
const SOCKET_TICKS = 4;
const HTTP_TICKS = 15; // it doubles after each silence, since a large request may be slow to send
const RECONNECT_MS = 2000;

/** @implements {Transport} @implements {FileCarrier} */
export class ServerTransport {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {((message: Message | null) => void) | undefined} */
  #listener;
  #canConnect = true;
  #httpTicks = HTTP_TICKS;

  /** @param {URL} address @param {() => void} onLoss Called when a socket closes while idle. */
  constructor(address, onLoss) {
    this.address = address;
    this.onLoss = onLoss;
    this.#connect();
  }

  /** @param {Request} request @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress */
  async exchange(request, signal, onProgress) {
    const body = JSON.stringify(request);
    const reply = this.#socket?.readyState === WebSocket.OPEN && (await this.#bySocket(this.#socket, request.number, body, signal, onProgress));
    signal.throwIfAborted();
    this.#connect();
    return reply || this.#byHttp(body, signal, onProgress);
  }

  /** @param {Blob} blob @param {string} sealedWith */
  async sendFile(blob, sealedWith) {
    const response = await fetch(new URL(sealedWith ? `files?digest=${sealedWith}` : "files", this.address), { method: "POST", body: blob });
    if (!response.ok) throw new RangeError(`The server refused the file (${response.status}).`);
    return response.text();
  }

  /** @param {string} digest */
  async fetchSealed(digest) {
    const response = await fetch(new URL(`files/${digest}`, this.address));
    return response.ok ? response.blob() : null;
  }

  #connect() {
    if (this.#socket || !this.#canConnect) return;
    this.#canConnect = false;
    setTimeout(() => (this.#canConnect = true), RECONNECT_MS);
    const socket = (this.#socket = new WebSocket(this.address.href.replace(/^http/, "ws")));
    socket.binaryType = "arraybuffer";
    let wasOpen = false;
    socket.addEventListener("open", () => (wasOpen = true));
    socket.addEventListener("message", ({ data }) => this.#listener?.(readMessage(new Uint8Array(data))));
    socket.addEventListener("close", () => {
      if (socket !== this.#socket) return;
      this.#socket = undefined;
      if (this.#listener) this.#listener(null);
      else if (wasOpen) this.onLoss();
    });
  }

  /**
   * Gives null if the socket closes, or dies without a word, as when a laptop sleeps.
   * @param {WebSocket} socket @param {number} number @param {string} body @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Reply | null>}
   */
  #bySocket(socket, number, body, signal, onProgress) {
    return new Promise((resolve) => {
      const end = (/** @type {Reply | null} */ reply) => {
        silence.stop();
        if (this.#listener === listener) this.#listener = undefined;
        resolve(reply);
      };
      const silence = watchSilence(SOCKET_TICKS, () => {
        this.#socket = undefined;
        socket.close();
        end(null);
      });
      const listener = (this.#listener = (message) => {
        silence.reset();
        if (message && (message.number ?? number) !== number) return;
        if (message?.waiting) onProgress(message.waiting);
        else if (message?.waiting === undefined) end(message);
      });
      signal.addEventListener("abort", () => end(null));
      socket.send(body);
    });
  }

  /** @param {string} body @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress @returns {Promise<Reply>} */
  async #byHttp(body, signal, onProgress) {
    const stop = new AbortController();
    signal.addEventListener("abort", () => stop.abort());
    const silence = watchSilence(this.#httpTicks, () => {
      this.#httpTicks *= 2;
      stop.abort();
    });
    try {
      const response = await fetch(this.address, { method: "POST", body, signal: stop.signal });
      if (response.status === 413) return { failure: "That is too large for the server. Nothing has changed." };
      if (response.status === 403) return { failure: `The server refuses requests from ${this.address.origin}. Start it with --server.corsAllowedOrigins ${this.address.origin}.` };
      if (!response.ok || !response.body) throw new TypeError(`The server answered ${response.status}.`);
      const reply = await readStream(response.body, silence.reset, onProgress);
      this.#httpTicks = HTTP_TICKS;
      return reply;
    } finally {
      silence.stop();
    }
  }
}

/** Lines that say to wait, and then the reply. @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream @param {() => void} onChunk @param {(progress: Progress) => void} onProgress */
async function readStream(stream, onChunk, onProgress) {
  const reader = stream.getReader();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  let chunks = [];
  let hasReply = false;
  const joined = async () => new Uint8Array(await new Blob(chunks).arrayBuffer());
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    onChunk();
    chunks.push(read.value);
    while (!hasReply && chunks[chunks.length - 1].includes(LINE_END)) {
      const bytes = await joined();
      const { waiting } = readMessage(bytes);
      hasReply = waiting === undefined;
      chunks = [hasReply ? bytes : bytes.subarray(bytes.indexOf(LINE_END) + 1)];
      if (waiting) onProgress(waiting);
    }
  }
  if (!hasReply) throw new TypeError("The reply was cut short.");
  return readMessage(await joined());
}
