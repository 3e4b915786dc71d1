// The Read page: `read.html#v=1&lang=ang&text=…&line=…`, and without a text the library.

/** @import { Language } from "../platform/types.js" */
/** @import { View } from "../read/records.js" */
import { notLoaded } from "../platform/data.js";
import { byId, el, fill } from "../platform/dom.js";
import { onFailure } from "../platform/engine.js";
import { MAX_LIST_LINK, readLink, writeLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { preferredLanguage } from "../platform/preferences.js";
import { addressWith } from "../read/addresses.js";
import { front } from "../read/front.js";
import { languageOfSignum } from "../read/library.js";
import { namesAText, textView } from "../study/opening.js";
import { ownShelf } from "../study/shelf.js";

/** A view that comes sooner takes the place of the last without a flicker between them. */
const PATIENCE_MS = 250;

const place = byId("view", HTMLElement);

/** @type {AbortController | undefined} That of the view which is on show or on its way. */
let visit;

/**
 * @param {Language} language
 * @param {Record<string, string>} keys
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
async function viewOf(language, keys, signal) {
  if (!namesAText(keys)) return front(language, ownShelf(language, signal), signal);
  const classList = async () =>
    (await import("../class/set-up.js").catch(notLoaded)).savedSetUp(language).list;
  try {
    return await textView(language, keys, classList, signal);
  } catch (error) {
    const own = await languageOfSignum(keys.text ?? "", language);
    if (own && own !== language && !signal.aborted) {
      location.replace(addressWith({ lang: own.code }));
    }
    throw error;
  }
}

async function followLink() {
  const isFirst = !visit;
  visit?.abort();
  const { signal } = (visit = new AbortController());
  dismiss("link");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const waiting = setTimeout(() => signal.aborted || fill(place, interim(signal)), PATIENCE_MS);
  const { view, keys, fault } = await linkedView(signal);
  clearTimeout(waiting);
  if (signal.aborted) return;
  document.title = [view.title, "Read", "Wordtafl"].filter(Boolean).join(" · ");
  fill(place, view.element);
  scrollTo(0, 0);
  if (!isFirst) view.element.querySelector("h1")?.focus({ preventScroll: true });
  view.arrive?.(keys);
  if (fault) notify("link", fault);
}

/** @param {AbortSignal} signal */
function interim(signal) {
  const status = el("p", { class: "aside", role: "status" }, "Opening…");
  onFailure(() => fill(status, "This opens once Retry has started the word engine."), signal);
  const library = el("a", { href: writeLink({ language: preferredLanguage() }) }, "Library");
  const heading = el("h1", { class: "unseen" }, "Opening");
  return [el("p", { class: "running-head" }, library), heading, status];
}

/**
 * What the address asks for, or else the front, with the reason.
 * @param {AbortSignal} signal
 */
async function linkedView(signal) {
  let language = preferredLanguage();
  try {
    const link = readLink(location.hash, MAX_LIST_LINK);
    language = link?.language ?? language;
    return { view: await viewOf(language, link?.extra ?? {}, signal), keys: link?.extra };
  } catch (error) {
    return { view: await viewOf(language, {}, signal), fault: messageOf(error) };
  }
}

history.scrollRestoration = "manual";
addEventListener("hashchange", followLink);
followLink();
