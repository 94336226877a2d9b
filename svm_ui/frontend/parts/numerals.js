// @ts-check
// Numbers as sliders and tables show them and read them.

/** @param {number} value @param {number} digits */
export function numberText(value, digits) {
  const rounded = Number(value.toPrecision(digits));
  return rounded !== 0 && Math.abs(rounded) < 1e-4 ? rounded.toExponential() : String(rounded);
}

/** @param {string} text @param {boolean} whole @returns {number} NaN if it is no number. */
function decimal(text, whole) {
  // "1,000" could be one or a thousand, so a comma is a decimal mark only where it cannot group digits.
  const isGrouped = /^[1-9]\d{0,2},\d{3}$/.test(text);
  if (text === "" || (isGrouped && !whole)) return NaN;
  return Number(text.replace(",", isGrouped ? "" : "."));
}

/**
 * The number or fraction that was typed, or null if the slider does not take it.
 * @param {string} typed
 * @param {{ low: number, high: number, whole: boolean }} scale
 */
export function typedNumber(typed, { low, high, whole }) {
  const [top, bottom = 1, ...more] = typed.replace("−", "-").split("/").map((text) => decimal(text.trim(), whole));
  const value = more.length ? NaN : top / bottom;
  return value >= low && value <= high && (!whole || Number.isInteger(value)) ? value : null;
}

/** @param {number | string | null} value */
export function cellText(value) {
  if (typeof value !== "number") return value ?? "";
  return (Number.isInteger(value) ? String(value) : numberText(value, 4)).replaceAll("-", "−");
}

/**
 * Texts such as "−2/3" sort by their value.
 * @param {unknown} value
 */
export function sortKey(value) {
  const [top, bottom = 1] = String(value).replaceAll("−", "-").split("/").map(Number);
  return Number.isNaN(top / bottom) ? String(value) : top / bottom;
}
