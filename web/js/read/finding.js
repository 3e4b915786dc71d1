// Finding a text by its title, or an inscription by its signum or place, however they are typed.

/** @import { CatalogueEntry, Shelf } from "../platform/types.js" */

/** @type {Record<string, string>[]} The ways in which a keyboard gets round the letters it lacks. */
const STAND_INS = [
  { æ: "ae", þ: "th", ð: "th", ø: "o", œ: "oe" },
  { æ: "a", þ: "th", ð: "d", ø: "oe", ö: "oe", ä: "ae", å: "aa" },
];
/** “The Rök stone” and “Gripsholmsstenen” are found by their places. */
const STONE = /\b(the|runic|inscription|(rune ?)?stones?)\b|s?(run)?stenen\b/g;
const TITLE_AND_LINE = /^(\D{4,}?) (?:line )?([1-9]\d{0,4})$/;

/** How a query can fit a text, the best first. The last is offered only for want of another. */
export const FITS = ["signum", "start of signum", "words", "beginnings", "shelf", "within words"];

/** @type {WeakMap<CatalogueEntry | Shelf, string[]>} */
const wordings = new WeakMap();

/**
 * “Sö 179”, “so179” and “SÖ-0179” have the same one.
 * @param {string} text
 * @param {Record<string, string>} [standIns]
 */
function signumOf(text, standIns) {
  return plain(text, standIns).replace(/ (?!\d)|(?<!\d) /g, "");
}

/**
 * @param {string} query
 * @param {Shelf[]} shelves
 * @returns {{ listing: CatalogueEntry, fit: number, line?: number }[]} The best first, by its
 *   place in `FITS`.
 */
export function find(query, shelves) {
  const typed = plain(query);
  const found = fitting(typed, shelves);
  if (found.length) return found;
  const stones = fitting(plain(typed.replace(STONE, "")), shelves);
  const [, title, line] = typed.match(TITLE_AND_LINE) ?? [];
  if (stones.length || !title) return stones;
  const listed = shelves.filter(({ searched }) => !searched);
  const named = fitting(title, listed).filter(({ fit }) => fit <= FITS.indexOf("beginnings"));
  // An id with figures is that of an extract or a stone, and may not have the line.
  const whole = named.filter(({ listing }) => !/\d/.test(listing.id));
  return whole.map((hit) => ({ ...hit, line: Number(line) }));
}

/**
 * @param {string} typed
 * @param {Shelf[]} shelves
 */
function fitting(typed, shelves) {
  if (!typed) return [];
  const [signum, words] = [signumOf(typed), typed.split(" ")];
  const has = (/** @type {string[]} */ names, start = "", end = "") =>
    words.every((word) => names.some((name) => name.includes(start + word + end)));
  const seen = new Set();
  const found = shelves.flatMap((shelf) =>
    shelf.texts.flatMap((listing) => {
      const [title, ...signa] = namesOf(listing);
      const fit = [
        signa.includes(signum),
        /\d/.test(signum) && signa.some((each) => each.startsWith(signum)),
        has([title], " ", " "),
        has([title], " "),
        !shelf.searched && has([title, namesOf(shelf)[0]], " "),
        has([title]),
      ].indexOf(true);
      return fit >= 0 && !seen.has(listing.id) && seen.add(listing.id) ? [{ listing, fit }] : [];
    }),
  );
  found.sort((a, b) => a.fit - b.fit);
  const best = FITS[found[0]?.fit];
  if (best === "signum") return found.filter(({ fit }) => FITS[fit].endsWith("signum"));
  return found.filter(({ fit }) => FITS[fit] !== "within words" || FITS[fit] === best);
}

/**
 * @param {CatalogueEntry | Shelf} named
 * @returns {string[]} Every word that it goes by, between spaces, and then its signa.
 */
function namesOf(named) {
  const others = "id" in named ? [named.id, ...(named.also?.split(",") ?? [])] : [];
  const names = wordings.get(named) ?? [
    ` ${STAND_INS.map((letters) => plain([named.title, ...others].join(" "), letters)).join(" ")} `,
    ...STAND_INS.flatMap((letters) =>
      others.filter((name) => /\d/.test(name)).map((name) => signumOf(name, letters)),
    ),
  ];
  wordings.set(named, names);
  return names;
}

/**
 * Small letters without marks, and numbers, with one space between them.
 * @param {string} text
 * @param {Record<string, string>} standIns
 */
function plain(text, standIns = STAND_INS[0]) {
  return (
    text
      .normalize("NFC")
      .toLowerCase()
      .replace(/[^ -~]/gu, (letter) => standIns[letter] ?? letter)
      .normalize("NFD")
      .replace(/[\p{M}'’]/gu, "")
      .match(/\p{L}+|\d+/gu)
      ?.map((word) => word.replace(/^0+(?=\d)/, ""))
      .join(" ") ?? ""
  );
}
