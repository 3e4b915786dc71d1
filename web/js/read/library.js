// The library's catalogue and texts, which load on demand and need no Python.

/** @import { Catalogue, Language, LibraryText, CatalogueEntry } from "../platform/types.js" */
import { contentsOf } from "../platform/data.js";
import { languages, tables } from "../platform/tables.js";
import { find, FITS } from "./finding.js";
import { keptNames, keptOr, SITE } from "./kept.js";
import { unpacked } from "./unpacking.js";

const INDEX = "index.bin";
const LONGEST_NAME = 60;
const LONGEST_WAIT_MS = 60_000;

/** @type {Map<string, Promise<Catalogue>>} */
const catalogues = new Map();

/**
 * @param {string} lang
 * @returns {Promise<Catalogue>}
 */
export function loadCatalogue(lang) {
  const catalogue = catalogues.get(lang) ?? keptOr(lang, () => download(lang, INDEX));
  catalogues.set(lang, catalogue);
  catalogue.catch(() => catalogues.delete(lang));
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
  const what = listing ? `“${listing.title}”` : "This text";
  const fetched = async (/** @type {CatalogueEntry | undefined} */ listed) =>
    listed && (await download(lang, listed.file, what))[listed.id];
  const filed = await keptOr(`${lang}/${listing?.id ?? id}`, async () => {
    const text = await fetched(listing).catch(() => undefined);
    if (text) return text;
    // The host may have filed its texts anew since the catalogue was saved.
    const latest = await download(lang, INDEX, what);
    const refiled = await fetched(listingOf(id, latest));
    if (refiled) return refiled;
    const rest = latest.whole ? "" : " This site was built with only part of the library.";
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
 * @param {string} name
 * @param {Language} likeliest
 */
export async function languageOfSignum(name, likeliest) {
  const { found } = await findAnywhere(
    /\d/.test(name) ? name.slice(0, LONGEST_NAME) : "",
    likeliest,
  );
  return found.find(({ fit }) => FITS[fit] === "signum")?.language;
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
async function download(lang, name, what = "The list of texts") {
  const url = `${SITE}${tables.library_folder}/${lang}/${name}`;
  // The next release has other contents under the same name.
  const asked = fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
  try {
    return await contentsOf(await asked);
  } catch (cause) {
    const response = await asked.catch(() => undefined);
    throw new Error(`${what} is not saved on this device, and ${whyNot(response)}`, { cause });
  }
}

/** @param {Response | undefined} response */
function whyNot(response) {
  if (response?.status === 404) {
    return "the site no longer has it for this release. Reload, and press Update at the foot of the page.";
  }
  const why = navigator.onLine ? "the site cannot be reached" : "you are offline";
  return `${why}. Open it once with a connection, and it stays.`;
}
