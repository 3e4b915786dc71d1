// The data files that the build exports for each language. `shards.py` writes them.

const SHARDS = 64;

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * @param {string} lang
 * @param {string} name The file under `data/<lang>/`, without `.bin`.
 * @returns {Promise<any>}
 */
export function loadData(lang, name) {
  const url = new URL(`../../data/${lang}/${name}.bin`, import.meta.url).href;
  const data = loaded.get(url) ?? download(url);
  loaded.set(url, data);
  return data;
}

/**
 * One record of a set that is spread over files by name.
 * @param {string} lang
 * @param {string} folder
 * @param {string} name
 * @returns {Promise<any>} Nothing, if there is no such record.
 */
export async function loadRecord(lang, folder, name) {
  const number = [...name].reduce((sum, c) => (sum * 31 + (c.codePointAt(0) ?? 0)) % 65521, 0);
  const shard = await loadData(lang, `${folder}/${number % SHARDS}`);
  return Object.hasOwn(shard, name) ? shard[name] : undefined;
}

/** @param {string} url */
async function download(url) {
  try {
    const response = await fetch(url);
    return await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).json();
  } catch (cause) {
    loaded.delete(url);
    throw new Error("Part of the site could not be loaded. Check the connection and try again.", {
      cause,
    });
  }
}
