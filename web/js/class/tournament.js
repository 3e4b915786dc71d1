// The tournament in hand. IndexedDB holds it as the text of its file, which can outgrow
// localStorage. Every tab changes the stored one in turn, so none overwrites another's work.

/** @import { Decisions, Tournament, TournamentFile } from "../platform/types.js" */
import { database } from "../platform/database.js";
import { ask } from "../platform/engine.js";
import { base64Of, download } from "../platform/files.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { warnOfStorage } from "../platform/storage.js";
import { tables } from "../platform/tables.js";
import { classSettings } from "./set-up.js";

const NAME = "wordtafl.class";
const KEY = "tournament";

/** @type {Tournament} */
export let tournament = { format: "wordtafl-class", version: 2, rounds: [], kept: {} };

const channel = new BroadcastChannel(NAME);
const request = database(NAME);
/** The stored text, as this tab last saw it. */
let known = "";
/** Whether that text is one that this release cannot read, and so must not overwrite. */
let foreign = false;
let turn = Promise.resolve();

/** The tournament's file, with the present set-up. */
export function fileText() {
  return JSON.stringify({ ...tournament, set_up: classSettings() });
}

/**
 * @param {string} lang
 * @returns {Decisions}
 */
export function keptFor(lang) {
  return tournament.kept[lang] ?? { rulings: {}, glosses: {} };
}

/** Settles when `tournament` is the stored one. */
export function load() {
  return inTurn(catchUp);
}

/**
 * @param {(tournament: Tournament) => Tournament | void | Promise<Tournament | void>} edit Alters
 *   the tournament, or gives another. If it throws, it must not have altered anything.
 */
export function change(edit) {
  const job = async () => {
    await catchUp();
    tournament = (await edit(tournament)) ?? tournament;
    if (!foreign) await write();
  };
  // Only secure pages have locks.
  return inTurn(() => ("locks" in navigator ? navigator.locks.request(NAME, job) : job()));
}

/** @param {() => void} listener Called when another tab has changed the tournament. */
export function onOtherTab(listener) {
  channel.onmessage = () => load().then(listener);
}

/**
 * @param {Blob} file
 * @param {string} subject Starts a refusal: “The file a.json”.
 * @returns {Promise<TournamentFile>}
 */
export async function readFile(file, subject) {
  const data = await base64Of(file, tables.limits.tournament_bytes, subject);
  return ask("classroom.open_file", { data, subject });
}

async function catchUp() {
  const text = await request("readonly", (files) => files.get(KEY)).catch(() => known);
  if (!text || text === known) return;
  known = text;
  try {
    const { rounds, kept } = await readFile(new Blob([text]), "The tournament in this browser");
    tournament = { ...tournament, rounds, kept }; // the set-up that holds is in localStorage
    foreign = false;
  } catch (error) {
    foreign = true;
    notify(NAME, `${messageOf(error)} It has been left as it is, so new rounds are not saved.`, {
      label: "Download and replace it",
      run() {
        download("wordtafl-unreadable.json", text, "application/json");
        dismiss(NAME);
        foreign = false;
        change(() => {});
      },
    });
  }
}

async function write() {
  const text = fileText();
  try {
    await request("readwrite", (files) => files.put(text, KEY));
    known = text;
    channel.postMessage("changed");
  } catch {
    warnOfStorage();
  }
}

/** @param {() => Promise<unknown>} job */
function inTurn(job) {
  const done = turn.then(job).then(() => {});
  turn = done.catch(() => {});
  return done;
}
