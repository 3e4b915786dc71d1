// Small versioned records in localStorage, as `{"v": 1, "data": …}` under `wordtafl.NAME`.
//
// A record that this release cannot read is never overwritten unless the user asks. Where
// storage is full or blocked, the page says so and the record lasts as long as the page.

import { dismiss, notify } from "./notices.js";
import { DAMAGED, versionFault } from "./versions.js";

const PREFIX = "wordtafl.";
const MAX_RECORD = 2_000_000;

/** @template T */
export class Store {
  /** @type {T | null} What could not be saved. */
  #unsaved = null;
  #warned = false;

  /**
   * @param {string} name
   * @param {object} format
   * @param {string} format.what The record in a sentence: “Your saved rounds”.
   * @param {number} format.version
   * @param {(data: any, version: number) => T | null} format.open Checks data of this version or
   *   an older one and brings it up to date. It gives nothing, or throws, if the data is corrupt.
   */
  constructor(name, { what, version, open }) {
    this.key = PREFIX + name;
    this.what = what;
    this.version = version;
    this.open = open;
  }

  /** @returns {T | null} Nothing if there is no readable record. */
  read() {
    return this.#unsaved ?? this.#inspect().data ?? null;
  }

  /**
   * @param {T} data
   * @returns {boolean} Whether it will outlast the page.
   */
  write(data) {
    this.#unsaved = data;
    const { fault } = this.#inspect();
    if (!fault) return this.#save();
    if (!this.#warned) {
      const message = `${this.what} cannot be updated: what this browser holds ${fault}. It has been left as it is.`;
      notify(this.key, message, { label: "Replace it", run: () => this.#save() });
    }
    this.#warned = true;
    return false;
  }

  /** @returns {{ data?: T, fault?: string }} */
  #inspect() {
    let text = null;
    try {
      text = localStorage.getItem(this.key);
      if (text === null) return {};
      const { v, data } = text.length > MAX_RECORD ? { v: 0, data: null } : JSON.parse(text);
      const fault = versionFault(v, this.version);
      const opened = fault ? null : this.open(data, v);
      return opened ? { data: opened } : { fault: fault || DAMAGED };
    } catch {
      return text === null ? {} : { fault: DAMAGED };
    }
  }

  #save() {
    try {
      const text = JSON.stringify({ v: this.version, data: this.#unsaved });
      if (text.length > MAX_RECORD) throw new RangeError("This could not be read back.");
      localStorage.setItem(this.key, text);
    } catch {
      warnOfStorage();
      return false;
    }
    [this.#unsaved, this.#warned] = [null, false];
    dismiss(this.key);
    return true;
  }
}

/**
 * A record's JSON with its version, for a backup. Nothing if there is none, or it is not JSON.
 * @param {string} name
 */
export function recordText(name) {
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + name) ?? "");
    return isRecord(record) ? JSON.stringify(record) : null;
  } catch {
    return null;
  }
}

/** The name of everything that is stored. */
export function recordNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * Replace or delete a record. Its `Store` checks it on reading, as it does any other.
 * @param {string} name
 * @param {string | null} text
 * @returns {boolean} Whether storage took it.
 */
export function setRecordText(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

let warnedOfStorage = false;

/** Say once that nothing can be saved. */
export function warnOfStorage() {
  if (warnedOfStorage) return;
  warnedOfStorage = true;
  const message = "This browser’s storage is full or blocked. You can play, but nothing is saved.";
  notify("storage", message);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** For a record that no other tab or device will name alike. */
export function freshId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
