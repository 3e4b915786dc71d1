// The engine's answers about a text, kept so that it reopens before Python is ready.
//
// Nothing here is the reader's own work: whatever is lost or unreadable is worked out again.

import { database } from "../platform/database.js";

/** It goes up with any change to the fields of an answer. */
const VERSION = 1;
/** The address of every module has the release in it. */
const RELEASE = import.meta.url;

const request = database("wordtafl.analyses");

/**
 * @template T
 * @typedef {object} Question
 * @property {string} slot A slot holds the answer to its latest question.
 * @property {string} input All that must be the same for an answer to hold.
 * @property {string} [edition] If this or the release differs, an answer is shown and then renewed.
 * @property {() => Promise<T>} work
 */

/**
 * @template T
 * @param {Question<T>} question
 * @returns {Promise<T | undefined>}
 */
export async function recalled(question) {
  const kept = await request("readonly", (files) => files.get(question.slot)).catch(() => null);
  if (kept?.v !== VERSION || kept.input !== question.input) return undefined;
  if (kept.edition !== editionOf(question)) workedOut(question).catch(() => {});
  return kept.answer;
}

/**
 * @template T
 * @param {Question<T>} question
 */
export async function workedOut(question) {
  const answer = await question.work();
  const kept = { v: VERSION, input: question.input, edition: editionOf(question), answer };
  await request("readwrite", (files) => files.put(kept, question.slot)).catch(() => {});
  return answer;
}

/**
 * @template T
 * @param {Question<T>} question
 */
export async function remembered(question) {
  return (await recalled(question)) ?? workedOut(question);
}

/** @param {string} start That of the slots to empty. */
export function forget(start) {
  const slots = () => IDBKeyRange.bound(start, `${start}\uffff`);
  request("readwrite", (files) => files.delete(slots())).catch(() => {});
}

/** @param {{ edition?: string }} question */
function editionOf({ edition = "" }) {
  return RELEASE + edition;
}
