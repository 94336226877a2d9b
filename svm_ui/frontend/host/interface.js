// @ts-check
// What a part may ask of the host.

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
 * @property {(name: string) => void} download
 * @property {(page: string) => void} go
 * @property {boolean} isHolding
 * @property {boolean} isBusy Whether a request is still to be answered.
 * @property {Refusal | null} refusal Of an action in the latest request.
 * @property {EventTarget} events It sends "settled" once every request is answered.
 */

export {};
