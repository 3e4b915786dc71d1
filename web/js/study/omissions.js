// The lists of words that a handout's glossary can leave out.

/** @import { Language, Omission } from "../platform/types.js" */
import { consult } from "../deck/deck.js";
import { loadData } from "../platform/data.js";
import { ask } from "../platform/engine.js";

/** @typedef {{ name: string, label: string, omission: Omission }} Omitted */

/**
 * The core words come first.
 * @param {Language} language
 * @param {() => Promise<string>} classList The Class page's vocabulary, as a link packs it.
 * @returns {Promise<Omitted[]>}
 */
export async function omissions({ code: lang }, classList) {
  const [held, { starters }, packed] = await Promise.all([
    consult("exercises.lists", lang, {}),
    loadData(lang, "decks"),
    classList(),
  ]);
  const week = packed && (await ask("class_lists.unpack", { lang, packed }).catch(() => null));
  const lists = [...held, ...starters];
  if (week) {
    const title = `The class’s vocabulary${week.title && `: ${week.title}`}`;
    lists.unshift({ name: "class", title, lemmas: week.known.map(({ lemmas }) => lemmas[0].id) });
  }
  return [
    { name: "core-words", label: "The core words", omission: { core: true, lemmas: [] } },
    { name: "nothing", label: "Nothing", omission: { core: false, lemmas: [] } },
    ...lists.map(({ name, title, lemmas }) => ({
      name,
      label: title.trim() || "Untitled list",
      omission: { core: false, lemmas },
    })),
  ];
}
