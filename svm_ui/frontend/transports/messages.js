// @ts-check
// Reads what `message` in svm_ui/respond.py writes: a line of JSON, and then any file.
/** @import { Progress, Reply } from "../host/interface.js" */

/** With `waiting`, it only tells that the reply is on its way. @typedef {Reply & { number: number | null, waiting?: Progress | null }} Message */

export const LINE_END = 10;

/** @param {Uint8Array<ArrayBuffer>} bytes @returns {Message} */
export function readMessage(bytes) {
  const end = bytes.indexOf(LINE_END);
  const { hasFile, ...message } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return hasFile ? { ...message, file: new Blob([bytes.subarray(end + 1)]) } : message;
}
