// The tab as the owner of the work. It sends the whole of it with each request, and heeds only the
// answer to the latest, so a request can be lost, repeated or answered by a new server.
import { saveAs } from "../dom.js";
import { Live } from "../live.js";
import { Files } from "./files.js";
import { keep, pageOfAddress, restore, showAddress } from "./keeping.js";
import { showPassing, showProgress, showTrouble } from "./status.js";
import { closeSidebarIfOver, openPage, scrollingArea } from "./streamlit.js";

const PATIENCE_MS = 4000; // with no sign of life; it doubles each time
const AWAY = "The server is away, and the picture may be out of date. Your work is kept in this tab, and goes on when the server is back.";

export class Tab {
  events = new EventTarget();
  page = pageOfAddress();
  serial = Date.now();
  windows = new Map();
  isBusy = true;

  constructor(showFrame) {
    const { work, records } = restore();
    this.work = work;
    this.files = new Files(records, () => keep(work, records));
    const question = (action) => !work.queue.length && this.request([{ ...action, page: this.page }]);
    this.live = new Live(question, (frame) => {
      document.documentElement.classList.toggle("svm-behind", !frame);
      if (frame) showFrame(frame);
    });
  }

  get isHolding() {
    return Boolean(this.live.action);
  }

  hold(action) {
    this.live.hold(action);
  }

  send(action) {
    this.live.release();
    if (action) this.work.queue.push(Object.assign(action.isLoading ? action : { ...action }, { page: this.page }));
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

  download(name) {
    this.wanted = name;
    this.ask();
  }

  go(page, replacing = false) {
    if (page !== this.page) openPage(page === "playground" ? "./" : page, { replacing });
  }

  // Its place in the queue is taken at once, so that a change of page cannot lose it.
  async upload(action, file, limit) {
    const item = { ...action, name: file.name, isLoading: true };
    this.send(item);
    closeSidebarIfOver();
    const isSavedWork = (await file.slice(0, 200).text().catch(() => "")).includes('"svm-playground"');
    while (file.size <= (isSavedWork ? 3 * limit : limit) && !item.digest) {
      showProgress({ text: `Sending ${file.name}…` });
      try {
        item.digest = await this.files.send(new Blob([await file.arrayBuffer()]));
      } catch (error) {
        if (error instanceof TypeError) await new Promise((resume) => setTimeout(resume, 1000));
        else return this.abandon(item, `“${file.name}” could not be sent. ${error.message}`);
      }
    }
    delete item.isLoading;
    this.ask();
  }

  abandon(item, reason) {
    this.work.queue.splice(this.work.queue.indexOf(item), 1);
    showPassing(reason);
    this.ask();
  }

  request(actions) {
    const unfolded = [...document.querySelectorAll("[data-fold][open]")].map((fold) => fold.dataset.fold);
    return { work: this.work.documents, actions, unfolded, windows: [...this.windows.values()], address: location.origin + location.pathname };
  }

  ask(patience = PATIENCE_MS) {
    this.sent = this.work.begin();
    this.isBusy = true;
    delete document.documentElement.dataset.svmShown;
    keep(this.work, this.files.records);
    this.transmit?.("request", { serial: ++this.serial, download: this.wanted, ...this.request(this.sent) });
    this.expect(patience);
  }

  // A connection can die without a word, as when a laptop sleeps. Sending on it finds that out.
  expect(patience) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.setAway(Boolean(this.transmit));
      this.ask(Math.min(2 * patience, 30_000));
    }, patience);
  }

  setAway(isAway) {
    showTrouble("away", isAway && AWAY);
    document.documentElement.classList.toggle("svm-away", isAway);
    if (isAway) showProgress(null);
  }

  hasAnswered({ page }) {
    return !this.sent && page === this.page;
  }

  // Any message for the latest request, other than a part to show.
  hear({ page, answer, query, progress, missing, done, download }, payload) {
    this.setAway(false);
    this.expect(3 * PATIENCE_MS);
    if (answer) this.take(answer, page, query);
    else if (progress) showProgress(progress);
    else if (missing) this.supply(missing);
    else if (done) this.settle(download, payload);
  }

  // The same request is answered again for each page that is opened.
  take(answer, page, query) {
    const { sent, work } = this;
    [this.page, this.refusal, this.sent] = [page, answer.refusal, null];
    work.finish(sent ?? [], sent ? answer : { ...answer, steps: [] });
    document.documentElement.classList.toggle("svm-presenting", Boolean(work.documents.shared?.present));
    keep(work, this.files.records);
    if (answer.refusal && !answer.refusal.control) scrollingArea().scrollTo(0, 0);
    if (sent?.length) showPassing(answer.message);
    if (sent && answer.page && answer.page !== page) this.go(answer.page, sent[0].do === "open_link");
    else showAddress(query);
    if (work.queue.length && !work.queue[0].isLoading) this.ask();
    this.live.ask();
  }

  async supply(digest) {
    const isSupplied = await this.files.supply(digest).catch(() => null);
    if (isSupplied === null) return;
    if (!isSupplied && JSON.stringify(this.work).includes(digest)) {
      this.work.queue = [{ do: "forget_file", digest, is_lost: true, page: "playground" }];
    }
    this.ask();
  }

  async settle(download, payload) {
    const { serial } = this;
    clearTimeout(this.timer);
    if (download && download === this.wanted) saveAs(download, payload);
    this.wanted = undefined;
    this.isBusy = this.work.queue.length > 0;
    if (!this.isBusy) showProgress(null);
    if (!this.isHolding) document.documentElement.classList.remove("svm-behind");
    this.events.dispatchEvent(new Event("settled"));
    this.live.connect();
    await this.files.follow(this.work);
    if (serial === this.serial && !this.isBusy) document.documentElement.dataset.svmShown = this.page;
  }
}
