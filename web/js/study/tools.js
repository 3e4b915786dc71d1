// What can be done with a text: the bar above it, and the buttons in a word's panel.

/** @import { Reader } from "../read/reader.js" */
/** @import { Spot } from "../read/records.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { askDeck } from "../deck/deck.js";
import { onNotesChanged } from "../deck/notebook.js";
import { notLoaded } from "../platform/data.js";
import { counted, el, fill } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { messageOf, notify } from "../platform/notices.js";
import { setAddress } from "../platform/steps.js";
import { addressWith } from "../read/addresses.js";
import { button } from "./jobs.js";
import { keepOffer } from "./keeping.js";
import { lineChooser } from "./line-chooser.js";
import { deleteText, textNamed, warnIfUnsaved } from "./own-texts.js";

const learning = () => import("./learning.js").catch(notLoaded);
const correcting = () => import("./correcting.js").catch(notLoaded);
const listing = () => import("./corrections-list.js").catch(notLoaded);
const sharing = () => import("./sharing.js").catch(notLoaded);

/**
 * @param {Reader} reader
 * @param {StudiedText} text
 */
export function equip(reader, text) {
  const lang = text.language.code;
  const [offer, upkeep] = [el("div"), el("div", { class: "upkeep" })];
  /** @param {() => unknown} job It waits for any corrections that are still being applied. */
  const afterAmending = (job) => () => amending.then(job);
  const view = (/** @type {string} */ name) => () => location.assign(text.address({ view: name }));
  const actions = el(
    "div",
    { class: "row actions", role: "group", "aria-label": "Study these lines" },
    button(
      "Learn words",
      afterAmending(async () => (await learning()).learn(text)),
    ),
    button(
      ["Play", el("span", { class: "unseen" }, " a board")],
      afterAmending(async () => (await learning()).play(text)),
    ),
    button("Fill gaps", view("gaps")),
    button("Handout", view("handout")),
    button(
      "Share",
      afterAmending(async () => (await sharing()).share(text)),
    ),
  );

  function readdress() {
    const keys = { paste: "", shared: "", lines: "", ...text.source.keys, ...text.lineKeys };
    if (!reader.signal.aborted) setAddress(addressWith(keys), history.state);
  }

  function draw() {
    const { note, offered } = text.source;
    const [count, lost] = [text.corrections.length, text.unplaced.length];
    const waiting = count === 0 && text.isStale;
    const label = `${counted(count, "correction")}${lost ? `, ${lost} not applied` : ""}`;
    fill(offer, offered && keepOffer(text, () => reader.element.querySelector("h1")?.focus()));
    fill(
      upkeep,
      waiting && el("span", { role: "status" }, "Your corrections will show in a moment."),
      count > 0 && button(label, async () => (await listing()).listCorrections(text), "quiet"),
      note &&
        el("a", { href: writeLink({ language: text.language, extra: { edit: note.id } }) }, "Edit"),
      note && button("Delete", () => remove(text), "quiet"),
    );
  }

  function mark() {
    reader.lines.markWords("corrected", (_, spot) => text.amended.has(text.placeOf(spot)));
  }

  text.onChange = () => {
    if (reader.text.passage !== text.passage) reader.update(text.passage);
    mark();
    draw();
    readdress();
    warnIfUnsaved();
  };
  reader.wordTools = (spot) => wordTools(text, reader, spot, afterAmending);
  reader.addWord = (lemma, spot) =>
    askDeck("exercises.star", lang, {
      excerpt: { ...text.excerpt, first: spot.line, last: spot.line },
      lemma,
      at: text.placeOf(spot),
    });
  const amend = () => text.amend().catch((error) => notify("study", messageOf(error)));
  const amending = text.corrections.length ? Promise.resolve() : amend();
  onNotesChanged(() => {
    tellOfOtherTab(text);
    if (!text.isLoose && text.isStale) amend();
  }, reader.signal);
  fill(reader.notes, offer, upkeep);
  fill(reader.tools, lineChooser(text, reader, readdress), actions);
  mark();
  draw();
}

/**
 * @param {StudiedText} text
 * @param {Reader} reader
 * @param {Spot} spot
 * @param {(job: () => unknown) => () => unknown} afterAmending
 */
function wordTools(text, reader, spot, afterAmending) {
  const amendment = text.amended.get(text.placeOf(spot));
  const note = amendment && text.notes[amendment.by];
  const refocus = () => reader.lines.tokenAt(spot)?.focus({ preventScroll: true });
  const correct = async () => (await correcting()).correctWord(text, spot, refocus);
  const undo = async () => {
    if (note) await (await listing()).withdraw(text, note);
    refocus();
  };
  return [
    button("Correct", afterAmending(correct), "quiet"),
    amendment && el("b", { class: "badge" }, note ? "Corrected by you" : "Corrected by the sender"),
    note && button("Undo the correction", undo, "quiet"),
  ];
}

/** @param {StudiedText} text */
function remove(text) {
  const [{ note }, address] = [text.source, text.address()];
  if (note) deleteText(note, () => location.assign(address));
  location.replace(writeLink({ language: text.language }));
}

/** @param {StudiedText} text */
function tellOfOtherTab({ source: { note }, language }) {
  const now = note && textNamed(language.code, note.id);
  if (!note || now?.id === note.id) return;
  if (!now) return notify("link", "Another tab has deleted this text.");
  const run = () => location.replace(writeLink({ language, extra: { own: now.id } }));
  notify("link", "Another tab has edited this text.", { label: "Show the new version", run });
}
