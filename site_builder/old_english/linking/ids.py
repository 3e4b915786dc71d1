"""Permanent ids. The register ties each to a dictionary entry, so that better rules leave it be."""

from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from site_builder.files.tables import read_table
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.sounds import unmarked
from wordtafl.errors import InputError

COLUMNS = ("id", "entry")
_HEADING = (
    "# Every lemma id ever given out, with the entry that it stands for. Never delete a row.\n"
)

_SUFFIXES = {
    "noun": "n",
    "verb": "v",
    "adjective": "adj",
    "adverb": "adv",
    "pronoun": "pron",
    "determiner": "det",
    "numeral": "num",
    "preposition": "prep",
    "conjunction": "conj",
    "interjection": "interj",
}


def read_register(tables: Path) -> dict[str, str]:
    """From each id ever given out to its entry, or to `= id` where its entry is gone."""
    return {row["id"]: row["entry"] for row in read_table(tables / "ids.tsv", COLUMNS)}


def write_register(tables: Path, register: dict[str, str]) -> None:
    """Replace the register, in the order of its ids."""
    rows = ["\t".join(row) + "\n" for row in (COLUMNS, *sorted(register.items()))]
    staged = tables / "ids.tsv.new"
    staged.write_text(_HEADING + "".join(rows), encoding="utf-8", newline="\n")
    staged.replace(tables / "ids.tsv")


def restore_ids(lexemes: Iterable[Lexeme], register: dict[str, str]) -> dict[str, str]:
    """Give the registered lexemes their ids. Returns redirects for those that have merged."""
    ids = {entry: id_ for id_, entry in register.items()}
    redirects = {id_: entry[2:] for id_, entry in register.items() if entry.startswith("= ")}
    kept = set()
    for lexeme in lexemes:
        lexeme.id, *merged = [ids[entry] for entry in lexeme.sources if entry in ids] or [""]
        redirects |= dict.fromkeys(merged, lexeme.id)
        kept.add(lexeme.id)
    for id_ in sorted(register.keys() - kept - redirects.keys()):
        raise InputError(
            f"The lemma {id_} would vanish, since no word comes from the entry {register[id_]}. "
            "Point it to another entry in ids.tsv, or redirect it there with “= id”."
        )
    return {old: redirects.get(new, new) for old, new in sorted(redirects.items())}


def assign_ids(lexemes: Sequence[Lexeme], register: dict[str, str]) -> dict[str, str]:
    """Give new lexemes ids such as `stan-n`, and homonyms `stan-n2`. Returns the new rows."""
    new: dict[str, str] = {}
    for lexeme in lexemes:
        if not lexeme.id:
            letters = unmarked(lexeme.headword).replace("æ", "ae").replace("þ", "th")
            plain = f"{letters}-{_SUFFIXES[lexeme.pos]}"
            numbered = (f"{plain}{number}" if number > 1 else plain for number in count(1))
            lexeme.id = next(id_ for id_ in numbered if id_ not in register and id_ not in new)
            new[lexeme.id] = lexeme.sources[0]
    return new
