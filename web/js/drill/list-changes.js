// Taking up a list and putting one down, on the Drill page.

/** @import { Language } from "../platform/types.js" */
import { askDeck, keep } from "../deck/deck.js";
import { isSaved } from "../deck/parts.js";
import { counted } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { preferLanguage } from "../platform/preferences.js";
import { setAddress } from "../platform/steps.js";
import { titleOf } from "./lists-view.js";

/**
 * @param {{ name: string, title: string, lemmas: string[] }} list Without lemmas, to put it down.
 * @param {Language} language
 * @param {() => Promise<void>} onChange
 */
export async function setList({ name, title, lemmas }, { code }, onChange) {
  const { undo } = await askDeck("drill_deck.set_list", code, { name, title, lemmas });
  dismiss("link");
  await onChange();
  if (lemmas.length > 0) return;
  const run = () => {
    keep(code, { change: undo });
    dismiss("link");
    onChange();
  };
  notify("link", `“${titleOf({ title })}” is removed.`, { label: "Undo", run });
}

/**
 * @param {string} text An instructor's list, as its link carries it.
 * @param {Language} language
 * @param {() => boolean} isCurrent Whether the page still shows that link.
 * @returns {Promise<string>} Its name in the deck, or nothing if it was refused.
 */
export async function takeList(text, language, isCurrent) {
  try {
    const list = await askDeck("drill_deck.follow_link", language.code, { text });
    // Once the list is safe, a reload must not bring it back after the learner has removed it.
    if (isSaved() && isCurrent()) setAddress(writeLink({ language }));
    preferLanguage(language);
    const unknown = list.unknown ? ` This site’s lexicon lacks ${list.unknown} of them.` : "";
    const fate = isSaved() ? "is in your deck" : "can be drilled until you leave this page";
    notify("link", `“${titleOf(list)}” ${fate}: ${counted(list.size, "word")}.${unknown}`);
    return list.name;
  } catch (error) {
    notify("link", messageOf(error));
    return "";
  }
}
