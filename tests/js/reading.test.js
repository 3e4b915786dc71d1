import { ang } from "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { bookmarksIn, setBookmark } from "../../web/js/read/bookmarks.js";
import { divide } from "../../web/js/read/dividing.js";
import { meaningHere } from "../../web/js/read/explaining.js";
import { find } from "../../web/js/read/finding.js";
import { countKnown, shareKnown } from "../../web/js/read/knowledge.js";
import { inflectionTables } from "../../web/js/words/inflection.js";

const shelf = (title, searched, ...texts) => ({
  title,
  searched,
  texts: texts.map(([id, title, also]) => ({ id, title, also })),
});
const SHELVES = [
  shelf("Ælfric’s homilies", false, ["ch1", "Of Creation"]),
  shelf("Poems", false, ["hymn", "Cædmon’s Hymn"]),
  shelf(
    "Inscriptions",
    true,
    ["Sö 1", "Sö 1, Kroken"],
    ["Sö 17", "Sö 17, Thurso"],
    ["Sö 179", "Sö 179, Gripsholm"],
    ["Ög 136", "Ög 136, Röks kyrkogård"],
    ["Öl 1", "Öl 1, Karlevi", "DR 411, Vickleby"],
    ["U Fv1976;107", "U Fv1976;107, Uppsala"],
  ),
];
const found = (query) => find(query, SHELVES).map(({ listing }) => listing.id);

test("a stone is found by its signum or its place, however that is typed", () => {
  const signa = ["Sö 179", "so179", "SÖ-0179", "soe 179", "So\u0308 179", " sö\u00a0179. "];
  for (const query of [...signa, "gripsholm", "The Gripsholm runestone", "Gripsholmsstenen"]) {
    assert.deepEqual(found(query), ["Sö 179"], query);
  }
  for (const query of ["dr411", "vickleby"]) assert.deepEqual(found(query), ["Öl 1"]);
  assert.deepEqual(found("ufv1976 107"), ["U Fv1976;107"]);
});

test("a whole signum leads those that begin so, and a word's start hides its insides", () => {
  assert.deepEqual(found("sö 17"), ["Sö 17", "Sö 179"]);
  assert.deepEqual(found("rök"), ["Ög 136"]);
  assert.deepEqual(found("holm"), ["Sö 179"]);
  assert.deepEqual(found("?!"), []);
});

test("a text is found without its special letters, and by its shelf", () => {
  for (const query of ["caedmon", "Cadmon's hymn"]) assert.deepEqual(found(query), ["hymn"]);
  assert.deepEqual(found("aelfric creation"), ["ch1"]);
});

test("a title with a number leads to that line, but a signum that no stone has does not", () => {
  const [{ listing, line }] = find("Caedmon 5", SHELVES);
  assert.deepEqual([listing.id, line], ["hymn", 5]);
  assert.deepEqual(found("Sö 180"), []);
});

test("opening a text again keeps the line that was reached", () => {
  const text = { lang: "ang", id: "hymn", title: "Hymn", unit: "line" };
  setBookmark(text, 7);
  setBookmark({ ...text, id: "ch1" });
  setBookmark(text);
  assert.deepEqual(
    bookmarksIn("ang").map(({ id, line }) => `${id} ${line}`),
    ["hymn 7", "ch1 0"],
  );
});

test("the parts of a text have every line once, and none is long", () => {
  const line = fc.tuple(fc.nat(90), fc.boolean(), fc.boolean());
  const check = (drawn) => {
    const lines = drawn.map(([length, opens, opens_paragraph], at) => ({
      number: at + 1,
      words: Array(length).fill({ opens }),
      opens_paragraph,
    }));
    const parts = divide({ lines }, []).map(({ start, end }) => lines.slice(start, end));
    assert.deepEqual(parts.flat(), lines);
    for (const part of parts) assert.ok(part.flatMap(({ words }) => words).length <= 2500);
  };
  fc.assert(fc.property(fc.array(line, { maxLength: 300, size: "max" }), check), { seed: 1 });
});

test("the share known leaves out names, and is never rounded to all or to none", () => {
  const meanings = [
    { kind: "word", lemma: "known" },
    { kind: "word", lemma: "learning" },
    { kind: "name", lemma: "" },
  ];
  const share = (...counts) => {
    const words = counts.flatMap((count, at) => Array(count).fill({ meanings: [at] }));
    const knowledge = { words: { known: true, learning: false }, forms: {} };
    return shareKnown(countKnown({ lines: [{ words }], meanings }, knowledge));
  };
  assert.match(share(1, 3, 9), /25% .* 1 of 4/);
  assert.match(share(999, 1), /99%/);
  assert.match(share(1, 999), /under 1%/);
  assert.match(share(0, 0, 2), /no words/);
});

test("a parse that says less or more than a table still lights its cells", () => {
  const tables = [
    { caption: "", columns: ["masc", "fem"], rows: [["gen pl", "a", "b"]] },
    { caption: "", columns: [""], rows: [["past part", "c"]] },
  ];
  const lit = (parse) =>
    inflectionTables(tables, [parse], { terms: {} }).flatMap((table) =>
      [...table.querySelectorAll("mark")].map((mark) => mark.textContent),
    );
  assert.deepEqual(lit("fem gen pl"), ["b"]);
  assert.deepEqual(lit("gen pl"), ["a", "b"]);
  assert.deepEqual(lit("past part strong masc nom pl"), ["c"]);
  assert.deepEqual(lit(""), []);
});

test("a cell with several spellings lights the one that was read, or else the leading one", () => {
  const tables = [{ caption: "", columns: [""], rows: [["3 sg", "bītt, bīdeþ"]] }];
  const lit = (read) => inflectionTables(tables, ["3 sg"], ang, read)[0].querySelector("mark");
  assert.equal(lit("bideð").textContent, "bīdeþ");
  assert.equal(lit("byt").textContent, "bītt");
});

test("the panel marks a guess, shows a compound's parts, and says what is no word", () => {
  const said = (meaning, word = {}) => {
    const words = [{ text: "x", here: "", parse: "", meanings: [0], ...word }];
    const meanings = [{ headword: "", pos: "", gloss: "", parts: [], ...meaning }];
    const parts = meaningHere(
      { passage: { lines: [{ words }], meanings } },
      { line: 0, word: 0 },
      ang,
    );
    return parts.map((part) => part?.textContent ?? "").join(" ");
  };
  const parts = [
    { headword: "sǣ", gloss: "sea" },
    { headword: "hund", gloss: "dog" },
  ];
  const guess = said({ kind: "word", pos: "noun", guessed: true, parts }, { parse: "dat pl" });
  assert.match(guess, /noun, dative plural.*sǣ ‘sea’ \+ hund ‘dog’.*A guess/);
  assert.doesNotMatch(guess, /No gloss/);
  const joined = { kind: "word", headword: "sǣ + hund", gloss: "sea + dog", parts };
  assert.equal(said(joined, { here: "seal" }).match(/dog/g).length, 1);
  assert.equal(said({ kind: "foreign", gloss: "Latin" }).match(/Latin/g).length, 1);
  assert.match(
    said({ kind: "word", pos: "noun", genders: ["masc", "neut"] }),
    /masculine or neuter noun/,
  );
  const glossed = { kind: "word", headword: "hund", gloss: "dog" };
  assert.match(said(glossed, { here: "cur" }), /cur.*hund ‘dog’/);
  const kinds = { name: /a name/, foreign: /Latin/, number: /a number/, unknown: /Not recognised/ };
  for (const [kind, words] of Object.entries(kinds)) assert.match(said({ kind }), words);
});
