// Who is who: merging two players who are one student, and splitting one who is two.

/** @import { Double, Round, Sheet } from "../platform/types.js" */
/** @import { ClassDesk } from "./records.js" */
import { dropDown, field } from "../platform/controls.js";
import { guarded, openDialog } from "../platform/dialogs.js";
import { closeForm, counted, el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { messageOf } from "../platform/notices.js";
import { tables } from "../platform/tables.js";
import { button, named } from "./parts.js";
import { entrants } from "./rounds.js";
import { among, sameName, save, saved, uniqueNames } from "./set-up.js";
import { tournament } from "./tournament.js";
import { undoably } from "./undo.js";

function playerNames() {
  return uniqueNames(entrants().map(({ name }) => name)).sort((a, b) => a.localeCompare(b));
}

/**
 * The players who may be one student, each pair with a button that merges them.
 * @param {ClassDesk} desk
 * @param {Round} [round] Only those of this round.
 */
export async function doublesView(desk, round) {
  const all = entrants();
  const doubles = all.length > 1 ? await ask("class_players.doubles", { entrants: all }) : [];
  const present = round?.sheets.map(({ name }) => name);
  const player = (/** @type {string} */ name) =>
    named(name, all.findLast((entrant) => sameName(entrant.name, name))?.team ?? "");
  const line = (/** @type {Double} */ { name, earlier, why }) =>
    el(
      "li",
      {},
      el(
        "span",
        {},
        player(name),
        " and ",
        player(earlier),
        " ",
        el("span", { class: "aside reason" }, why),
      ),
      button("Merge", () => merge(desk, [[name, earlier]]), {
        class: "quiet",
        "aria-label": `Merge ${name} into ${earlier}`,
      }),
    );
  const shown = doubles.filter(({ name }) => !present || among(name, present));
  if (!shown.length) return [];
  shown.sort((a, b) => Number(b.clear) - Number(a.clear));
  const clear = shown.filter(({ clear }) => clear).map(({ name, earlier }) => [name, earlier]);
  const cause = "A phone that has forgotten this site comes back as a new one.";
  const together = el(
    "p",
    { class: "notice" },
    el("span", {}, `${cause} The first ${clear.length} here have just one earlier namesake each.`),
    button(`Merge those ${clear.length}`, () => merge(desk, clear)),
  );
  return [
    el("h2", {}, "One student, or two?"),
    ...(clear.length > 1 ? [together] : []),
    el("ul", { class: "ledger" }, shown.map(line)),
  ];
}

/** @param {ClassDesk} desk */
export function playersButton(desk) {
  const disabled = !tournament.rounds.some(({ sheets }) => sheets.length);
  return button("Merge or split players", () => playersDialog(desk), {
    disabled,
    "data-key": "players",
  });
}

/** @param {ClassDesk} desk */
function playersDialog(desk) {
  const names = playerNames();
  const choices = names.map((name) => ({ name, label: name }));
  const [body, fault] = [el("div"), el("div", { role: "alert" })];
  const input = el("input", { type: "text", maxlength: tables.limits.name });

  /** @type {(label: string, job: () => Promise<void>, attributes?: {}) => HTMLElement} */
  const action = (label, job, attributes) => {
    const done = () => {
      input.value = player.select.value;
      dialog.close();
    };
    const refused = (/** @type {unknown} */ error) =>
      fill(fault, el("p", { class: "notice" }, messageOf(error)));
    return button(label, () => job().then(done, refused), attributes);
  };

  /** @param {string} name */
  function draw(name) {
    const others = choices.filter((other) => other.name !== name);
    const same = dropDown(
      "Is the same student as",
      [{ name: "", label: "Choose…" }, ...others],
      "",
      (into) => merging.toggleAttribute("disabled", !into),
    );
    const merging = action("Merge", () => merge(desk, [[name, same.select.value]]), {
      disabled: true,
    });
    const lists = tournament.rounds.flatMap(({ sheets }, at) =>
      sheets.filter((sheet) => sameName(sheet.name, name)).map((sheet) => ({ sheet, at })),
    );
    const line = (/** @type {typeof lists[0]} */ { sheet, at }, /** @type {number} */ place) => {
      const label = { class: "quiet", "aria-label": `Split off round ${at + 1}, ${source(sheet)}` };
      return el(
        "li",
        {},
        el("span", {}, `Round ${at + 1} `, el("span", { class: "aside" }, source(sheet))),
        lists.length > 1 && action("Split off", () => split(desk, name, place), label),
      );
    };
    input.value = name;
    fill(fault);
    fill(
      body,
      el("ul", { class: "ledger" }, lists.map(line)),
      others.length > 0 && el("div", { class: "beside-field" }, same.field, merging),
      el(
        "div",
        { class: "beside-field" },
        field("Name in every round", input),
        action("Rename", () => rename(desk, name, input.value)),
      ),
    );
  }

  const player = dropDown("Player", choices, names[0], draw);
  draw(names[0]);
  const title = "Merge or split players";
  const close = closeForm();
  const dialog = openDialog(title, el("h2", {}, title), player.field, body, fault, close);
  guarded(dialog, () => input.value !== player.select.value);
}

/** @param {Sheet} sheet */
function source({ signed, sender, typed }) {
  const means = sender ? `phone ${sender.slice(0, 4)}` : "paper";
  return `as ${signed}, ${means}, ${counted(typed.length, "word")}`;
}

/** @type {(desk: ClassDesk, pairs: string[][]) => Promise<void>} */
const merge = (desk, pairs) =>
  undoably(desk, async (all) => {
    all.rounds = await ask("class_players.merge", { rounds: all.rounds, pairs });
    const [[name, into]] = pairs;
    return pairs.length > 1
      ? `${pairs.length} players have their earlier names and points again.`
      : `The lists of ${name} now count for ${into}.`;
  });

/** @type {(desk: ClassDesk, name: string, to: string) => Promise<void>} */
const rename = (desk, name, to) =>
  undoably(desk, async (all) => {
    const renamed = await ask("class_players.rename", { rounds: all.rounds, name, new: to });
    all.rounds = renamed.rounds;
    const beginners = saved().beginners.map((each) => (sameName(each, name) ? renamed.name : each));
    save({ beginners: uniqueNames(beginners) });
    return `${name} is now called ${renamed.name}.`;
  });

/** @type {(desk: ClassDesk, name: string, place: number) => Promise<void>} */
const split = (desk, name, place) =>
  undoably(desk, async (all) => {
    const parted = await ask("class_players.split", { rounds: all.rounds, name, place });
    all.rounds = parted.rounds;
    return `${name} is now two players. The new one is ${parted.name}.`;
  });
