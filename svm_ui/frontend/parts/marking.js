// @ts-check
// Whether a student's entry is right. `lessons/questions.py` reads what the teacher wrote.

/** @typedef {{ value: number, tolerance: number, is_percent: boolean }} Target */
/** "untried" is for an entry that is empty or cannot be read. @typedef {"right" | "wrong" | "untried"} Verdict */

const DECIMAL = String.raw`(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?`;
const BEFORE = String.raw`(?:[^=]*= ?)?(?:(?:about|around|approx\.?|approximately|roughly|[~≈]) ?)?`;
const ENTRY = new RegExp(String.raw`^${BEFORE}([-+]?) ?(${DECIMAL})(?: ?/ ?(${DECIMAL}))? ?(%|per ?cent)?([\p{L} ]*)[.!]?$`, "iu");
// Words after a number are taken for its unit. These would change the number itself.
const ARITHMETIC = /\b(hundred|thousand|[mb]illion|trillion|dozen|lakh|crore|half|halves|third|quarter|(four|fif|six|seven|eigh|nin|ten|hundred|thousand)th|squared|cubed|times|plus|minus|over|or|and|not)s?\b|^(k|mn|bn|mio|pi|π|e)$/iu;
const ROUNDING = 1e-12; // so that 1.9 is within 0.05 of 1.85

/** "1,414" is a decimal to some and thousands to others. @param {string} text */
function meanings(text) {
  const decimal = Number(text.replace(",", "."));
  return /^[1-9]\d{0,2},\d{3}$/.test(text) ? [decimal, Number(text.replace(",", ""))] : [decimal];
}

/** @param {string} typed @param {Target} target @returns {Verdict} */
export function markNumber(typed, { value, tolerance, is_percent }) {
  const found = ENTRY.exec(typed.trim().replace(/\s+/g, " ").replace(/[−–]/g, "-"));
  if (!found) return "untried";
  const [, sign, top, bottom = "1", percent, unit] = found;
  if (ARITHMETIC.test(unit.trim()) || unit.trim() === "M") return "untried";
  const amounts = meanings(top).flatMap((above) => meanings(bottom).map((below) => (sign === "-" ? -above : above) / below));
  if (!amounts.every(Number.isFinite)) return "untried";
  // If only one side has a per cent sign, the other may be a share or may have left the sign out.
  const scales = Boolean(percent) === is_percent ? [1] : [1, is_percent ? 100 : 0.01];
  const isNear = (/** @type {number} */ amount) => Math.abs(amount - value) <= tolerance + ROUNDING * (Math.abs(value) + tolerance);
  return amounts.some((amount) => scales.some((scale) => isNear(amount * scale))) ? "right" : "wrong";
}

/** @param {boolean[]} ticked @param {boolean[]} right @returns {Verdict} */
export function markChoices(ticked, right) {
  if (!ticked.includes(true)) return "untried";
  return ticked.every((isTicked, index) => isTicked === right[index]) ? "right" : "wrong";
}
