// @ts-check
// What a part may ask of the host, and what the host asks of a transport.

/** @typedef {Record<string, any>} Action `do` names a function in svm_ui/actions. */
/** @typedef {{ text: string, control?: string | null, position?: number | null }} Refusal */

/**
 * @typedef {object} PartHost
 * @property {(action: Action | null) => void} send Applies an action, and ends any gesture.
 * @property {(action: Action) => void} hold Shows what an action would do, while the hand is down.
 * @property {(which: "undo" | "redo") => void} travel
 * @property {(which: "undo" | "redo") => boolean} canTravel
 * @property {(key: string, window: (string | number)[]) => void} look Asks for shading over another area.
 * @property {() => void} unfold Tells that a fold with a key was opened or closed.
 * @property {(action: Action, file: File, mostBytes: number) => void} upload
 * @property {(name: string, take?: (file: Blob) => unknown) => void} download
 * @property {(page: string) => void} go
 * @property {boolean} isHolding
 * @property {boolean} isBusy Whether a request is still to be answered.
 * @property {Refusal | null} refusal Of an action in the latest request.
 * @property {EventTarget} events It sends "settled" once every request is answered.
 */

/** @typedef {Record<string, Record<string, any>>} Documents By place: own, lesson and shared. */
/** @typedef {{ work: Documents, steps: Documents[], message?: string, refusal?: Refusal | null, page?: string }} Answer */
/** `stop` ends the work, and keeps what is done. @typedef {{ text: string, done?: number | null, stop?: Action }} Progress */

/**
 * What `message` in svm_ui/respond.py writes. With no `answer`, there is no page.
 * @typedef {object} Reply
 * @property {Answer} [answer]
 * @property {string} [query] Of the link to the page.
 * @property {any} [main]
 * @property {any} [sidebar]
 * @property {Blob} [file] The download that was asked for.
 * @property {string} [missing] The digest of a file that must be sent again.
 * @property {string} [failure] Why the request's actions were not applied.
 */

/** @typedef {{ number: number, page: string, work: Documents, actions: Action[], gesture?: string, download?: string }} Request */

/**
 * Carries a request to svm_ui.respond. It rejects if the other side cannot be reached.
 * @typedef {object} Transport
 * @property {(request: Request, signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<Reply>} exchange
 */

/**
 * Carries files to svm_ui.compute.files. It rejects with a TypeError if that cannot be reached.
 * @typedef {object} FileCarrier
 * @property {(blob: Blob, sealedWith: string) => Promise<string>} sendFile Gives the file's digest.
 * @property {(digest: string) => Promise<Blob | null>} fetchSealed The copy for the browser to store.
 */

export {};
