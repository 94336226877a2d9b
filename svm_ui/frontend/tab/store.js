// @ts-check
// The browser's database of sealed files.

/** Gives undefined if storage is blocked or full. @param {(store: IDBObjectStore) => IDBRequest} use */
export async function inStore(use) {
  /** @param {EventTarget} target @param {string} success @param {string} failure */
  const done = (target, success, failure) =>
    new Promise((resolve, reject) => {
      target.addEventListener(success, resolve);
      target.addEventListener(failure, reject);
    });
  try {
    const opening = indexedDB.open("svm-playground", 1);
    opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("sealed"));
    await done(opening, "success", "error");
    const transaction = opening.result.transaction("sealed", "readwrite");
    const request = use(transaction.objectStore("sealed"));
    // A full disk shows only when the transaction ends.
    await done(transaction, "complete", "abort").finally(() => opening.result.close());
    return request.result;
  } catch {
    return undefined;
  }
}
