// The words that an exercise leaves out, and why.

/** @import { Language, LeftOut } from "../platform/types.js" */
import { counted, el, joined } from "../platform/dom.js";
import { cited } from "../read/explaining.js";

const MOST_NAMED = 200;

/**
 * @param {LeftOut[]} groups
 * @param {Language} language
 */
export function leftOutView(groups, language) {
  const count = groups.reduce((sum, { words }) => sum + words.length, 0);
  const rows = groups.flatMap(({ reason, words }) => {
    const named = words.slice(0, MOST_NAMED).map((word) => cited(word, language));
    const more = words.length > MOST_NAMED && ` and ${words.length - MOST_NAMED} more`;
    return [el("dt", {}, reason), el("dd", {}, joined(named, ", "), more)];
  });
  const summary = el("summary", {}, `${counted(count, "word")} left out`);
  const list = el("dl", { class: "terms" }, rows);
  return count > 0 && el("details", { class: "left-out", open: count <= 12 }, summary, list);
}
