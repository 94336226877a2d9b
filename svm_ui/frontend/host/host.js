// @ts-check
// The one host. It owns the work, and sends all of it with each request, so that a request can be
// lost, repeated or answered by a new server. One request is under way at a time.
/** @import { Action, PartHost, Progress, Refusal, Reply, Request, Transport } from "./interface.js" */
import { Work } from "./work.js";

const RETRY_MS = 500; // it doubles each time
const MOST_SAVED_BYTES = 144 * 2 ** 20; // as in settings/saved.py
const LONGEST_RETRY_MS = 4000;
const PAUSE_MS = 400; // after a held step that was too heavy; it doubles each time

/**
 * Where the host shows its replies: the app's page, an iframe, a notebook's cell or a slide.
 * @typedef {object} Display
 * @property {() => object} describe What is on the screen, for a request.
 * @property {(reply: Reply, applied: Action[] | null) => void} show `applied` is null within a gesture.
 * @property {(status: Status) => void} report
 * @property {(page: string) => void} [go]
 * @property {(name: string, file: Blob) => void} [save]
 * @property {{ send: (file: Blob) => Promise<string>, supply: (digest: string) => Promise<boolean> }} [files] They reject with a TypeError while the server is away.
 */

/**
 * @typedef {object} Status
 * @property {boolean} isAway The last request did not get through.
 * @property {boolean} isBehind The picture does not follow the gesture.
 * @property {Progress | null} progress
 * @property {string} failure Why the last change was not made.
 */

/** @typedef {{ name: string, action: Action, asked?: string, pause: number, isPaused?: boolean }} Gesture */

const wait = (/** @type {number} */ milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @implements {PartHost} */
export class Host {
  /** It sends "changed" when the work may have, "uploading", "shown" after each page, and "settled" once every request is answered. */
  events = new EventTarget();
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {Status} */
  #status = { isAway: false, isBehind: false, progress: null, failure: "" };
  /** @type {Map<string, (string | number)[]>} */
  #windows = new Map();
  /** @type {Gesture | null} */
  #gesture = null;
  /** The request that is under way. A newer one ends it only if it `canYield`. @type {{ stop: AbortController, canYield: boolean, isHeld: boolean } | null} */
  #flight = null;
  #isWanted = false;
  #download = "";
  /** @type {((file: Blob) => unknown) | undefined} */
  #takeFile;
  #number = 0;
  #retry = RETRY_MS;

  /** @param {Transport} transport @param {Display} display @param {string} page @param {Work} work */
  constructor(transport, display, page, work = new Work()) {
    this.transport = transport;
    this.display = display;
    this.page = page;
    this.work = work;
  }

  get isHolding() {
    return this.#gesture !== null;
  }

  get isBusy() {
    return this.#isWanted || this.#flight?.isHeld === false || this.work.queue.length > 0;
  }

  /** @param {Action} action */
  hold(action) {
    this.#gesture ??= { name: Math.random().toString(36).slice(2), action, pause: 0 };
    this.#gesture.action = action;
    this.#next();
  }

  /** @param {Action | null} action */
  send(action) {
    this.#gesture = null;
    if (action) this.work.add({ ...action, page: this.page });
    this.#report({ failure: "" });
    this.refresh();
  }

  /** @param {"undo" | "redo"} travel */
  travel(travel) {
    this.send({ travel });
  }

  /** @param {"undo" | "redo"} which */
  canTravel(which) {
    return this.work.canTravel(which, this.page);
  }

  /** @param {string} key @param {(string | number)[]} window */
  look(key, window) {
    this.#windows.set(key, [key, ...window]);
    this.refresh();
  }

  unfold() {
    this.refresh();
  }

  /** @param {string} name @param {(file: Blob) => unknown} [take] Gets the file in place of the user. */
  download(name, take) {
    [this.#download, this.#takeFile] = [name, take];
    this.refresh();
  }

  /** @param {string} page */
  go(page) {
    this.display.go?.(page);
  }

  /** Shows another page. @param {string} page @param {Action | null} [arrival] */
  open(page, arrival = null) {
    this.page = page;
    this.send(arrival);
  }

  /**
   * The action takes its place in the queue at once, so that a change of page cannot lose it.
   * A file that is too large goes without a digest, and the action says why it is refused.
   * @param {Action} action @param {File} file @param {number} mostBytes
   */
  async upload(action, file, mostBytes) {
    /** @type {Action} */
    const item = { ...action, name: file.name, languages: navigator.languages?.slice(0, 20), page: this.page, isLoading: true };
    this.work.queue.push(item);
    this.#emit("changed");
    this.#emit("uploading");
    const isSavedWork = (await file.slice(0, 200).text().catch(() => "")).includes('"svm-playground"');
    let failure = "";
    while (this.display.files && !failure && !item.digest && file.size <= (isSavedWork ? MOST_SAVED_BYTES : mostBytes)) {
      this.#report({ progress: { text: `Sending ${file.name}…` } });
      try {
        item.digest = await this.display.files.send(new Blob([await file.arrayBuffer()]));
      } catch (error) {
        if (error instanceof TypeError) await wait(2 * RETRY_MS);
        else failure = `“${file.name}” could not be sent. ${/** @type {Error} */ (error).message}`;
      }
    }
    delete item.isLoading;
    if (failure) this.work.drop([item]);
    this.#report({ failure });
    this.refresh();
  }

  /** Asks for the page, with whatever is in the queue. */
  refresh() {
    this.#isWanted = true;
    if (this.#flight?.canYield) this.#abandon();
    this.#next();
    this.#emit("changed");
  }

  #abandon() {
    this.#flight?.stop.abort();
    this.#flight = null;
  }

  #next() {
    const gesture = this.#gesture;
    if (this.#flight) return;
    if (this.#isWanted) this.#ask();
    else if (gesture && !gesture.isPaused && !this.work.queue.length && gesture.asked !== JSON.stringify(gesture.action)) this.#preview(gesture);
  }

  #ask() {
    this.#isWanted = false;
    const actions = this.work.begin();
    this.#exchange({ actions, download: this.#download }, (reply) => {
      // Something has changed meanwhile, so this page would put controls back. All is asked again.
      if (this.#isWanted) return;
      if (reply.answer) this.#take(reply, actions);
      else this.#giveUp(reply, actions);
      if (this.#gesture) this.#gesture.asked = undefined;
      this.#isWanted ||= this.work.canBegin;
      this.#report({ isBehind: false, progress: this.work.queue.length ? this.#status.progress : null });
      this.#emit("changed");
      if (!this.isBusy) this.#emit("settled");
    });
  }

  /** @param {Reply} reply @param {Action[]} actions */
  #take(reply, actions) {
    const answer = /** @type {import("./interface.js").Answer} */ (reply.answer);
    this.work.finish(actions, answer);
    this.refusal = answer.refusal ?? null;
    if (reply.file && this.#takeFile) this.#takeFile(reply.file);
    else if (reply.file) this.display.save?.(this.#download, reply.file);
    this.#download = "";
    this.display.show(reply, actions);
    this.#emit("shown");
  }

  /** The work stays as it was, less a file that nobody has any more. @param {Reply} reply @param {Action[]} actions */
  #giveUp({ missing, failure = "" }, actions) {
    const isForgetting = actions.some((action) => action.is_lost && action.digest === missing);
    this.work.drop(actions);
    if (missing && !isForgetting) this.work.queue = [{ do: "forget_file", digest: missing, is_lost: true, page: "playground" }];
    this.#isWanted = actions.length > 0;
    this.#download = "";
    this.#report({ failure });
  }

  /** @param {Gesture} gesture */
  #preview(gesture) {
    gesture.asked = JSON.stringify(gesture.action);
    this.#exchange({ actions: [{ ...gesture.action, page: this.page }], gesture: gesture.name }, (reply) => {
      this.#report({ isBehind: !reply.answer });
      if (reply.answer) {
        gesture.pause = 0;
        this.#next(); // the next step is worked out while this one is drawn
        return this.display.show(reply, null);
      }
      // It may have been slow only once.
      Object.assign(gesture, { pause: 2 * gesture.pause || PAUSE_MS, isPaused: true, asked: undefined });
      wait(gesture.pause).then(() => {
        gesture.isPaused = false;
        this.#next();
      });
    });
  }

  /** @param {Pick<Request, "actions" | "gesture" | "download">} asked @param {(reply: Reply) => void} onReply */
  async #exchange(asked, onReply) {
    const isHeld = Boolean(asked.gesture);
    const flight = (this.#flight = { stop: new AbortController(), canYield: isHeld, isHeld });
    const onProgress = (/** @type {Progress} */ progress) => {
      if (flight !== this.#flight) return;
      flight.canYield = true;
      this.#report({ isAway: false, progress });
      if (this.#isWanted) this.refresh();
    };
    const request = { ...this.display.describe(), ...asked, number: ++this.#number, page: this.page, work: this.work.documents, windows: [...this.#windows.values()] };
    let reply = null;
    try {
      const received = await this.transport.exchange(request, flight.stop.signal, onProgress);
      if (received.missing && (await this.display.files?.supply(received.missing))) this.#isWanted = true;
      else reply = received;
      this.#retry = RETRY_MS;
      this.#report({ isAway: false });
    } catch {
      if (flight !== this.#flight) return;
      flight.canYield = this.#isWanted = true;
      this.#report({ isAway: true, progress: null });
      await wait(this.#retry);
      this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MS);
    }
    if (flight !== this.#flight) return;
    this.#flight = null;
    try {
      if (reply) onReply(reply);
    } finally {
      this.#next();
    }
  }

  /** @param {Partial<Status>} change */
  #report(change) {
    const status = { ...this.#status, ...change };
    if (JSON.stringify(status) !== JSON.stringify(this.#status)) this.display.report((this.#status = status));
  }

  /** @param {string} name */
  #emit(name) {
    this.events.dispatchEvent(new Event(name));
  }
}
