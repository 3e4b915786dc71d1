// The reader's own texts, on the front of the Read page.

/** @import { Language } from "../platform/types.js" */
/** @import { TextNote } from "./own-texts.js" */
import { isNoteSaved, onNotesChanged, unreadNotes } from "../deck/notebook.js";
import { counted, el, fill, joined } from "../platform/dom.js";
import { dateOf, isMoment } from "../platform/keeping.js";
import { writeLink } from "../platform/link.js";
import { button } from "./jobs.js";
import { deleteText, textsOf, titleFrom, warnIfUnsaved } from "./own-texts.js";

/**
 * @param {Language} language
 * @param {AbortSignal} signal
 */
export function ownShelf(language, signal) {
  const list = el("div");
  const href = writeLink({ language, extra: { edit: "new" } });
  const paste = el("a", { class: "button", href }, "Paste a text");
  const redraw = () => {
    draw();
    warnIfUnsaved();
    paste.focus({ preventScroll: true });
  };

  /** @type {(note: TextNote, at: number, all: TextNote[]) => HTMLElement} */
  const row = (note, _, all) => {
    const { title, verse, body } = note.text;
    const twins = all.filter((other) => originOf(other) === originOf(note));
    const time = () => new Date(note.time).toLocaleTimeString("en-GB");
    const facts = [
      verse ? "verse" : "prose",
      isMoment(note.time) && dateOf(note.time) + (twins.length > 1 ? `, ${time()}` : ""),
      twins.length > 1 && `“${titleFrom(body)}”`,
      twins[0] !== note && "another version, edited elsewhere",
      !isNoteSaved(note) && "not saved",
    ];
    const remove = () => {
      redrawAfter(() => deleteText(note, () => (signal.aborted ? open(note) : redraw())));
    };
    return el(
      "li",
      {},
      el("a", { href: writeLink({ language, extra: { own: note.id } }) }, title),
      el("span", { class: "aside" }, joined(facts, " · ")),
      button(["Delete", el("span", { class: "unseen" }, ` ${title}`)], remove, "quiet"),
    );
  };
  const open = (/** @type {TextNote} */ { id }) =>
    location.assign(writeLink({ language, extra: { own: id } }));
  const redrawAfter = (/** @type {() => void} */ change) => {
    change();
    redraw();
  };

  function draw() {
    const [texts, unread] = [textsOf(language.code).reverse(), unreadNotes()];
    const removeUnread = () => redrawAfter(() => unread.forEach(({ remove }) => remove()));
    const count = counted(unread.length, "text or correction", "texts or corrections");
    fill(
      list,
      texts.length > 0
        ? el("ul", { class: "contents" }, texts.map(row))
        : el("p", { class: "aside" }, "Any passage can be glossed, and is kept in this browser."),
      unread.length > 0 &&
        el(
          "p",
          { class: "notice" },
          el("span", {}, `${count} cannot be read, and is left as it is: it ${unread[0].fault}.`),
          button("Delete what cannot be read", removeUnread),
        ),
    );
  }

  onNotesChanged(draw, signal);
  draw();
  const heading = el("h2", {}, "Your own texts");
  return el(
    "section",
    { class: "shelf own-shelf" },
    heading,
    list,
    el("p", { class: "row" }, paste),
  );
}

/** @param {TextNote} note The id of its first version. */
function originOf({ id, replaces }) {
  return replaces[0] ?? id;
}
