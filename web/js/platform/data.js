// What a page loads later: modules, and the data files that `shards.py` writes for each language.

/** @import { DataFiles, RecordSets } from "./types.js" */

const SHARDS = 64;
const NOT_LOADED = "Part of the site could not be loaded. Check the connection";

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * @template {keyof DataFiles} Name
 * @param {string} lang
 * @param {Name} name
 * @returns {Promise<DataFiles[Name]>}
 */
export function loadData(lang, name) {
  return load(lang, name);
}

/**
 * One record of a set that is spread over files by name.
 * @template {keyof RecordSets} Folder
 * @param {string} lang
 * @param {Folder} folder
 * @param {string} name
 * @returns {Promise<RecordSets[Folder] | undefined>}
 */
export async function loadRecord(lang, folder, name) {
  const number = [...name].reduce((sum, c) => (sum * 31 + (c.codePointAt(0) ?? 0)) % 65521, 0);
  const shard = await load(lang, `${folder}/${number % SHARDS}`);
  return Object.hasOwn(shard, name) ? shard[name] : undefined;
}

/**
 * @param {string} lang
 * @param {string} name The file under `data/<lang>/`, without `.bin`.
 */
function load(lang, name) {
  const url = new URL(`../../data/${lang}/${name}.bin`, import.meta.url).href;
  const data = loaded.get(url) ?? fetchJson(url);
  loaded.set(url, data);
  return data;
}

/** @param {string} url */
async function fetchJson(url) {
  try {
    return await contentsOf(await fetch(url));
  } catch (cause) {
    loaded.delete(url);
    throw new Error(`${NOT_LOADED} and try again.`, { cause });
  }
}

/** @param {Response} response A data file. */
export function contentsOf({ body }) {
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * Follows each `import()`. A browser's own message helps nobody, and it may remember the failure
 * for as long as the page is open.
 * @param {unknown} cause
 * @returns {never}
 */
export function notLoaded(cause) {
  throw new Error(`${NOT_LOADED} and reload the page.`, { cause });
}
