"""Texts as a reader sees them, with the punctuation and layout that tokens leave out."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple

from wordtafl.reading.passages import CAESURA

GAP = CAESURA
"""Between half-lines."""
LOST = "…"

_OPENING = re.compile(r"""(?<![^\s(\[—"'])["'](?=["'(\[]*[\w…])|(?<=[:,])["'](?=\w)""")
_OPEN, _CLOSED = {'"': "“", "'": "‘"}, str.maketrans("\"'", "”’")


class Mark(NamedTuple):
    """Characters of a row that the edition shows to be no plain words of its language."""

    start: int
    end: int
    kind: Literal["name", "foreign", "unknown"]
    name: str = ""
    gloss: str = ""


class PrintedLine(NamedTuple):
    """A line of verse, a sentence of prose or a side of an inscription."""

    text: str
    number: int = 0
    """Links name it, so it never changes."""
    opens_paragraph: bool = False
    place: str = ""
    """Where the edition has it: `p. 12`."""
    translation: str = ""
    """Of this row and those that follow it, as far as the next that has one."""
    marks: tuple[Mark, ...] = ()
    carved: str = ""
    """In the script of an inscription, character for character."""


class Find(NamedTuple):
    """Where an inscription is from, and when."""

    place: str
    dating: str
    other_signa: tuple[str, ...] = ()


class Edition(NamedTuple):
    id: str
    """Permanent."""
    title: str
    corpus: str
    """The name of its manifest. Empty for a text of the project's own."""
    rows: list[PrintedLine]
    verse: bool = False
    """Whether each row is a line to itself."""
    about: str = ""
    link: str = ""
    translator: str = ""
    find: Find | None = None

    def source(self) -> tuple[str, list[int]]:
        """The whole as one string, and where each row starts in it."""
        parts: list[str] = []
        starts, length = [], 0
        for row in self.rows:
            joint = "\n\n" if row.opens_paragraph else "\n" if self.verse else " "
            parts.append(joint * bool(parts) + row.text)
            length += len(parts[-1])
            starts.append(length - len(row.text))
        return "".join(parts), starts


def numbered(rows: Iterable[PrintedLine]) -> list[PrintedLine]:
    return [row._replace(number=number) for number, row in enumerate(rows, 1)]


def curled(text: str) -> str:
    """With a printer's quotation marks, character for character."""
    return _OPENING.sub(lambda mark: _OPEN[mark[0]], text).translate(_CLOSED)


def slug(name: str) -> str:
    """For an address or a file: `Ög 136` is `og-136`."""
    plain = unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.lower()))
