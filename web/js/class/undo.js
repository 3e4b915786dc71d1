// Undoing what was done at the desk, latest first, for as long as its panel is showing.

/** @import { Tournament } from "../platform/types.js" */
/** @import { ClassDesk } from "./records.js" */
import { confirmed } from "../platform/dialogs.js";
import { dismiss, notify } from "../platform/notices.js";
import { attempt } from "./parts.js";
import { classSettings, save } from "./set-up.js";
import { change, load, tournament } from "./tournament.js";

/** @type {{ message: string, undo: () => unknown }[]} */
let offers = [];

/**
 * @param {string} message
 * @param {() => unknown} undo The offer stands if it throws, or gives `false`.
 */
export function offerUndo(message, undo) {
  offers.push({ message, undo });
  showLatest();
}

export function forgetUndoing() {
  offers = [];
  showLatest();
}

function showLatest() {
  const offer = offers.at(-1);
  if (!offer) return dismiss("undo");
  async function run() {
    dismiss("undo");
    try {
      if ((await offer?.undo()) !== false) offers = offers.filter((other) => other !== offer);
    } finally {
      showLatest();
    }
  }
  return notify("undo", offer.message, { label: "Undo", run: () => attempt(run) });
}

/**
 * Change the tournament, and the set-up if need be, and offer to put both back.
 * @param {ClassDesk} desk
 * @param {(tournament: Tournament) => string | Promise<string>} edit Alters it, and says what it
 *   did. If it throws, it must not have altered anything.
 */
export async function undoably(desk, edit) {
  const state = () => JSON.stringify([tournament, classSettings()]);
  let [before, after, message] = ["", "", ""];
  await change(async (all) => {
    before = state();
    message = await edit(all);
    after = state();
  });
  const undo = async () => {
    await load();
    const question = "More has changed since, and would be undone as well.";
    if (state() !== after && !(await confirmed(question, "Undo it all"))) return false;
    const [earlier, settings] = JSON.parse(before);
    await change(() => earlier);
    save(settings);
    return desk.refresh();
  };
  // Only once the panel is redrawn, which would move the button from under a click.
  await desk.refresh().finally(() => offerUndo(message, undo));
}
