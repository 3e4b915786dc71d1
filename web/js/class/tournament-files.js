// Opening a tournament with its set-up, and starting anew.

/** @import { ClassSettings, Round } from "../platform/types.js" */
/** @import { ClassDesk } from "./records.js" */
import { confirmed } from "../platform/dialogs.js";
import { counted } from "../platform/dom.js";
import { messageOf } from "../platform/notices.js";
import { tables } from "../platform/tables.js";
import { facesIn } from "./rounds.js";
import { noteOpened } from "./saving.js";
import * as setUps from "./set-up.js";
import { load, readFile, tournament } from "./tournament.js";
import { undoably } from "./undo.js";
import { checkSetUp } from "./week.js";

/**
 * @param {File} file
 * @param {ClassDesk} desk
 */
export async function openTournament(file, desk) {
  const subject = `The file ${file.name}`;
  const { rounds, kept, set_up: carried } = await readFile(file, subject);
  rounds.forEach(setUps.tongueOf);
  const settings = carried.lang ? carried : settingsOf(rounds);
  try {
    await Promise.all(setUps.setUpsIn(settings).map(checkSetUp));
  } catch (cause) {
    throw new Error(`${subject} has a set-up that cannot be used. ${messageOf(cause)}`, { cause });
  }
  const own = Object.keys(setUps.saved().links).length > 0;
  const differs = JSON.stringify(settings) !== JSON.stringify(setUps.classSettings());
  const has = `${subject} has ${counted(rounds.length, "round")}. It`;
  if (!(await mayReplace(has, "Open the file", own && differs))) return;
  await undoably(desk, (all) => {
    all.rounds = rounds;
    for (const [lang, { rulings, glosses }] of Object.entries(kept)) {
      const ours = all.kept[lang];
      all.kept[lang] = {
        rulings: { ...ours?.rulings, ...rulings },
        glosses: { ...ours?.glosses, ...glosses },
      };
    }
    setUps.save(settings);
    if (carried.lang) noteOpened();
    desk.at = rounds.length - 1;
    return carried.lang
      ? "The tournament is open, with its set-up."
      : "The tournament is open, with the teams and rules of its rounds. A file this old has no time or vocabulary, so check those under Set up.";
  });
}

/** @param {ClassDesk} desk */
export async function startAnew(desk) {
  if (!(await mayReplace("This", "Start anew", false))) return;
  await undoably(desk, (all) => {
    all.rounds = [];
    return "The earlier tournament was put away.";
  });
}

/**
 * This browser's settings, changed by all that these rounds tell of theirs.
 * @param {Round[]} rounds
 * @returns {ClassSettings}
 */
function settingsOf(rounds) {
  const settings = setUps.classSettings();
  // A later round may lack the teams only because it was dealt in a browser that did.
  const teams = rounds.findLast(({ terms }) => terms.teams.length)?.terms.teams ?? [];
  for (const round of rounds) {
    const { lang, rules, terms } = round;
    const own = setUps.savedSetUp(setUps.tongueOf(round));
    const dice = facesIn(round).length;
    const side = tables.dealt_sides.find((each) => each * each === dice) ?? own.side;
    const { cancel, bonus, beginners } = terms;
    settings.links[lang] = setUps.setUpLink({ ...own, rules, side, teams, cancel, bonus });
    Object.assign(settings, { lang, beginners });
  }
  return settings;
}

/**
 * @param {string} subject Starts the question.
 * @param {string} label
 * @param {boolean} setUpToo
 */
async function mayReplace(subject, label, setUpToo) {
  await load();
  const { length } = tournament.rounds;
  const lost = [
    length && `the tournament of ${counted(length, "round")}`,
    setUpToo && "the set-up",
  ];
  const what = lost.filter(Boolean).join(" and ");
  const question = `${subject} replaces ${what} in this browser. To keep a copy, save the tournament first.`;
  return !what || confirmed(question, label);
}
