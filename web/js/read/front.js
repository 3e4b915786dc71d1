// The front of the Read page: where to begin, what was opened before, and the library's shelves.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, CatalogueEntry } from "../platform/types.js" */
/** @import { Bookmark, View } from "./records.js" */
import { languagePicker } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { messageOf } from "../platform/notices.js";
import { preferLanguage } from "../platform/preferences.js";
import { textLink } from "./addresses.js";
import { bookmarksIn } from "./bookmarks.js";
import { loadCatalogue, savedTexts } from "./library.js";
import { ReturnPoint } from "./return-point.js";
import { Search } from "./search.js";
import { shelfOf } from "./shelves.js";

/** How long the rest waits for the shelves, which would move it as they came. */
const PATIENCE_MS = 1000;

/** Whether the front is being drawn anew for its own picker, which then keeps the focus. */
let wasPicked = false;

/**
 * @param {Language} language
 * @param {Child} own The learner's own texts.
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function front(language, own, signal) {
  const isSaved = await savedTexts();
  const bookmarks = bookmarksIn(language.code);
  const start = el("div", {}, bookmarks.length > 0 && openedBefore(bookmarks, language));
  const library = el("div", {}, el("p", { class: "aside" }, "Loading the list of texts…"));
  const shelved = loadCatalogue(language.code).then(
    ({ shelves, whole }) => {
      const easiest = shelves.find(({ searched }) => !searched)?.texts[0];
      if (easiest && bookmarks.length === 0) fill(start, firstStep(easiest, language));
      const listed = shelves.map((shelf) => shelfOf(shelf, language, isSaved));
      fill(library, listed, !whole && restOfTheLibrary());
    },
    (error) => fill(library, el("p", { class: "notice" }, messageOf(error))),
  );
  await Promise.race([shelved, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const contents = el("div", {}, start, own, library);
  const search = new Search(language, isSaved, contents, signal);
  const picker = languagePicker(language, (chosen) => {
    preferLanguage(chosen);
    wasPicked = true;
    location.hash = writeLink({ language: chosen, extra: search.query ? { q: search.query } : {} });
  });
  const element = el(
    "div",
    { class: "prose front" },
    el("h1", { tabindex: "-1" }, "Read"),
    el("p", { class: "lead" }, "Real texts and runestones, with every word explained."),
    picker,
    search.element,
    contents,
  );

  /** @type {ReturnPoint<{ scroll: number, unfolded: boolean[] }>} */
  const returnPoint = new ReturnPoint(`front ${language.code}`, signal);
  return {
    title: "",
    element,
    async arrive({ q = "" } = {}) {
      if (wasPicked) picker.querySelector("input:checked")?.closest("input")?.focus();
      wasPicked = false;
      await Promise.all([search.lookFor(q), shelved]);
      if (signal.aborted) return;
      const [stood, folds] = [returnPoint.recalled(), [...contents.querySelectorAll("details")]];
      folds.forEach((fold, at) => (fold.open = stood?.unfolded[at] ?? fold.open));
      if (stood) scrollTo(0, stood.scroll);
      returnPoint.watch(() => ({ scroll: scrollY, unfolded: folds.map(({ open }) => open) }));
    },
  };
}

/**
 * @param {CatalogueEntry} easiest
 * @param {Language} language
 */
function firstStep({ id, title }, language) {
  const { primer } = language;
  return el(
    "section",
    { class: "first-step" },
    el("h2", {}, "Start here"),
    el("p", {}, "Begin with the easiest text. Tap any word for its meaning and its grammar."),
    el(
      "p",
      { class: "row" },
      el("a", { class: "button primary", href: textLink(language, id) }, `Read “${title}”`),
      primer && el("a", { href: primer.page }, primer.label),
    ),
  );
}

/**
 * @param {Bookmark[]} bookmarks
 * @param {Language} language
 */
function openedBefore(bookmarks, language) {
  const entry = (/** @type {Bookmark} */ { id, title, line, unit }) =>
    el(
      "li",
      {},
      el("a", { href: textLink(language, id, line) }, title),
      line > 0 && el("span", { class: "aside" }, `Go on from ${unit} ${line}`),
    );
  return el(
    "section",
    { class: "shelf" },
    el("h2", {}, "Opened before"),
    el("ul", { class: "contents" }, bookmarks.map(entry)),
  );
}

function restOfTheLibrary() {
  return el(
    "section",
    { class: "shelf" },
    el("h2", {}, "The rest of the library"),
    el(
      "p",
      {},
      "This site was built without the corpora, so it has only Wordtafl’s own readings. ",
      "Whoever runs it gets the rest with ",
      el("code", {}, "make library"),
      ".",
    ),
  );
}
