// This week's vocabulary, as a set-up holds it.

/** @import { KnownEntry, SetUp, Vocabulary } from "./records.js" */
import { loadData } from "../platform/data.js";
import { ask } from "../platform/engine.js";

/**
 * @param {SetUp} setUp
 * @returns {Promise<Vocabulary>}
 */
export async function vocabularyOf({ language, list }) {
  if (!list) return { title: "", known: [] };
  return ask("class_lists.unpack", { lang: language.code, packed: list });
}

/** @param {KnownEntry[]} known */
export function glossesOf(known) {
  return Object.fromEntries(known.map(({ lemmas, gloss }) => [lemmas[0].id, gloss]));
}

/**
 * What the engine needs to deal boards for a set-up.
 * @param {SetUp} setUp
 */
export async function dealing(setUp) {
  const { language, rules, side } = setUp;
  /** @type {string[][][]} */
  const sets = await loadData(language.code, "dice");
  return {
    lang: language.code,
    rules,
    vocabulary: glossesOf((await vocabularyOf(setUp)).known),
    dice: sets.find(({ length }) => length === side * side),
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
  };
}
