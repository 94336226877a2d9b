// The browser's half of channel.py: numbered operations, resent until acknowledged.
import { endFrames, showFrame } from "./frames.js";
import { keepOwnWork } from "./keeping.js";

const RESEND_MS = 2500;

let waiting = [];
let serial = 0;
let sentUpTo = 0;
let attempts = 0;
let token = null;
let transmit = null;
let resendTimer = null;
let interrupt = null;
let invitation = null;
let interruptedUpTo = 0;
let expressPath = null;
let isExpressBusy = false;

export const events = new EventTarget();

// A held operation is a step of a gesture, so a later step replaces it if it has not left yet.
export function post(target, operation) {
  const last = waiting.at(-1);
  const superseded =
    last?.held && last.serial > sentUpTo && last.target === target && last.gesture === operation.gesture;
  if (superseded) waiting.pop();
  waiting.push({ ...operation, target, serial: ++serial });
  if (!interruptIfOutdated() && resendTimer === null) sendNext();
}

// The steps of a gesture take the express route. Its end, and all else, reruns the page.
async function sendNext() {
  if (isExpressBusy) return;
  if (!expressPath || !waiting.length || !waiting.every((operation) => operation.held)) return send();
  isExpressBusy = true;
  sentUpTo = serial;
  const answer = await askExpress();
  isExpressBusy = false;
  if (!answer) expressPath = null;
  if (!answer?.frame) return send();
  waiting = waiting.filter((operation) => operation.serial > answer.acknowledged);
  // The server works on the next step while this one is drawn.
  sendNext();
  showFrame(answer.frame);
}

async function askExpress() {
  const request = { method: "POST", body: JSON.stringify({ token, operations: waiting }), signal: AbortSignal.timeout(RESEND_MS) };
  try {
    const response = await fetch(new URL(expressPath, document.baseURI), request);
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

export const isWaiting = (target) => waiting.some((operation) => operation.target === target);

let gestures = 0;
export const newGesture = () => ++gestures;

function send(route = transmit) {
  clearTimeout(resendTimer);
  resendTimer = null;
  if (!waiting.length || !route) return;
  sentUpTo = serial;
  // The count makes a repeated request differ, or Streamlit would ignore it.
  route("request", { token, operations: waiting, attempt: ++attempts });
  resendTimer = setTimeout(() => send(), RESEND_MS);
}

// A long fit is not worth finishing once a slider has been set to another value.
function interruptIfOutdated() {
  if (!invitation || !interrupt) return false;
  const known = Math.max(invitation.acknowledged, interruptedUpTo);
  if (!waiting.some((operation) => operation.serial > known && "value" in operation && !operation.held)) return false;
  interruptedUpTo = serial;
  send(interrupt);
  return true;
}

export class Interrupter {
  update(data, part) {
    interrupt = this.transmit = part.setStateValue;
  }

  dispose() {
    if (interrupt === this.transmit) interrupt = null;
  }
}

export class Invitation {
  update(data) {
    token ??= data.token; // on arrival, the wait comes before the channel
    this.acknowledged = data.acknowledged;
    invitation = this;
    interruptIfOutdated();
  }

  dispose() {
    if (invitation === this) invitation = null;
  }
}

export class Channel {
  update(data, part) {
    const isNewNode = this.transmit === undefined;
    transmit = this.transmit = part.setStateValue;
    if (token !== null && token !== data.token) waiting = [];
    token = data.token;
    expressPath = data.express;
    endFrames();
    serial = Math.max(serial, data.acknowledged);
    waiting = waiting.filter((operation) => operation.serial > data.acknowledged);
    if (isNewNode || !waiting.some((operation) => operation.serial <= sentUpTo)) {
      clearTimeout(resendTimer);
      resendTimer = null;
      sendNext();
    }
    keepOwnWork(data, post);
    events.dispatchEvent(new Event("acknowledged"));
  }

  dispose() {
    if (transmit === this.transmit) transmit = null;
  }
}
