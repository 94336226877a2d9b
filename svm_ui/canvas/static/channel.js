// The browser's half of channel.py: numbered operations, resent until acknowledged.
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

export const events = new EventTarget();

// A held operation is a step of a gesture, so a later step replaces it if it has not left yet.
export function post(target, operation) {
  const last = waiting.at(-1);
  const superseded =
    last?.held && last.serial > sentUpTo && last.target === target && last.gesture === operation.gesture;
  if (superseded) waiting.pop();
  waiting.push({ ...operation, target, serial: ++serial });
  if (!interruptIfOutdated() && resendTimer === null) send();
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
    serial = Math.max(serial, data.acknowledged);
    waiting = waiting.filter((operation) => operation.serial > data.acknowledged);
    if (isNewNode || !waiting.some((operation) => operation.serial <= sentUpTo)) send();
    events.dispatchEvent(new Event("acknowledged"));
  }

  dispose() {
    if (transmit === this.transmit) transmit = null;
  }
}
