// A round's clock. It reads the time of day instead of counting ticks, so it cannot drift.

/**
 * Plain data, to be saved and handed back to `set`.
 * @typedef {object} ClockState
 * @property {number | null} limit Seconds, or nothing for an untimed round, which counts up.
 * @property {number} spent Milliseconds.
 * @property {boolean} running
 * @property {number} at When this was so, as `Date.now()`.
 */

const LAST_SECONDS = 10;

export class Clock {
  /** @type {number | null} */
  limit = null;
  running = false;
  #spent = 0;
  /** @type {number | null} Since when time has been passing that `#spent` does not hold yet. */
  #since = null;
  #timer = 0;

  /**
   * @param {HTMLElement} element Shows the time.
   * @param {object} [options]
   * @param {() => void} [options.onEnd] Time is up.
   * @param {() => void} [options.onLeave] The page is being hidden or closed: save `state` now.
   * @param {boolean} [options.waits] Whether time stands still while the page is hidden or
   *   closed. A clock that a whole class goes by should not wait.
   */
  constructor(element, { onEnd, onLeave, waits = true } = {}) {
    this.element = element;
    this.onEnd = onEnd;
    this.waits = waits;
    element.classList.add("clock");
    element.setAttribute("role", "timer");
    document.addEventListener("visibilitychange", () => {
      this.#update();
      if (document.hidden) onLeave?.();
    });
    addEventListener("pagehide", () => onLeave?.());
  }

  /** @param {{ limit: number | null } & Partial<ClockState>} state A limit alone resets it. */
  set({ limit, spent = 0, running = false, at = Date.now() }) {
    [this.limit, this.#spent, this.running] = [limit, spent, running];
    this.#since = running && !this.waits ? at : null;
    this.#update();
  }

  /** @returns {ClockState} */
  get state() {
    const at = Date.now();
    const spent = this.#spent + Math.max(0, at - (this.#since ?? at));
    const limit = this.limit;
    return { limit, spent: Math.min(spent, (limit ?? Infinity) * 1000), running: this.running, at };
  }

  start() {
    this.running = true;
    this.#update();
  }

  pause() {
    this.running = false;
    this.#update();
  }

  #update() {
    clearTimeout(this.#timer);
    const { spent, at } = this.state;
    const left = this.limit === null ? Infinity : Math.ceil(this.limit - spent / 1000);
    if (this.running && left <= 0) {
      this.running = false;
      queueMicrotask(() => this.onEnd?.());
    }
    this.#spent = spent;
    this.#since = this.running && !(this.waits && document.hidden) ? at : null;
    this.element.ariaLive = this.running && left === LAST_SECONDS ? "polite" : "off";
    this.element.textContent = minutes(this.limit === null ? Math.floor(spent / 1000) : left);
    this.element.classList.toggle("low", this.running && left <= LAST_SECONDS);
    if (this.#since !== null) this.#timer = setTimeout(() => this.#update(), 1000 - (spent % 1000));
  }
}

/**
 * “1:30”.
 * @param {number} seconds
 */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
