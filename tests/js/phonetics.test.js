import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { soundsOf } from "../../web/js/words/phonetics.js";

const group = (syllabic, symbols) => ({
  syllabic,
  sounds: symbols.split(" ").map((ipa) => ({ ipa })),
});
const guide = { groups: [group(true, "e eː eːo̯ i ɑ"), group(false, "j l n s t t͡ʃ ʃ")] };
const spelt = (ipa) => soundsOf(ipa, guide).map((said) => said.ipa);

test("a diphthong, a long vowel and an affricate are each one sound", () => {
  assert.deepEqual(spelt("ˈt͡ʃeːo̯seːiɑn"), ["t͡ʃ", "eːo̯", "s", "eː", "i", "ɑ", "n"]);
});

test("a double consonant is one long sound, unless a new element begins within it", () => {
  assert.deepEqual(spelt("ˈlett͡ʃenn"), ["l", "e", "tt͡ʃ", "e", "nn"]);
  assert.deepEqual(spelt("ˈselˌleːs"), ["s", "e", "l", "l", "eː", "s"]);
});

test("a mark of stress belongs to the next vowel", () => {
  const vowels = soundsOf("jeˈstelˌliɑn", guide).filter((said) => said.isSyllabic);
  const stresses = vowels.map((said) => said.stress);
  assert.deepEqual(stresses, [undefined, "main", "lighter", undefined]);
});
