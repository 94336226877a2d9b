// @ts-check
// The tab's work in its session storage. docs/formats.md has the form.
/** @import { Action } from "../host/interface.js" */
import { Work } from "../host/work.js";

export const KEY = "svm-playground";
const VERSION = 2;
const MOST_CHARACTERS = 2_000_000; // under half of what browsers allow

/**
 * A reload, Back or Forward takes up the work where it was. Any other link is opened on top of it.
 * @param {number} mark @param {Action} opening
 * @returns {{ work: Work, records: Record<string, string> }}
 */
export function restore(mark, opening, key = KEY) {
  const work = new Work();
  let kept;
  try {
    kept = JSON.parse(sessionStorage.getItem(key) ?? sessionStorage.getItem(KEY) ?? "null");
    // Sites once shared the app's key. The first to find such work takes it.
    if (kept && key !== KEY && !sessionStorage.getItem(key)) sessionStorage.removeItem(KEY);
  } catch {
    // The browser may forbid storage, and the app works without it.
  }
  if (kept?.version <= VERSION) Object.assign(work, kept.work);
  // Python converts each document that is marked with an older version.
  const documents = [work.documents.own, work.documents.lesson, ...[work.past, work.future].flatMap(Object.values).flat()];
  if (kept?.version < VERSION) for (const each of documents.filter(Boolean)) each.v = kept.version;
  if (kept?.mark !== mark) work.queue.push(opening);
  return { work, records: kept?.records ?? {} };
}

/**
 * False if storage is blocked or full. When the work outgrows its room, the oldest steps of undo go first.
 * @param {number} mark @param {Work} work @param {Record<string, string>} records
 */
export function keep(mark, work, records, key = KEY) {
  const text = () => {
    const queue = work.queue.filter((item) => !item.isLoading);
    return JSON.stringify({ version: VERSION, mark, records, work: { ...work, queue } });
  };
  let written = text();
  const steps = [work.past, work.future].flatMap(Object.values);
  while (written.length > MOST_CHARACTERS && steps.some((each) => each.length)) {
    for (const each of steps) each.splice(0, Math.ceil(each.length / 4));
    written = text();
  }
  try {
    sessionStorage.setItem(key, written);
    return true;
  } catch {
    return false;
  }
}


/** A duplicate of a tab gets its session storage while that tab is still open, unlike a reload. */
export function isDuplicate(key = KEY) {
  const name = `${key} is open`;
  try {
    const wasOpen = name in sessionStorage;
    sessionStorage.setItem(name, "");
    addEventListener("pagehide", () => sessionStorage.removeItem(name));
    addEventListener("pageshow", () => sessionStorage.setItem(name, ""));
    return wasOpen;
  } catch {
    return false;
  }
}
