// What is typed into the form for a text, kept over a reload or Back. Each tab has its own.

import { versionFault } from "../platform/versions.js";

const PREFIX = "wordtafl.text-draft.";
const VERSION = 1;

/**
 * @typedef {object} Draft
 * @property {string} title
 * @property {string} body
 * @property {string} form
 */

/** @type {Map<string, Draft>} What storage would not take. */
const unsaved = new Map();

/**
 * @param {string} name The id of the version that is being edited, or for a new text its language.
 * @returns {Draft | undefined}
 */
export function savedDraft(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    const { v, title, body, form } = JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "");
    const sound = [title, body, form].every((value) => typeof value === "string");
    return sound && !versionFault(v, VERSION) ? { title, body, form } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {Draft | null} draft
 */
export function saveDraft(name, draft) {
  unsaved.delete(name);
  try {
    if (draft) sessionStorage.setItem(PREFIX + name, JSON.stringify({ v: VERSION, ...draft }));
    else sessionStorage.removeItem(PREFIX + name);
  } catch {
    if (draft) unsaved.set(name, draft);
  }
}

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
