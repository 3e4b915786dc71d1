// The front of the Read page: where to begin, what was opened before, and the library's shelves.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, CatalogueEntry } from "../platform/types.js" */
/** @import { Bookmark, View } from "./records.js" */
import { languagePicker } from "../platform/controls.js";
import { el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { messageOf } from "../platform/notices.js";
import { preferLanguage } from "../platform/preferences.js";
import { textLink } from "./addresses.js";
import { bookmarksIn } from "./bookmarks.js";
import { loadCatalogue, savedTexts } from "./library.js";
import { ReturnPoint } from "./return-point.js";
import { Search } from "./search.js";
import { shelfOf } from "./shelves.js";

/** Whether the front is being drawn anew for its own picker, which then keeps the focus. */
let wasPicked = false;

/**
 * @param {Language} language
 * @param {Child} own The learner's own texts.
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function front(language, own, signal) {
  const [{ shelves, whole, fault }, isSaved] = await Promise.all([
    loadCatalogue(language.code).then(
      (catalogue) => ({ ...catalogue, fault: "" }),
      (error) => ({ shelves: [], whole: true, fault: messageOf(error) }),
    ),
    savedTexts(),
  ]);
  const bookmarks = bookmarksIn(language.code);
  const easiest = shelves.find(({ searched }) => !searched)?.texts[0];
  const contents = el(
    "div",
    {},
    easiest && bookmarks.length === 0 && firstStep(easiest, language),
    bookmarks.length > 0 && openedBefore(bookmarks, language),
    own,
    fault && el("p", { class: "notice" }, fault),
    shelves.map((shelf) => shelfOf(shelf, language, isSaved)),
    !whole && restOfTheLibrary(),
  );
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
  const place = new ReturnPoint(`front ${language.code}`, signal);
  const folds = [...contents.querySelectorAll("details")];
  return {
    title: "",
    element,
    async arrive({ q = "" } = {}) {
      if (wasPicked) picker.querySelector("input:checked")?.closest("input")?.focus();
      wasPicked = false;
      const stood = place.recalled();
      folds.forEach((fold, at) => (fold.open = stood?.unfolded[at] ?? fold.open));
      await search.lookFor(q);
      if (signal.aborted) return;
      if (stood) scrollTo(0, stood.scroll);
      place.watch(() => ({ scroll: scrollY, unfolded: folds.map(({ open }) => open) }));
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
  const entry = (/** @type {Bookmark} */ { id, title, line }) =>
    el(
      "li",
      {},
      el("a", { href: textLink(language, id, line) }, title),
      line > 0 && el("span", { class: "aside" }, `Go on from ${line}`),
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
