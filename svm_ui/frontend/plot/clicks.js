// @ts-check
// Pointer events carry no count of clicks, and a double tap has none at all.
const DOUBLE_CLICK_MS = 500;

/** @typedef {{ timeStamp: number, clientX: number, clientY: number, button: number }} Press */

/**
 * Whether `press` is the second half of a double click that began with `before`.
 * @param {Press} press
 * @param {Press | undefined} before
 * @param {number} reach In pixels.
 */
export function repeats(press, before, reach) {
  if (before?.button !== press.button || press.timeStamp - before.timeStamp > DOUBLE_CLICK_MS) return false;
  return Math.hypot(press.clientX - before.clientX, press.clientY - before.clientY) < reach;
}
