import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { ang, window } from "./page.js";
import * as notebook from "../../web/js/deck/notebook.js";
import { revise, undoRevision } from "../../web/js/deck/revisions.js";
import { correctionsOf, deleteText, keepText, textsOf } from "../../web/js/study/own-texts.js";
import { sentenceView } from "../../web/js/words/sentence.js";

const { addNotes, areNotesSaved, deleteNotes, notesOf, subjectOf, writeNote } = notebook;
const SAMPLE = new URL("../reading/samples/notes-v1.json", import.meta.url);
const [story, gloss] = JSON.parse(readFileSync(SAMPLE, "utf8"));

globalThis.navigator ??= window.navigator;

/** The longest record that storage takes. */
let room = Infinity;
globalThis.localStorage = Object.create({
  getItem: (key) => localStorage[key] ?? null,
  removeItem: (key) => delete localStorage[key],
  setItem(key, text) {
    if (text.length > room) throw new RangeError("The quota is exceeded.");
    localStorage[key] = text;
  },
});

const stored = () =>
  Object.keys(localStorage)
    .flatMap((key) => key.split("notebook.").slice(1))
    .sort();
const ids = (notes) => notes.map(({ id }) => id).sort();
const long = { ...story.text, body: "Hie sungon. ".repeat(200) };

function edit(text, earlier = story, replaced = [gloss]) {
  const version = writeNote("ang", { text }, [earlier]);
  const contents = { about: subjectOf(version), correction: gloss.correction };
  return [version, writeNote("ang", contents, replaced)];
}

beforeEach(() => {
  room = Infinity;
  deleteNotes(notesOf("ang"), { withEarlier: true });
  addNotes([story, gloss]);
});

test("an edit that storage refuses leaves the stored text its corrections, and waits", () => {
  room = 1000;
  const edited = edit(long);
  assert.deepEqual([stored(), areNotesSaved()], [["c1", "t2"], false]);
  assert.deepEqual(ids(notesOf("ang")), ids(edited));
  room = Infinity;
  const shorter = edit(story.text, edited[0], [edited[1]]);
  assert.deepEqual([stored(), areNotesSaved()], [ids(shorter), true]);
});

test("a restored correction waits for its text, though it is the older", () => {
  room = 1000;
  const version = { ...story, id: "t3", replaces: ["t1", "t2"], text: long };
  addNotes([{ ...gloss, id: "c2", replaces: ["c1"], about: "own:t3" }, version]);
  assert.deepEqual(stored(), ["c1", "t2"]);
});

test("each version has its own corrections, and those made elsewhere to an earlier one", () => {
  const [[here, mine], [there, theirs]] = [edit(story.text), edit(long)];
  addNotes([{ ...gloss, id: "late" }]);
  assert.deepEqual(ids(correctionsOf("ang", here)), ["late", mine.id].sort());
  deleteText(here, () => {});
  assert.deepEqual(stored(), ["late", there.id, theirs.id].sort());
  document.querySelector("#notices button").click();
  assert.deepEqual(ids(correctionsOf("ang", here)), ["late", mine.id].sort());
});

test("undoing a restore leaves a text that has been corrected since", () => {
  const restored = ["a", "b"].flatMap((id) => [
    { ...story, id, replaces: [] },
    { ...gloss, id: `${id}1`, about: `own:${id}` },
  ]);
  revise({ file: "backup.json", notes: restored });
  addNotes([{ ...gloss, id: "a2", about: "own:a" }]);
  assert.deepEqual(ids(undoRevision().notes), ["b", "b1"]);
  assert.deepEqual(stored(), ["a", "a1", "a2", "c1", "t2"]);
});

test("a text lasts for the page without storage or a database, unless it is called off", async () => {
  room = 0;
  const passage = { verse: false, lines: [], meanings: [] };
  await assert.rejects(keepText("ang", long, passage, { signal: AbortSignal.abort() }));
  const note = await keepText("ang", long, passage);
  assert.deepEqual(ids(textsOf("ang")), [note.id, "t2"].sort());
  assert.ok(!window.dispatchEvent(new window.Event("beforeunload", { cancelable: true })));
});

test("a view that is left hears no more of other tabs", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [view, listener] = [new window.AbortController(), mock.fn()];
  notebook.onNotesChanged(listener, view.signal);
  for (const leave of [() => {}, () => view.abort()]) {
    window.dispatchEvent(new window.StorageEvent("storage", { key: "wordtafl.notebook.x" }));
    leave();
    mock.timers.tick(1000);
  }
  assert.equal(listener.mock.callCount(), 1);
});

test("a clue gives away neither its own answer nor another's, and keeps to its line", () => {
  const pieces = ["Se cyning com / oft ", "þeah", " þe he wæs / eald."];
  const sentence = { time: 0, pieces, source: "Oft, 2", sense: "þēah þe: although" };
  const clue = sentenceView(sentence, ang, { blank: true, hidden: ["oft"], verse: "own line" });
  assert.equal(clue.textContent, "… blank þe he wæs Here ‘… þe: although’. …, 2");
});
