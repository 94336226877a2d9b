// @ts-check
// The link in the address bar. It never adds to the history: Back is for pages, and Undo for settings.

// WebKit throws after 100 changes in ten seconds, and its older versions after 100 in thirty.
const MOST_AT_ONCE = 30;
const REGAINED_MS = 500; // then one more change is allowed

export class AddressBar {
  /** Every entry of the history that the app made since one link was opened carries the same mark. @type {number} */
  mark = history.state?.svm ?? Math.random();
  #query = "";
  #recent = 0;

  /** @param {(query: string) => string} pathOf */
  constructor(pathOf = () => "") {
    this.pathOf = pathOf;
  }

  /** @param {string} query */
  show(query) {
    this.#query = query;
    this.restore();
  }

  /** Writes the latest query, now or as soon as that is allowed. */
  restore() {
    const isShown = history.state?.svm === this.mark && location.search === `?${this.#query}`;
    if (!this.#query || isShown || this.#recent >= MOST_AT_ONCE) return;
    history.replaceState({ svm: this.mark }, "", `${this.pathOf(this.#query)}?${this.#query}`);
    if (this.#recent++ === 0) this.#regain();
  }

  #regain() {
    setTimeout(() => {
      const wasSpent = this.#recent >= MOST_AT_ONCE;
      if (--this.#recent > 0) this.#regain();
      if (wasSpent) this.restore();
    }, REGAINED_MS);
  }
}
