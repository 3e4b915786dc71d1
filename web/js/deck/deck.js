// The learner's deck: the engine decides, and these functions store what it decided.

import { ask, prepare } from "../platform/engine.js";
import { dismiss, notify } from "../platform/notices.js";
import { addPart, deleteParts, partsOf, replaceParts } from "./parts.js";

const MOST_PARTS = 30;

/**
 * Put a finished round's words in the deck. Call it once for a round.
 * @param {string} lang
 * @param {string[]} found Lemma ids.
 * @param {string[]} missed
 * @returns {Promise<{ found: number, missed: number }>} How many of each entered it.
 */
export async function recordRound(lang, found, missed) {
  const added = await askDeck("drill_deck.harvest", lang, { found, missed });
  if (partsOf(lang).size > MOST_PARTS) await tidy(lang);
  return { found: added.found, missed: added.missed };
}

/**
 * Send the engine a message with the deck as it is stored now, and store any change.
 * @param {string} call
 * @param {string} lang
 * @param {Record<string, unknown>} [args]
 */
export async function askDeck(call, lang, args) {
  await prepare(lang);
  const parts = [...partsOf(lang).values()];
  return keep(lang, await ask(call, { lang, parts, now: now(), ...args }));
}

/**
 * Store the change that an answer of the engine carries, if any.
 * @param {string} lang
 * @param {any} answer
 */
export function keep(lang, answer) {
  if (answer.change) addPart(lang, answer.change);
  return answer;
}

/** The learner's clock, as the engine takes it. */
export function now() {
  const date = new Date();
  return [date.getTime(), -Math.round(date.getTimezoneOffset())];
}

/**
 * Tell of parts that cannot be read, and join the others once they are many.
 * @param {string} lang
 */
export async function tidy(lang) {
  await prepare(lang);
  const parts = [...partsOf(lang)];
  /** @type {string[]} */
  const faults = await ask("drill_deck.faults", { parts: parts.map(([, text]) => text) });
  const fault = faults.find(Boolean);
  if (fault) {
    const run = () => {
      deleteParts(parts.filter((_, at) => faults[at]).map(([key]) => key));
      dismiss("deck");
    };
    const message = `${fault} It has been left as it is, and the rest still works.`;
    notify("deck", message, { label: "Delete that part", run });
  }
  const sound = parts.filter((_, at) => !faults[at]).sort(([, a], [, b]) => b.length - a.length);
  if (sound.length <= MOST_PARTS) return;
  // Storage may lack the room for a second copy of the largest.
  for (const some of [sound, sound.slice(1)]) {
    const joined = await ask("drill_deck.join", { parts: some.map(([, text]) => text) });
    if (
      replaceParts(
        lang,
        some.map(([key]) => key),
        joined,
      )
    )
      return;
  }
}
