// The Read page: `read.html#v=1&lang=ang&text=…&line=…`, and without a text the library.

/** @import { Language } from "../platform/types.js" */
/** @import { View } from "../read/records.js" */
import { byId, fill } from "../platform/dom.js";
import { MAX_LIST_LINK, readLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { preferredLanguage } from "../platform/preferences.js";
import { front } from "../read/front.js";
import { loadText } from "../read/library.js";
import { Reader } from "../read/reader.js";

const place = byId("view", HTMLElement);

/** @type {View | undefined} */
let shown;
let latest = 0;

/**
 * @param {Language} language
 * @param {Record<string, string>} keys
 * @returns {Promise<View>}
 */
async function viewOf(language, keys) {
  if (keys.text) {
    const reader = new Reader(await loadText(language.code, keys.text), language);
    return reader;
  }
  return frontOf(language);
}

/** @param {Language} language */
function frontOf(language) {
  return front(language, null);
}

async function followLink() {
  const turn = ++latest;
  dismiss("link");
  let language = preferredLanguage();
  try {
    const link = readLink(location.hash, MAX_LIST_LINK);
    language = link?.language ?? language;
    show(await viewOf(language, link?.extra ?? {}), turn);
  } catch (error) {
    show(await frontOf(language), turn);
    if (turn === latest) notify("link", messageOf(error));
  }
}

/**
 * @param {View} view
 * @param {number} turn
 */
function show(view, turn) {
  if (turn !== latest) return;
  shown?.leave?.();
  shown = view;
  document.title = [view.title, "Read", "Wordtafl"].filter(Boolean).join(" · ");
  fill(place, view.element);
  scrollTo(0, 0);
  view.arrive?.();
}

addEventListener("hashchange", followLink);
followLink();
