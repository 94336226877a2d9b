// @ts-check
// Takes a file out of a stored document, and leaves the rest of it. docs/formats.md has the names.

const OF_THE_STEP = ["v", "lesson", "step", "editor", "course"];

/**
 * Gives null if the document is about nothing else.
 * @param {Record<string, any>} document @param {string} digest @returns {Record<string, any> | null}
 */
export function withoutFile(document, digest) {
  const namesIt = (/** @type {unknown} */ value) => JSON.stringify(value ?? null).includes(digest);
  const isShown = document.data === "upload" && namesIt(document.file);
  if (isShown && !document.course) return null;
  const kept = structuredClone(isShown ? { data: "blank", ...Object.fromEntries(Object.entries(document).filter(([name]) => OF_THE_STEP.includes(name))) } : document);
  if (kept.course?.course.files) kept.course.course.files = kept.course.course.files.filter((/** @type {string[]} */ file) => !namesIt(file));
  for (const name of ["pin", "draft"]) if (kept[name]) kept[name] = withoutFile(kept[name], digest) ?? undefined;
  if (kept.aside) kept.aside = kept.aside.flatMap((/** @type {object} */ each) => withoutFile(each, digest) ?? []);
  for (const name of Object.keys(kept).filter((each) => namesIt(kept[each]))) {
    delete kept[name];
    delete kept[name === "file" ? "reading" : `${name}_reading`];
  }
  return kept;
}
