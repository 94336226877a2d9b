// The user's files. The browser stores sealed copies (see server/files.py), under names that say
// nothing. Their keys are in the tab's session storage, and go with it.
const FILES = new URL("svm/files", document.baseURI);
const KEPT_FOR_MS = 7 * 24 * 3600 * 1000; // then a copy that no tab has opened is swept away

async function inStore(use) {
  const done = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
  try {
    const opening = indexedDB.open("svm-playground", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("sealed");
    const database = await done(opening);
    return await done(use(database.transaction("sealed", "readwrite").objectStore("sealed"))).finally(() => database.close());
  } catch {
    return undefined; // Without storage, a file lasts for as long as the page or the server.
  }
}

export class Files {
  copies = new Map(); // by digest: { blob, isSealed }
  fetching = new Set();

  // `records` names each digest's entry in the store. A name begins with the time it was made.
  constructor(records, onChange) {
    Object.assign(this, { records, onChange });
    this.loaded = Promise.all(
      Object.entries(records).map(async ([digest, name]) => {
        const blob = await inStore((store) => store.get(name));
        if (blob) this.copies.set(digest, { blob, isSealed: true });
        else delete records[digest];
      }),
    ).then(() => Object.keys(records).length || inStore((store) => store.delete(IDBKeyRange.upperBound(String(Date.now() - KEPT_FOR_MS)))));
  }

  // Gives the digest, or throws if the server is away.
  async send(blob, sealedWith) {
    const response = await fetch(sealedWith ? `${FILES}?digest=${sealedWith}` : FILES, { method: "POST", body: blob });
    if (!response.ok) throw new RangeError(`The server refused the file (${response.status}).`);
    const digest = await response.text();
    if (!this.copies.has(digest)) this.copies.set(digest, { blob, isSealed: Boolean(sealedWith) });
    return digest;
  }

  // False if this tab has no copy either.
  async supply(digest) {
    await this.loaded;
    const copy = this.copies.get(digest);
    return Boolean(copy) && digest === (await this.send(copy.blob, copy.isSealed && digest));
  }

  // Stores each file that the work names, and drops all others.
  async follow(work) {
    await this.loaded;
    const named = new Set(JSON.stringify(work).match(/sha256-[0-9a-f]{64}/g));
    for (const digest of this.copies.keys()) if (!named.has(digest)) this.copies.delete(digest);
    for (const [digest, name] of Object.entries(this.records)) {
      if (named.has(digest)) continue;
      await inStore((store) => store.delete(name));
      delete this.records[digest];
    }
    const wanted = [...named].filter((digest) => !this.records[digest] && !this.fetching.has(digest));
    await Promise.allSettled(wanted.map((digest) => this.store(digest)));
    this.onChange();
  }

  async store(digest) {
    this.fetching.add(digest);
    try {
      const response = await fetch(`${FILES}/${digest}`);
      if (!response.ok) return;
      const [blob, name] = [await response.blob(), `${Date.now()} ${Math.random()}`];
      this.copies.set(digest, { blob, isSealed: true });
      await inStore((store) => store.put(blob, name));
      this.records[digest] = name;
    } finally {
      this.fetching.delete(digest);
    }
  }
}
