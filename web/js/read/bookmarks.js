// The texts that were opened before, and whether the reader likes words tinted.

/** @import { Bookmark } from "./records.js" */
import { isRecord, Store } from "../platform/storage.js";

const MOST_A_LANGUAGE = 6;

/** @type {Store<{ bookmarks: Bookmark[], tinted?: boolean }>} */
const store = new Store("reading", {
  what: "Your places in the library",
  version: 1,
  open: (data) => (data.bookmarks.every(isBookmark) ? data : null),
});

/** @param {unknown} value */
function isBookmark(value) {
  if (!isRecord(value) || !Number.isInteger(value.line)) return false;
  return [value.lang, value.id, value.title, value.unit].every(
    (field) => typeof field === "string",
  );
}

function stored() {
  return store.read() ?? { bookmarks: [] };
}

/**
 * @param {string} lang
 * @returns {Bookmark[]} The latest first.
 */
export function bookmarksIn(lang) {
  return stored().bookmarks.filter((bookmark) => bookmark.lang === lang);
}

/**
 * @param {Omit<Bookmark, "line">} text
 * @param {number} [line] Without it, the text keeps the line that was reached before.
 */
export function setBookmark(text, line) {
  const earlier = bookmarksIn(text.lang);
  const latest = { ...text, line: line ?? earlier.find(({ id }) => id === text.id)?.line ?? 0 };
  if (earlier[0]?.id === latest.id && earlier[0].line === latest.line) return;
  const own = [latest, ...earlier.filter(({ id }) => id !== latest.id)].slice(0, MOST_A_LANGUAGE);
  const others = stored().bookmarks.filter(({ lang }) => lang !== latest.lang);
  store.write({ ...stored(), bookmarks: [...own, ...others] });
}

/** Nothing until the reader has chosen. */
export function likesTints() {
  return stored().tinted;
}

/** @param {boolean} tinted */
export function likeTints(tinted) {
  store.write({ ...stored(), tinted });
}
