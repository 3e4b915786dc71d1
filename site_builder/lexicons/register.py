"""`tables/ids.tsv`: every lemma id ever given out. Decks store ids, so none may vanish.

A row has the dictionary entry that its id stands for, or `= id` once it is merged into another.
"""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from site_builder.files.schemas import Filled, read_rows, refusal, unknown
from site_builder.files.text_files import replace_text
from site_builder.lexicons.draft import Headword
from site_builder.lexicons.provenance import render_rows
from wordtafl.errors import InputError

_HEADING = (
    "# Every lemma id ever given out, with the entry that it stands for. Never delete a row.\n"
)
RESERVED = "reserved-ids.tsv"
_RESERVED_HEADING = (
    "# The ids of dictionary words that the lexicon does not publish. "
    "One that it takes up keeps its id.\n"
)


class RegisterRow(NamedTuple):
    id: Filled
    entry: Filled


def read_register(tables: Path) -> dict[str, str]:
    """From each id to its entry."""
    return dict(row for _, row in read_rows(tables / "ids.tsv", RegisterRow, unique=("id",)))


def write_register(tables: Path, register: Mapping[str, str]) -> None:
    """Replace the register, in the order of its ids."""
    replace_text(tables / "ids.tsv", _HEADING + render_rows(RegisterRow._fields, register.items()))


def read_reserved(tables: Path) -> dict[str, str]:
    """The same for the dictionary words that only guesses name."""
    path = tables / RESERVED
    rows = read_rows(path, RegisterRow, unique=("id",)) if path.is_file() else []
    return dict(row for _, row in rows)


def write_reserved(tables: Path, reserved: Mapping[str, str]) -> None:
    rows = render_rows(RegisterRow._fields, reserved.items())
    replace_text(tables / RESERVED, _RESERVED_HEADING + rows)


def redirects(
    register: Mapping[str, str], kept: Collection[str], merged: Mapping[str, str]
) -> dict[str, str]:
    """From each retired id to the kept one that it ends at. The builder itself `merged` some."""
    steps = {id_: entry[1:].strip() for id_, entry in register.items() if entry.startswith("=")}
    steps |= merged
    faults = [
        f"The lemma {id_} would vanish, since no word comes from the entry {register[id_]}. "
        "Point it to another entry in ids.tsv, or redirect it there with “= id”."
        for id_ in sorted(register.keys() - kept - steps.keys())
    ]
    if faults:
        raise refusal(faults)
    return {old: _end(old, steps, kept) for old in sorted(steps)}


def registered(tables: Path, headwords: Iterable[Headword]) -> dict[str, str]:
    """The redirects of a language whose own table gives the ids, each of which needs its row."""
    begun = (tables / "ids.tsv").exists()
    register = read_register(tables) if begun else {}
    words = {word.id: word.headword for word in headwords}
    found = redirects(register, words, {})
    if new := sorted(words.keys() - register.keys()):
        rows = "".join(f"\n{id_}\t{words[id_]}" for id_ in new)
        header = "" if begun else "\n" + "\t".join(RegisterRow._fields)
        raise InputError(f"New ids must be registered. Add to {tables / 'ids.tsv'}:{header}{rows}")
    return found


def _end(old: str, steps: Mapping[str, str], kept: Collection[str]) -> str:
    if old in kept:
        raise InputError(f"In ids.tsv, {old} is redirected, but it is still a lemma.")
    trail = [old]
    while trail[-1] in steps:
        trail.append(steps[trail[-1]])
        if trail[-1] in trail[:-1]:
            raise InputError(f"In ids.tsv, redirects run in a circle: {' = '.join(trail)}.")
    if trail[-1] not in kept:
        fault = unknown("lemma", trail[-1], kept)
        raise InputError(f"In ids.tsv, {trail[-2]} is redirected to the {fault}")
    return trail[-1]
