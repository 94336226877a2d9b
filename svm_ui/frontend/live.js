// The browser's half of server/live.py: one question at a time, and the latest wins.
const toTheServer = () => new WebSocket(new URL("svm/live", document.baseURI.replace(/^http/, "ws")));
const PAUSE_MS = 400; // after a step that was too heavy; it doubles each time

export class Live {
  action = null;

  // `question(action)` gives the request, or nothing if it is too early. `show` takes a frame or null.
  constructor(question, show, openSocket = toTheServer) {
    Object.assign(this, { question, show, openSocket });
  }

  connect() {
    if (this.socket?.readyState <= WebSocket.OPEN) return;
    this.socket = Object.assign(this.openSocket(), { binaryType: "arraybuffer", onopen: () => this.ask() });
    this.isAsking = false;
    this.socket.onclose = () => this.action && this.show(null);
    this.socket.onmessage = ({ data }) => {
      const frame = JSON.parse(new TextDecoder().decode(data));
      const isWanted = this.asked;
      this.isAsking = false;
      this.pause = frame ? 0 : 2 * this.pause || PAUSE_MS;
      this.resumeAt = performance.now() + this.pause;
      if (frame) this.ask(); // the server works on the next step while this one is drawn
      else setTimeout(() => this.ask(true), this.pause + 1); // it may have been slow only once
      if (isWanted) this.show(frame);
    };
  }

  hold(action) {
    if (!this.action) this.connect();
    this.action = action;
    this.ask();
  }

  // A frame that is still on its way is shown, unless the page's own answer comes first.
  release() {
    this.action = this.pause = this.resumeAt = null;
  }

  forget() {
    if (!this.action) this.asked = null;
  }

  ask(isAgain) {
    if (!this.action || this.isAsking || this.socket.readyState !== WebSocket.OPEN || performance.now() < this.resumeAt) return;
    const request = this.question(this.action);
    const text = request && JSON.stringify(request);
    if (!text || (text === this.asked && !isAgain)) return;
    this.isAsking = true;
    this.socket.send((this.asked = text));
  }
}
