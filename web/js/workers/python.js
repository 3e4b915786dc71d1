// Runs the engine under Pyodide. `engine.js` is the other end of these messages.

import { dropKept, keep, kept } from "./head-start.js";

const RELEASE = new URL("../../", import.meta.url);
const ENGINE = "/engine.zip";
const SUPPLEMENT_SECONDS = 60;
const plainFetch = self.fetch.bind(self);
let failed = false;

/** @typedef {{ name: string, bytes: Uint8Array, wasKept: boolean }} Pack */

/** @type {ReturnType<typeof start>} */
let desk;
/** @type {Promise<unknown>} Settles when what is kept may be read. */
let cleared;
/** Messages are handled one after another, so a call follows the lexicon that it needs. */
let turn = Promise.resolve();

self.onmessage = ({ data }) => {
  if (data.pyodide) {
    // What was kept may be to blame for a start that failed.
    cleared = Promise.resolve(data.retrying && dropKept());
    desk = start(data.pyodide, data.retrying);
    turn = desk.then(() => {}, fail);
  } else if (data.load) {
    const lexicon = packOf(`data/${data.load}/lexicon.bin`, bytesOf);
    lexicon.catch(fail);
    inTurn(async () => {
      (await desk).load(await lexicon);
      postMessage({ loaded: data.load });
    });
  } else {
    inTurn(async () => {
      const engine = await desk;
      try {
        postMessage({ id: data.id, ...(await answerTo(data, engine)) });
      } catch (error) {
        console.error(error);
        const fatal = Object(error).pyodide_fatal_error === true; // it would answer nothing more
        failed ||= fatal;
        postMessage({ id: data.id, fault: lastLine(error), fatal });
      }
    });
  }
};
self.onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};

/**
 * The engine may first ask for the forms of a mode that loads on demand, and for the annex.
 * @param {{ call: string, args: unknown }} request
 * @param {Awaited<typeof desk>} engine
 */
async function answerTo({ call, args }, engine) {
  const ask = () => engine.answer(call, JSON.stringify(args));
  for (let supplied = false; ; supplied = true) {
    const answer = ask();
    if (!answer.startsWith('{"needs"')) return { answer, supplied };
    const [lang, mode] = JSON.parse(answer).needs;
    try {
      if (mode) engine.supplement(lang, mode, await supplementOf(lang, mode));
      else engine.annex(lang, await extraBytes(`data/${lang}/annex.bin`));
    } catch (error) {
      console.info(error);
      return { lacks: { lang, mode } };
    }
  }
}

/** @param {() => Promise<void>} job */
function inTurn(job) {
  turn = turn.then(() => (failed ? undefined : job())).catch(fail);
}

/**
 * @param {string} indexURL
 * @param {boolean} plainly Without the private options by which Pyodide copies its memory.
 */
async function start(indexURL, plainly) {
  const engine = bytesOf("engine.zip");
  const [{ loadPyodide }, { default: createPyodideModule }, snapshot] = await Promise.all([
    moduleAt(`${indexURL}pyodide.mjs`),
    moduleAt(`${indexURL}pyodide.asm.mjs`),
    cleared.then(() => kept("memory")),
  ]);
  const load = (how = {}) => loadPyodide({ indexURL, createPyodideModule, ...how });
  const attempt = (/** @type {object} */ how) => load(how).catch(() => undefined);
  const restored = snapshot && (await attempt({ _loadSnapshot: snapshot }));
  const copyable = !restored && !plainly && (await attempt({ _makeSnapshot: true }));
  const pyodide = restored || copyable || (await load());
  postMessage({ alive: true, restored: Boolean(restored) });
  pyodide.FS.writeFile(ENGINE, await engine); // files are no part of a snapshot
  if (!restored) {
    pyodide.runPython(`
import gc, sys
gc.disable()  # until a lexicon is in: unpacking makes many objects and no garbage
sys.path.insert(0, "${ENGINE}")
from wordtafl.bridge import Desk
from wordtafl.lexicon.packing import inflate, open_pack
`);
  }
  // Now, since Pyodide cannot restore a memory that a lexicon has grown.
  if (copyable) keep("memory", () => pyodide.makeMemorySnapshot(), turn);
  const python = pyodide.runPython("Desk()");
  const open = pyodide.runPython("lambda array: open_pack(array.to_bytes())");
  const annex = pyodide.runPython(
    "lambda desk, lang, data: desk.load_annex(lang, data.to_bytes())",
  );
  const inflate = pyodide.runPython("inflate");
  /** @param {unknown} opened */
  const bytesToKeep = (opened) => {
    const inflated = inflate(opened);
    const bytes = inflated.toJs();
    inflated.destroy();
    return bytes;
  };
  /**
   * @param {Pack} pack
   * @param {(opened: unknown) => void} take
   */
  const unpack = ({ name, bytes, wasKept }, take) => {
    const opened = open(bytes);
    take(opened);
    // Copying it can wait until the calls in hand are answered.
    turn.then(() => {
      if (failed) return;
      if (!wasKept) keep(name, () => bytesToKeep(opened), turn);
      opened.destroy();
    });
    pyodide.runPython("gc.freeze(); gc.enable()");
  };
  return {
    load: (/** @type {Pack} */ pack) => unpack(pack, (data) => python.load(data)),
    /** @type {(lang: string, mode: string, pack: Pack) => void} */
    supplement: (lang, mode, pack) =>
      unpack(pack, (data) => python.load_supplement(lang, mode, data)),
    /** @type {(lang: string, bytes: Uint8Array) => void} */
    annex: (lang, bytes) => annex(python, lang, bytes),
    answer: (/** @type {string} */ call, /** @type {string} */ args) => python.answer(call, args),
  };
}

/**
 * @param {string} name
 * @param {(name: string) => Promise<Uint8Array>} download
 * @returns {Promise<Pack>}
 */
async function packOf(name, download) {
  const inflated = await cleared.then(() => kept(name));
  return { name, bytes: inflated ?? (await download(name)), wasKept: Boolean(inflated) };
}

/**
 * @param {string} lang
 * @param {string} mode
 */
function supplementOf(lang, mode) {
  return packOf(`data/${lang}/lexicon-${mode}.bin`, extraBytes);
}

/**
 * Other calls can be answered without this file, so its failure must not stop the worker.
 * @param {string} path
 */
async function extraBytes(path) {
  const signal = AbortSignal.timeout(SUPPLEMENT_SECONDS * 1000);
  const response = await plainFetch(new URL(path, RELEASE), { signal });
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} url */
function moduleAt(url) {
  return import(url).catch(() => {
    throw new Error(`${url.replace(/.*\//, "")} could not be loaded`);
  });
}

/** @param {string} path */
async function bytesOf(path) {
  return new Uint8Array(await (await fetch(new URL(path, RELEASE))).arrayBuffer());
}

// Pyodide fetches its own files, and hangs in silence if one is missing or has the wrong type.
// So every fetch reports its failure and its progress, and WebAssembly gets its right type.
self.fetch = async (resource, options) => {
  const name = String(resource instanceof Request ? resource.url : resource).replace(/.*\//, "");
  const response = await plainFetch(resource, options).catch(() => undefined);
  if (!response?.ok) {
    const error = new Error(`${name} could not be loaded (${response?.status ?? "no connection"})`);
    fail(error);
    throw error;
  }
  reportProgress(response.clone()).catch(() => fail(`the download of ${name} broke off`));
  const type = "application/wasm";
  const mislabelled = name.endsWith(".wasm") && response.headers.get("Content-Type") !== type;
  return mislabelled
    ? new Response(response.body, { headers: { "Content-Type": type } })
    : response;
};

/** @param {Response} response */
async function reportProgress(response) {
  const reader = response.body?.getReader();
  for (let reported = Date.now(); reader && !(await reader.read()).done;) {
    if (Date.now() - reported < 1000) continue;
    reported = Date.now();
    if (!failed) postMessage({ alive: true });
  }
}

/** @param {unknown} error */
function fail(error) {
  if (!failed) postMessage({ failed: lastLine(error) });
  failed = true;
}

/** @param {unknown} error A Python error's message is its whole traceback. */
function lastLine(error) {
  const message = String(/** @type {Error | undefined} */ (error)?.message ?? error);
  const line = message.trim().split("\n").at(-1) ?? "";
  return line.replace(/^wordtafl\S+: /, "").replace(/\.$/, "");
}
