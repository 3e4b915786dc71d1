// The Read page: `read.html#v=1&lang=ang&text=…&line=…`, and without a text the library.

/** @import { Language } from "../platform/types.js" */
/** @import { View } from "../read/records.js" */
import { notLoaded } from "../platform/data.js";
import { byId, el, fill } from "../platform/dom.js";
import { MAX_LIST_LINK, readLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { preferredLanguage } from "../platform/preferences.js";
import { front } from "../read/front.js";
import { namesAText, textView } from "../study/opening.js";
import { ownShelf } from "../study/shelf.js";

/** A view that comes sooner takes the place of the last without a flicker between them. */
const PATIENCE_MS = 250;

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
  const classList = async () =>
    (await import("../class/set-up.js").catch(notLoaded)).savedSetUp(language).list;
  return namesAText(keys) ? textView(language, keys, classList) : frontOf(language);
}

/** @param {Language} language */
function frontOf(language) {
  return front(language, ownShelf(language));
}

async function followLink() {
  const turn = ++latest;
  const isFirst = !shown;
  shown?.leave?.();
  dismiss("link");
  const waiting = setTimeout(() => {
    if (turn === latest) fill(place, el("p", { class: "aside", role: "status" }, "Opening…"));
  }, PATIENCE_MS);
  const { view, keys, fault } = await linkedView();
  clearTimeout(waiting);
  if (turn !== latest) return;
  shown = view;
  document.title = [view.title, "Read", "Wordtafl"].filter(Boolean).join(" · ");
  fill(place, view.element);
  scrollTo(0, 0);
  if (!isFirst) view.element.querySelector("h1")?.focus({ preventScroll: true });
  view.arrive?.(keys);
  if (fault) notify("link", fault);
}

/** What the address asks for, or else the front, with the reason. */
async function linkedView() {
  let language = preferredLanguage();
  try {
    const link = readLink(location.hash, MAX_LIST_LINK);
    language = link?.language ?? language;
    return { view: await viewOf(language, link?.extra ?? {}), keys: link?.extra };
  } catch (error) {
    return { view: await frontOf(language), fault: messageOf(error) };
  }
}

history.scrollRestoration = "manual";
addEventListener("hashchange", followLink);
followLink();
