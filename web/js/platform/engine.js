// The page's line to the Python engine, which runs in a worker.
//
// A call waits for as long as it takes: if loading fails, the page says so, and the calls that
// were waiting go to the next worker when the user tries again.

/** @import { Messages } from "./types.js" */
import { dismiss, notify } from "./notices.js";
import { languageOf, tables } from "./tables.js";

/** How long loading may go without a sign of life. A slow download keeps giving them. */
const STALL_SECONDS = 25;

/** The engine's answer to bad input. Its message is a sentence for the user. */
export class Refusal extends Error {}

/**
 * @typedef {object} Call
 * @property {{ id: number, call: string, args: Record<string, unknown> }} request
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {boolean} optional
 */

/** @type {Map<number, Call>} */
const waiting = new Map();
/** @type {Map<string, { loaded: boolean, done: Promise<void>, resolve: () => void }>} */
const lexicons = new Map();
/** @type {Worker | undefined} */
let worker;
/** @type {Call[]} Those that wait for the forms of a mode, which could not be loaded. */
const lacking = [];
let lastId = 0;
let watchdog = 0;
/** A worker that has failed may still report on work in hand, which must not hide the cause. */
let hasFailed = false;
const failures = new EventTarget();

/**
 * Start Python if need be, and load a language's lexicon.
 * @param {string} lang
 * @returns {Promise<void>} Settles when the engine can answer at once.
 */
export function prepare(lang) {
  let lexicon = lexicons.get(lang);
  if (!lexicon) {
    lexicon = { loaded: false, done: Promise.resolve(), resolve() {} };
    const pending = lexicon;
    lexicon.done = new Promise((resolve) => (pending.resolve = resolve));
    lexicons.set(lang, lexicon);
    if (worker) worker.postMessage({ load: lang });
    else launch();
    watch();
  }
  return lexicon.done;
}

/** @param {string} lang */
export function isReady(lang) {
  return lexicons.get(lang)?.loaded ?? false;
}

/**
 * @param {() => void} listener Called if calls cannot be answered until the user presses Retry.
 * @param {AbortSignal} signal
 */
export function onFailure(listener, signal) {
  failures.addEventListener("failure", listener, { signal });
  if (hasFailed) listener();
}

/**
 * Send a message to `wordtafl.bridge`. Answers come in the order asked.
 * @template {keyof Messages} Name
 * @param {Name} call
 * @param {Messages[Name]["args"]} args
 * @param {boolean} [optional] Whether to reject, and not wait, if a file for it cannot be loaded.
 * @returns {Promise<Messages[Name]["answer"]>} Rejects with a `Refusal` for bad input.
 */
export function ask(call, args, optional = false) {
  if ("lang" in args) prepare(args.lang);
  else if (!worker) launch();
  return new Promise((resolve, reject) => {
    const request = { id: ++lastId, call, args };
    waiting.set(request.id, { request, resolve, reject, optional });
    worker?.postMessage(request);
  });
}

function launch({ retrying = false } = {}) {
  worker?.terminate();
  hasFailed = false;
  worker = new Worker(new URL("../workers/python.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => fail(event.message || "its script could not be loaded");
  worker.postMessage({ pyodide: new URL(tables.pyodide, document.baseURI).href, retrying });
  for (const [lang, lexicon] of lexicons) {
    lexicon.loaded = false;
    worker.postMessage({ load: lang });
  }
  lacking.length = 0;
  for (const { request } of waiting.values()) worker.postMessage(request);
}

/**
 * @param {{ restored?: boolean, loaded?: string, failed?: string, id?: number, answer?: string,
 *   fault?: string, fatal?: boolean, lacks?: { lang: string, mode: string },
 *   supplied?: boolean }} message
 */
function hear({ restored, loaded, failed, id, answer, fault, fatal, lacks, supplied }) {
  if (failed) return fail(failed);
  if (restored) performance.mark("python-restored");
  const lexicon = lexicons.get(loaded ?? "");
  if (lexicon) {
    lexicon.loaded = true;
    performance.mark("solver-ready");
    if (!hasFailed) dismiss("engine");
    lexicon.resolve();
  }
  watch();
  if (supplied) askAgain();
  const call = waiting.get(id ?? 0);
  if (!call) return;
  if (lacks && !call.optional) return putOff(call, lacks);
  waiting.delete(call.request.id);
  const { result, refusal } = JSON.parse(answer ?? "{}");
  if (lacks) call.reject(new Error(whatLacks(lacks)));
  else if (fault) call.reject(new Error(`The solver ran into a fault: ${fault}`));
  else if (refusal) call.reject(new Refusal(refusal));
  else call.resolve(result);
  if (fatal) {
    launch();
    watch();
  }
}

/**
 * @param {Call} call
 * @param {{ lang: string, mode: string }} lacks
 */
function putOff(call, lacks) {
  lacking.push(call);
  const message = `${whatLacks(lacks)} Nothing that you entered is lost.`;
  notify("mode", message, { label: "Retry", run: askAgain });
}

/** @param {{ lang: string, mode: string }} lacks */
function whatLacks({ lang, mode }) {
  const label = languageOf(lang)?.modes.find(({ name }) => name === mode)?.label;
  return mode
    ? `The ${label} forms could not be loaded. Check the connection, or choose another mode.`
    : "The rules for reading could not be loaded. Check the connection.";
}

/** Send the calls that were put off: the user says so, or a later call has loaded their forms. */
function askAgain() {
  dismiss("mode");
  for (const { request } of lacking.splice(0)) worker?.postMessage(request);
}

function watch() {
  clearTimeout(watchdog);
  if (hasFailed || [...lexicons.values()].every((lexicon) => lexicon.loaded)) return;
  const stalled = () => offerRetry(`loading has stalled for ${STALL_SECONDS} seconds`);
  watchdog = setTimeout(stalled, STALL_SECONDS * 1000);
}

/** @param {string} cause */
function fail(cause) {
  hasFailed = true;
  clearTimeout(watchdog);
  offerRetry(cause);
  failures.dispatchEvent(new Event("failure"));
}

/** @param {string} cause */
function offerRetry(cause) {
  notify("engine", `The word engine could not start: ${cause}. Nothing that you entered is lost.`, {
    label: "Retry",
    run() {
      dismiss("engine");
      launch({ retrying: true });
      watch();
    },
  });
}

/** The engine has no chance of its own: whatever it deals, it deals from a page's seed. */
export function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
