"""The generated files that guessing rests on: every dictionary word, as stems and endings.

`stems.tsv` has a row for each shape of a word, its own first. The forms are given as `infix:set`,
and `endings.tsv` has the sets, so that bind-an and wind-an share their row's last cell, and all
strong verbs their sets. `reserve.tsv` has the words that the lexicon does not publish.
"""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

STEMS = "stems.tsv"
ENDINGS = "endings.tsv"
RESERVE = "reserve.tsv"
BEGINNINGS = "beginnings.tsv"
_NAME_LENGTH = 6


class StemForm(NamedTuple):
    letters: str
    """As the rules of spelling see it."""
    cost: int
    share: float
    """Of its word's occurrences."""
    parses: tuple[str, ...]


class Shape(NamedTuple):
    """A word's forms in one spelling, in groups that each begin alike."""

    id: str
    pos: str
    genders: str
    """Terms of the grammar, with spaces between."""
    groups: Sequence[Sequence[StemForm]]


class ReserveWord(NamedTuple):
    """A row of `reserve.tsv`."""

    id: str
    headword: str
    pos: str
    grammar: str
    expected: str
    """How many occurrences the dictionaries would lead one to expect."""
    source: str
    parts: str = ""
    """Ids, and affixes with their hyphens."""


def render_stem_files(
    shapes: Iterable[Shape], reserve: Iterable[ReserveWord], beginnings: Iterable[tuple[str, str]]
) -> dict[str, str]:
    """By file name. `beginnings` are the normal and the spelt letters that words may start with."""
    names: dict[str, str] = {}
    rows = [_row(shape, names) for shape in sorted(shapes, key=lambda shape: shape.id)]
    if len(set(names.values())) < len(names):
        raise ValueError("two sets of endings have one name")
    return {
        STEMS: _table(("id", "stem", "pos", "genders", "forms"), rows),
        ENDINGS: _table(("set", "endings"), sorted((name, text) for text, name in names.items())),
        RESERVE: _table(ReserveWord._fields, sorted(reserve)),
        BEGINNINGS: _table(("normal", "spelt"), sorted(beginnings)),
    }


def generated_rows(path: Path) -> list[list[str]]:
    """Those of one of these files."""
    return [line.split("\t") for line in path.read_text(encoding="utf-8").split("\n")[1:-1]]


def _table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join("\t".join(row).rstrip("\t") + "\n" for row in (columns, *rows))


def _shared_start(words: Sequence[str]) -> str:
    first, last = min(words), max(words)
    while not last.startswith(first):
        first = first[:-1]
    return first


def _row(shape: Shape, names: dict[str, str]) -> tuple[str, ...]:
    starts = [_shared_start([form.letters for form in group]) for group in shape.groups]
    stem, forms = _shared_start(starts), []
    for start, group in zip(starts, shape.groups, strict=True):
        text = ";".join(
            f"{form.letters[len(start) :]}:{form.cost}:{form.share:.2g}:{','.join(form.parses)}"
            for form in group
        )
        if text not in names:
            # A name that depends on nothing else keeps a change to one word out of others' rows.
            names[text] = hashlib.sha256(text.encode()).hexdigest()[:_NAME_LENGTH]
        forms.append(f"{start[len(stem) :]}:{names[text]}")
    return shape.id, stem, shape.pos, shape.genders, " ".join(forms)


def read_reserve(folder: Path) -> dict[str, ReserveWord]:
    return {row[0]: ReserveWord(*row) for row in generated_rows(folder / RESERVE)}
