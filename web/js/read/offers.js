// What the Read page can do with a query that is more than a word: a signum, a title or a line.

/** @import { Language } from "../platform/types.js" */
import { el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { tables } from "../platform/tables.js";
import { textLink } from "./addresses.js";
import { FITS } from "./finding.js";
import { findAnywhere } from "./library.js";
import { signumBeside } from "./shelves.js";

const MOST_OFFERED = 5;

/**
 * @param {string} query With its line breaks, if it was pasted.
 * @param {Language} language
 * @param {boolean} isFound Whether the dictionary has something, so that only a signum is sought.
 * @returns {Promise<HTMLElement[]>} A paragraph with a link for each.
 */
export async function readingOffers(query, language, isFound) {
  const offer = (/** @type {string} */ hash, /** @type {string} */ label) =>
    el("p", {}, el("a", { class: "button", href: `read.html${hash}` }, label));
  const isSought = query.length <= tables.limits.word_letters && (!isFound || /\d/.test(query));
  const { found } = await findAnywhere(isSought ? query : "", language);
  const worst = Math.min(found[0]?.fit ?? 0, FITS.indexOf("beginnings"));
  const texts = found.filter(({ fit }) => fit <= worst).slice(0, MOST_OFFERED);
  if (texts.length) {
    return texts.map(({ listing, language }) =>
      offer(
        textLink(language, listing.id),
        `Read ${[signumBeside(listing), listing.title].filter(Boolean).join(", ")}`,
      ),
    );
  }
  const isLine = (query.match(/[\p{L}\p{M}]+/gu)?.length ?? 0) > (isFound ? 2 : 1);
  const pasted = writeLink({ language, extra: { paste: query } });
  return isLine ? [offer(pasted, "Read this with every word explained")] : [];
}
