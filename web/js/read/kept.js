// Copies of what was opened in the library, for use without a connection.
//
// The page keeps them itself, since on a first visit no service worker is there to do it. They
// are in a cache of their own and under names without a release, so they outlast an update.

import { tables } from "../platform/tables.js";
import { versionFault } from "../platform/versions.js";

const VERSION = tables.library_version;
const RELEASE = new URL("../../", import.meta.url).href;
export const SITE = new URL("../", RELEASE).href;
/** Sites under different paths of one origin share its caches. */
const CACHE = `wordtafl-library ${SITE}`;
const FOLDER = `${SITE}kept/`;
/** How long a newer copy is waited for, where there is an older one to show. */
const PATIENCE_MS = 3000;

/**
 * This release's copy if there is one. An older release's serves only if no other can be had.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} download
 * @returns {Promise<T>}
 */
export async function keptOr(name, download) {
  const copy = await kept(name);
  if (copy?.release === RELEASE) return copy.data;
  const fresh = download().then((data) => keep(name, data).then(() => data));
  if (!copy) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy.data));
  return Promise.race([fresh.catch(() => copy.data), late]);
}

/** @returns {Promise<Set<string>>} */
export async function keptNames() {
  try {
    const requests = await (await caches.open(CACHE)).keys();
    return new Set(requests.map(({ url }) => decodeURIComponent(url.slice(FOLDER.length))));
  } catch {
    return new Set();
  }
}

/** @param {string} name */
async function kept(name) {
  try {
    const response = await caches.match(FOLDER + encodeURIComponent(name), { cacheName: CACHE });
    const copy = await response?.json();
    return copy?.data && !versionFault(copy.v, VERSION) ? copy : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Without HTTPS, or without room, a text is still read online.
 * @param {string} name
 * @param {unknown} data
 */
async function keep(name, data) {
  try {
    const copy = new Response(JSON.stringify({ v: VERSION, release: RELEASE, data }));
    await (await caches.open(CACHE)).put(FOLDER + encodeURIComponent(name), copy);
  } catch (error) {
    console.info(`${name} is not kept.`, error);
  }
}
