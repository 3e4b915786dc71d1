"""UniMorph's paradigms: a lemma, a form and its tags on each line."""

from pathlib import Path
from typing import NamedTuple

from site_builder.corpora.dictionary_file import dictionary_lines
from wordtafl.errors import InputError


class UniMorphCell(NamedTuple):
    """One cell of a paradigm."""

    lemma: str
    """Without length marks, so homonyms share it."""
    form: str
    tags: tuple[str, ...]
    """The part of speech comes first: `N`, `ADJ`, `V` or `V.PTCP`."""


def unimorph_path(corpora: Path) -> Path:
    """Where the corpora keep the Old English paradigms."""
    return corpora / "unimorph" / "ang"


def read_unimorph(path: Path) -> list[UniMorphCell]:
    """Every row of a file, in the file's order."""
    rows = []
    for number, line in enumerate(dictionary_lines(path), 1):
        if not line.strip():
            continue
        cells = line.split("\t")
        if len(cells) != 3:
            raise InputError(f"Line {number} of {path} is not a lemma, a form and its tags.")
        rows.append(UniMorphCell(cells[0], cells[1], tuple(cells[2].strip().split(";"))))
    return rows
