// The library's catalogue and texts, which load on demand and need no Python.

/** @import { Catalogue, Language, LibraryText, CatalogueEntry } from "../platform/types.js" */
import { loadLibraryFile } from "../platform/data.js";
import { languages } from "../platform/tables.js";
import { find, FITS } from "./finding.js";
import { keptNames, keptOr } from "./kept.js";
import { unpacked } from "./unpacking.js";

const LONGEST_NAME = 60;
const IF_OUTDATED = "If you are online and the foot of the page offers an update, take it.";

/** @type {Map<string, Catalogue>} */
const catalogues = new Map();

/**
 * @param {string} lang
 * @returns {Promise<Catalogue>}
 */
export async function loadCatalogue(lang) {
  const download = () => file(lang, "index.bin", "The list of texts");
  const catalogue = catalogues.get(lang) ?? (await keptOr(lang, download));
  catalogues.set(lang, catalogue);
  return catalogue;
}

/**
 * @param {string} lang
 * @param {string} id Or a signum or a place as someone has typed it.
 * @returns {Promise<LibraryText>}
 */
export async function loadText(lang, id) {
  const catalogue = await loadCatalogue(lang).catch(() => undefined);
  const listing = catalogue && listingOf(id, catalogue);
  const filed = await keptOr(`${lang}/${listing?.id ?? id}`, async () => {
    if (!catalogue) throw unreachable("This text");
    const text = listing && (await file(lang, listing.file, `“${listing.title}”`))[listing.id];
    if (text) return text;
    const rest = catalogue.whole ? "" : " This site was built with only part of the library.";
    throw new Error(`The library has no text “${id.slice(0, LONGEST_NAME)}”.${rest}`);
  });
  return unpacked(filed);
}

/**
 * @param {string} id
 * @param {Catalogue} catalogue
 */
function listingOf(id, { shelves }) {
  const listed = shelves.flatMap(({ texts }) => texts).find((listing) => listing.id === id);
  if (listed) return listed;
  const [best, next] = find(id.slice(0, LONGEST_NAME), shelves);
  const isSure = best && ["signum", "words"].includes(FITS[best.fit]) && best.fit !== next?.fit;
  return isSure ? best.listing : undefined;
}

/**
 * A signum says which language is meant, so all are searched.
 * @param {string} query
 * @param {Language} first Its texts lead those that fit equally well.
 */
export async function findAnywhere(query, first) {
  const searched = query ? [first, ...languages.filter((other) => other !== first)] : [];
  const catalogues = await Promise.all(
    searched.map(({ code }) => loadCatalogue(code).catch(() => undefined)),
  );
  const found = searched.flatMap((language, at) =>
    find(query, catalogues[at]?.shelves ?? []).map((hit) => ({ ...hit, language })),
  );
  return {
    found: found.sort((a, b) => a.fit - b.fit),
    unsearched: searched.filter((_, at) => !catalogues[at]),
  };
}

/**
 * The text to read after this one, unless it is the last or is on a shelf without an order.
 * @param {string} lang
 * @param {string} id
 * @returns {Promise<CatalogueEntry | undefined>}
 */
export async function textAfter(lang, id) {
  const { shelves } = await loadCatalogue(lang);
  const listed = shelves.flatMap(({ searched, texts }) => (searched ? [] : texts));
  const at = listed.findIndex((listing) => listing.id === id);
  return at < 0 ? undefined : listed[at + 1];
}

/** @returns {Promise<(lang: string, id: string) => boolean>} Whether a text opens offline. */
export async function savedTexts() {
  const names = await keptNames();
  return (lang, id) => names.has(`${lang}/${id}`);
}

/**
 * @param {string} lang
 * @param {string} name
 * @param {string} what Its contents, to start a sentence.
 */
function file(lang, name, what) {
  return loadLibraryFile(lang, name).catch(() => Promise.reject(unreachable(what)));
}

/** @param {string} what */
function unreachable(what) {
  const why = navigator.onLine ? "the site cannot be reached" : "you are offline";
  const advice = `Open it once with a connection, and it stays. ${navigator.onLine ? IF_OUTDATED : ""}`;
  return new Error(`${what} is not saved on this device, and ${why}. ${advice}`.trim());
}
