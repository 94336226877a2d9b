// @ts-check
// Silence is counted in ticks of a timer, which a busy page does not get either, so that the page's
// own slowness is never blamed on the other side.
const TICK_MS = 1000;

/** @param {number} most @param {() => void} onSilence */
export function watchSilence(most, onSilence) {
  let ticks = 0;
  const timer = setInterval(() => ++ticks === most && onSilence(), TICK_MS);
  return { reset: () => void (ticks = 0), stop: () => clearInterval(timer) };
}
