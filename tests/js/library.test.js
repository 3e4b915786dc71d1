import { window } from "./page.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { languageOf } from "../../web/js/platform/tables.js";
import { findAnywhere, loadCatalogue, loadText } from "../../web/js/read/library.js";
import { Search } from "../../web/js/read/search.js";

const { kept } = JSON.parse(readFileSync("tests/browser/saved/reading-v1.json", "utf8"));
const ang = languageOf("ang");
const DOG = "first-the-kings-dog";

/** @returns A host's files, with the one text in a file of this name. */
function filedAs(file) {
  const catalogue = structuredClone(kept.ang.data);
  catalogue.shelves[0].texts[0].file = file;
  return { "index.bin": catalogue, [file]: { [DOG]: kept[`ang/${DOG}`].data } };
}

function host(files) {
  globalThis.fetch = async (url) => {
    const data = files[url.match(/\/library-v1\/ang\/(.*)/)?.[1]];
    return data ? new Response(gzipSync(JSON.stringify(data))) : new Response("", { status: 404 });
  };
}

test("a text opens though a later release has filed it anew", async () => {
  host(filedAs("one.bin"));
  await loadCatalogue("ang");
  host(filedAs("two.bin"));
  assert.equal((await loadText("ang", DOG)).title, "The king’s dog");
});

test("a library that has gone is told from a connection that has", async () => {
  host({});
  await assert.rejects(loadText("ang", DOG), /no longer has it.*Update/);
  globalThis.navigator ??= window.navigator;
  globalThis.fetch = () => Promise.reject(new TypeError("Failed to fetch"));
  await assert.rejects(loadText("ang", DOG), /with a connection/);
});

test("Enter opens the only text found, unless the reader has left meanwhile", async () => {
  host(filedAs("one.bin"));
  for (const leaves of [true, false]) {
    const view = new AbortController();
    const search = new Search(ang, () => false, document.createElement("div"), view.signal);
    search.element.querySelector("input").value = "dog";
    search.element.querySelector("form").dispatchEvent(new window.Event("submit"));
    if (leaves) view.abort();
    await findAnywhere("dog", ang);
    await new Promise(setImmediate);
    assert.equal(location.hash.includes(DOG), !leaves);
  }
});
