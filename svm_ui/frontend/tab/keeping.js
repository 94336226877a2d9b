// The tab's work in its session storage, and its link in the address bar. docs/formats.md has the form.
import { Work } from "../work.js";

const KEY = "svm-playground";
const VERSION = 1;
const MOST_CHARACTERS = 2_000_000; // under half of what browsers allow

// Every entry of the history that the app made since one link was opened carries the same mark.
const mark = history.state?.svm ?? Math.random();

export const pageOfAddress = () => location.pathname.split("/").at(-1) || "playground";

// A reload, Back or Forward takes up the work where it was. Any other link is opened on top of it.
export function restore() {
  const work = new Work();
  let kept;
  try {
    kept = JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    // The browser may forbid storage, and the app works without it.
  }
  if (kept?.version === VERSION) Object.assign(work, kept.work);
  if (kept?.mark !== mark) work.queue.push({ do: "open_link", query: location.search.slice(1), page: pageOfAddress() });
  return { work, records: kept?.records ?? {} };
}

// When room runs out, the oldest steps of undo go first.
export function keep(work, records) {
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
    sessionStorage.setItem(KEY, written);
  } catch {
    // As above.
  }
}

// Never a new entry: Back is for pages, and Undo for settings.
export function showAddress(query) {
  if (history.state?.svm !== mark || location.search !== `?${query}`) history.replaceState({ svm: mark }, "", `?${query}`);
}
