// @ts-check
// The user's files. The browser stores sealed copies (see compute/files.py), under names that say
// nothing. Their keys are in the tab's session storage, which a reopened tab gets back.
/** @import { FileCarrier } from "../host/interface.js" */
/** @import { Work } from "../host/work.js" */
import { inStore } from "./store.js";

const KEPT_FOR_MS = 7 * 24 * 3600 * 1000; // then a copy is swept away by the next tab that has no file

export class Files {
  /** By digest. @type {Map<string, { blob: Blob, isSealed: boolean }>} */
  #copies = new Map();
  /** The latest try at storing each file. @type {Map<string, Promise<void>>} */
  #storing = new Map();
  #isWorkKept = true;
  #loaded;

  /**
   * @param {FileCarrier} carrier
   * @param {Record<string, string>} records Names each digest's entry in the store. A name begins with the time it was made.
   * @param {() => boolean} keepWork Stores the work and the records, and tells whether it could.
   * @param {boolean} isDuplicate Whether another tab has the same records, and may delete their entries.
   */
  constructor(carrier, records, keepWork, isDuplicate = false) {
    this.carrier = carrier;
    this.records = records;
    this.keepWork = keepWork;
    this.#loaded = this.#load(isDuplicate);
  }

  /** The digests of the files that a reload would not bring back. */
  get unstored() {
    return [...this.#copies].filter(([digest, { isSealed }]) => isSealed && !(this.#isWorkKept && this.records[digest])).map(([digest]) => digest);
  }

  /** @param {string} digest */
  sealed(digest) {
    const copy = this.#copies.get(digest);
    return copy?.isSealed ? copy.blob : undefined;
  }

  /** Takes a sealed copy that an earlier visit stored. @param {string} digest @param {Blob} blob */
  adopt(digest, blob) {
    this.#copies.set(digest, { blob, isSealed: true });
  }

  saveWork() {
    this.#isWorkKept = this.keepWork();
  }

  /** Gives the digest. @param {Blob} blob @param {string} sealedWith */
  async send(blob, sealedWith = "") {
    const digest = await this.carrier.sendFile(blob, sealedWith);
    if (!this.#copies.has(digest)) this.#copies.set(digest, { blob, isSealed: Boolean(sealedWith) });
    return digest;
  }

  /** Sends a file that Python lacks. False if this tab has no copy either. @param {string} digest */
  async supply(digest) {
    await this.#loaded;
    const copy = this.#copies.get(digest);
    return copy !== undefined && digest === (await this.send(copy.blob, copy.isSealed ? digest : ""));
  }

  /** Stores each file that the work names, and drops all others. @param {Work} work */
  async follow(work) {
    await this.#loaded;
    const named = new Set(JSON.stringify(work).match(/sha256-[0-9a-f]{64}/g));
    for (const each of [this.#copies, this.#storing]) for (const digest of each.keys()) if (!named.has(digest)) each.delete(digest);
    for (const [digest, name] of Object.entries(this.records)) {
      if (named.has(digest)) continue;
      await inStore((store) => store.delete(name));
      delete this.records[digest];
    }
    for (const digest of named) {
      if (!this.records[digest] && !this.#storing.has(digest)) this.#storing.set(digest, this.#store(digest));
    }
    await Promise.all(this.#storing.values());
    this.saveWork();
  }

  /** @param {boolean} isDuplicate */
  async #load(isDuplicate) {
    for (const [digest, name] of Object.entries(this.records)) {
      const blob = await inStore((store) => store.get(name));
      if (blob) this.#copies.set(digest, { blob, isSealed: true });
      if (!blob || isDuplicate) delete this.records[digest];
      if (blob && isDuplicate) await this.#put(digest, blob);
    }
    if (isDuplicate) this.saveWork();
    if (!Object.keys(this.records).length) await inStore((store) => store.delete(IDBKeyRange.upperBound(String(Date.now() - KEPT_FOR_MS))));
  }

  /** @param {string} digest */
  async #store(digest) {
    const blob = this.sealed(digest) ?? (await this.carrier.fetchSealed(digest).catch(() => null));
    if (blob) await this.#put(digest, blob);
    else this.#storing.delete(digest); // it is tried again after the next reply
  }

  /** @param {string} digest @param {Blob} blob */
  async #put(digest, blob) {
    const name = `${Date.now()} ${Math.random()}`;
    const isStored = await inStore((store) => store.put(blob, name));
    this.#copies.set(digest, { blob, isSealed: true });
    if (isStored) this.records[digest] = name;
  }
}
