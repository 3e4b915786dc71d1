// The Read page's links.

/** @import { Language } from "../platform/types.js" */
import { writeLink } from "../platform/link.js";

/**
 * @param {Language} language
 * @param {string} id
 * @param {number} [line]
 */
export function textLink(language, id, line) {
  return writeLink({ language, extra: { text: id, ...(line && { line: String(line) }) } });
}

/**
 * The present address with some keys changed.
 * @param {Record<string, string>} keys An empty value takes the key out.
 */
export function addressWith(keys) {
  const all = new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&"));
  for (const [key, value] of Object.entries(keys)) {
    if (value) all.set(key, value);
    else all.delete(key);
  }
  return `#${all}`;
}
