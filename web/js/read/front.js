// The front of the Read page.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language } from "../platform/types.js" */
/** @import { View } from "./records.js" */
import { el } from "../platform/dom.js";

/**
 * @param {Language} language
 * @param {Child} own The learner's own texts.
 * @returns {Promise<View>}
 */
export async function front(language, own) {
  return { title: "", element: el("div", {}, el("h1", {}, "Read"), own) };
}
