import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { ang, runic } from "./page.js";
import { setUpFrom, setUpLink } from "../../web/js/class/set-up.js";
import { facesOf } from "../../web/js/platform/folding.js";
import { readLink, writeLink } from "../../web/js/platform/link.js";
import { linkOf, roundOfLink } from "../../web/js/play/round.js";

const BOARD = "#v=1&lang=ang&board=stanstanstanstan";
const SEEDED = { seed: 1 };

test("a page without a fragment has no link", () => {
  assert.equal(readLink(""), null);
  assert.equal(readLink("#"), null);
});

test("the rules of every language are told apart from other keys", () => {
  const link = readLink(`${BOARD}&mode=ws&tiles=5-dl&yr=loose&time=60&utm=x`);
  assert.deepEqual(link.rules, { mode: "ws", tiles: "5-dl", yr: "loose" });
  assert.deepEqual(link.extra, { time: "60", utm: "x" });
});

test("ampersands that a mail program escaped still part the keys", () => {
  assert.deepEqual(readLink(BOARD.replaceAll("&", "&amp;")), readLink(BOARD));
});

test("a link reads back as it was written, whatever its text", () => {
  const text = fc.string({ unit: "grapheme" });
  const property = fc.property(text, text, (q, mode) => {
    const link = { language: runic, board: "ᚠ[þu].", rules: { mode }, extra: { q } };
    assert.deepEqual(readLink(writeLink(link)), link);
  });
  fc.assert(property, SEEDED);
});

for (const [link, cause] of [
  ["#v=2&lang=ang", /newer version/],
  ["#lang=ang", /damaged: it should start with v=1/],
  ["#v=0&lang=ang", /damaged: it should start with v=1/],
  ["#v=1&lang=", /language should be .*ang or .*runic/],
  ["#v=1&lang=ang&board=stan%C3", /cut off or garbled/],
  [`${BOARD}&q=`.padEnd(8002, "a"), /longer than 8000/],
]) {
  test(`a bad link is refused: ${cause.source}`, () => assert.throws(() => readLink(link), cause));
}

const timeOnEachPage = (key) => [
  roundOfLink(readLink(BOARD + key)).clock.limit,
  setUpFrom(readLink(BOARD + key)).time,
];

test("Play and Class read a time alike, and each has its own default", () => {
  assert.deepEqual(timeOnEachPage("&time=45"), [45, 45]);
  assert.deepEqual(timeOnEachPage("&time=45.0"), [45, 45]);
  assert.deepEqual(timeOnEachPage("&time=untimed"), [null, null]);
  assert.deepEqual(timeOnEachPage(""), [90, 180]);
});

test("Play and Class refuse a time alike", () => {
  for (const time of ["", "0", "-5", "1.5", "soon", "86401"]) {
    for (const read of [roundOfLink, setUpFrom]) {
      assert.throws(() => read(readLink(`${BOARD}&time=${time}`)), /time should be untimed, or/);
    }
  }
});

test("a class may take a day over a round, and a lone player two hours", () => {
  assert.equal(setUpFrom(readLink(`${BOARD}&time=86400`)).time, 86_400);
  assert.deepEqual(timeOnEachPage("&time=7200"), [7200, 7200]);
  assert.throws(() => roundOfLink(readLink(`${BOARD}&time=7201`)), /from 1 to 7200 seconds/);
});

test("a round's link leaves out the defaults and sorts its rules", () => {
  const tidied = (keys) => linkOf(roundOfLink(readLink(BOARD + keys)));
  assert.equal(tidied("&time=90&level=all"), BOARD);
  assert.equal(
    tidied("&level=core&time=untimed&scoring=length&mode=ws"),
    `${BOARD}&mode=ws&scoring=length&time=untimed&level=core`,
  );
});

test("a class's set-up reads back from its link", () => {
  const setUp = { language: ang, rules: { mode: "ws" }, time: null, side: 5, players: 24 };
  Object.assign(setUp, { teams: ["Wulfas", "Hræfnas & co"], cancel: false, bonus: 0, list: "eN" });
  assert.deepEqual(setUpFrom(readLink(setUpLink(setUp))), setUp);
});

test("a linked board shows without the engine, unless something is wrong with it", () => {
  assert.equal(
    facesOf("STĀN/ðǣt[ea]/bēon/.i..", ang).join(" "),
    "s t a n þ æ t ea b e o n . i . .",
  );
  for (const board of ["stanstans", "stanstanstanstaq", "stanstanstansta[", "stanstanstansta[.]"]) {
    assert.equal(facesOf(board, ang), null);
  }
});
