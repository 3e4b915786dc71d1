// What the sections of a card are built from.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, Quotation } from "../platform/types.js" */
import { el, joined } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";

/** @typedef {Record<string, Child | Child[]>} Facts */

/** @param {Facts} values Empty ones are left out. */
export function facts(values) {
  const rows = Object.entries(values).flatMap(([name, value]) =>
    value ? [el("dt", { class: "label" }, name), el("dd", {}, value)] : [],
  );
  return rows.length > 0 && el("dl", {}, rows);
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function folded(title, content, open = false) {
  return el("details", { open }, el("summary", {}, title), content);
}

/**
 * @param {string} href
 * @param {string} text
 */
export function outward(href, text) {
  return el("a", { href, target: "_blank", rel: "noreferrer" }, text);
}

/**
 * @param {Quotation} quotation
 * @param {Language} language
 */
export function quotation({ before, word, after, citation, text, line }, language) {
  const place = text && `read.html${writeLink({ language, extra: { text, line: `${line}` } })}`;
  const passage = joined([before.trim(), el("mark", {}, word)], " ");
  const rest = /^[\p{L}\p{N}]/u.test(after) ? ` ${after}` : after;
  return el(
    "blockquote",
    {},
    el("i", { lang: language.tag }, passage, rest),
    el("cite", { class: "aside" }, place ? el("a", { href: place }, citation) : citation),
  );
}
