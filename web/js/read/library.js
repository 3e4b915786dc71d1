// The library's files.

/** @import { Catalogue, LibraryText } from "../platform/types.js" */

/**
 * @param {string} lang
 * @param {string} name
 */
async function download(lang, name) {
  const url = new URL(
    `../../data/${lang}/library/${name.replace(/\.bin$/, "")}.bin`,
    import.meta.url,
  );
  const { body } = await fetch(url);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * @param {string} lang
 * @returns {Promise<Catalogue>}
 */
export function loadCatalogue(lang) {
  return download(lang, "index");
}

/**
 * @param {string} lang
 * @param {string} id
 * @returns {Promise<LibraryText>}
 */
export async function loadText(lang, id) {
  const listing = (await loadCatalogue(lang)).shelves
    .flatMap(({ texts }) => texts)
    .find((each) => each.id === id);
  if (!listing) throw new Error("The library has no such text.");
  return (await download(lang, listing.file))[id];
}
