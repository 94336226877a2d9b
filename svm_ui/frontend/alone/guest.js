// The host of one live view outside the app. As in a tab, all the work goes with each request.
import { element } from "../dom.js";
import { Live } from "../live.js";
import { Place } from "../parts/render.js";
import { Work } from "../work.js";
import "./alone.css";

const RETRY_MS = 2000;
const NO_ANSWER = { kind: "Text", style: "notice", text: "The server is away, so the picture may be out of date. Trying again…" };

export class Guest {
  events = new EventTarget();
  work = new Work();
  windows = new Map();

  // `exchange(request)` promises the reply of standalone/answering.py; `openSocket` is for Live.
  constructor(node, page, exchange, openSocket) {
    Object.assign(this, { node, page, exchange });
    node.classList.add("svm-place", "svm-alone");
    [this.view, this.controls] = [0, 1].map(() => new Place(node.appendChild(element("div")), this));
    const question = (action) => !this.work.queue.length && this.request([{ ...action, page }]);
    this.live = new Live(question, (frame) => frame && this.view.show(frame), openSocket);
  }

  get isHolding() {
    return Boolean(this.live.action);
  }

  hold(action) {
    this.live.hold(action);
  }

  send(action) {
    this.live.release();
    if (action) this.work.queue.push({ ...action, page: this.page });
    this.ask();
  }

  travel(travel) {
    this.send({ travel });
  }

  canTravel(which) {
    return this.work.canTravel(which, this.page);
  }

  look(key, window) {
    this.windows.set(key, [key, ...window]);
    this.ask();
  }

  unfold() {
    this.ask();
  }

  request(actions) {
    const unfolded = [...this.node.querySelectorAll("[data-fold][open]")].map((fold) => fold.dataset.fold);
    return { work: this.work.documents, actions, unfolded, windows: [...this.windows.values()], alone: true };
  }

  async ask() {
    this.isWanted = true;
    if (this.isBusy) return;
    this.isBusy = this.node.ariaBusy = true;
    while (this.isWanted || this.work.queue.length) {
      this.isWanted = false;
      const sent = this.work.begin();
      const reply = await this.exchange(this.request(sent)).catch(() => null);
      if (reply) this.take(sent, reply);
      else await this.wait();
    }
    this.isBusy = this.node.ariaBusy = false;
    this.events.dispatchEvent(new Event("settled"));
    this.live.ask();
  }

  take(sent, { answer, view, controls, query }) {
    Object.assign(this, { refusal: answer.refusal, query });
    this.work.finish(sent, answer);
    this.live.forget();
    if (!this.isHolding || !this.live.asked) this.view.show(view);
    this.controls.show(controls);
  }

  async wait() {
    this.isWanted = true;
    this.controls.show(NO_ANSWER);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}
