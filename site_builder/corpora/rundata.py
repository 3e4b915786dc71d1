"""Rundata's inscriptions: transliterations from its text file, place and date from its workbook."""

import io
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

import xlrd

from site_builder.corpora.editions import slug
from site_builder.corpora.tokens import Text
from wordtafl.errors import InputError, quoted

CORPUS = "rundata"
MAX_BYTES = 30_000_000
"""Ten times the larger of the two files."""

SWEDISH = frozenset(
    {"Öl", "Ög", "Sö", "Sm", "Vg", "U", "Vs", "Nä", "Vr", "Gs", "Hs"}
    | {"M", "Ån", "D", "Hr", "J", "Lp", "Ds", "Bo", "G", "SE"}
)
"""The provinces that begin a Swedish signum. Skåne, Halland and Blekinge are filed as Danish."""
SCANDINAVIAN = SWEDISH | {"DR", "N"}
"""With Denmark and Norway."""

UNSTUNG = {"e": "i", "g": "k", "y": "u", "d": "t", "p": "b"}
"""The rune under the dot of each stung rune."""

_COLUMNS = ("Signum", "Plats", "Socken", "Period/Datering")
_INTACT = re.compile("[fuþorkhniastbmlRegydp]+")
_LATIN = re.compile(r"\{[^}]*\}?")
_COIN = re.compile(r"DR M(\d|NOR)")
"""The coins of Lund, whose legends are moneyers' names in a mixture of Danish and English."""
_READINGS = frozenset("PQRSTUVW")
"""After §, these letters name competing readings. The earlier ones name sides."""


class Inscription(NamedTuple):
    """An inscription in the first of its editors' readings."""

    signum: str
    place: str
    words: tuple[str, ...]
    """As transliterated, the damaged ones included."""
    lines: tuple[int, ...] = ()
    """For each word, the run of words on one side that has it, counted from 1."""

    @property
    def swedish(self) -> bool:
        return self.signum.split()[0] in SWEDISH

    @property
    def text(self) -> Text:
        """The inscription as a place of attestation, with its page at Rundata-net."""
        title = f"{self.signum}, {self.place}" if self.place else self.signum
        return Text(self.signum, CORPUS, title, page_of(self.signum))


class Record(NamedTuple):
    """A row of the database."""

    signum: str
    flags: str
    """† for an inscription that is lost, or = and the signum that it is filed under."""
    site: str
    parish: str
    dating: str
    transliteration: str


def page_of(signum: str) -> str:
    return f"https://rundata.info/inscription/{slug(signum)}/"


def read_rundata(folder: Path, provinces: Collection[str] = SWEDISH) -> list[Inscription]:
    """The Viking Age inscriptions of these provinces, in the database's order."""
    inscriptions = [
        _inscription(r)
        for r in read_records(folder)
        # A row that only points to another inscription has no dating.
        if r.signum.split()[0] in provinces
        and r.dating.startswith("V")
        and not _COIN.match(r.signum)
    ]
    if not any(inscription.swedish for inscription in inscriptions):
        workbook = folder / "RUNDATA.xls"
        raise InputError(f"{workbook} lists no Swedish inscription of the Viking Age.")
    return inscriptions


def _inscription(record: Record) -> Inscription:
    runs = [words for _, words in sides_of(record.transliteration)]
    lines = tuple(number for number, words in enumerate(runs, 1) for _ in words)
    return Inscription(record.signum, record.site or record.parish, tuple(chain(*runs)), lines)


def read_records(folder: Path) -> Iterator[Record]:
    """Those of every country and period."""
    text, workbook = folder / "RUNTEXTX.txt", folder / "RUNDATA.xls"
    lines, rows = _lines(text), _rows(workbook)
    if len(lines) != len(rows):
        raise InputError(
            f"{text} has {len(lines):,} inscriptions, but {workbook} has {len(rows):,}."
        )
    for (number, line), (heading, site, parish, dating) in zip(lines, rows, strict=True):
        head, parts = heading.split(), line.split()
        if not head or parts[: len(head)] != head:
            raise InputError(
                f"Line {number} of {text} should be {quoted(heading)}, as in {workbook}."
            )
        signum, flags, words = map(" ".join, (head[:2], head[2:], parts[len(head) :]))
        yield Record(signum, flags, site, parish, dating, words)


def other_signa(records: Iterable[Record]) -> dict[str, list[str]]:
    """By signum, those of the rows that only point to it."""
    found = defaultdict(list)
    for record in records:
        for target in re.findall(r"=(\S+)", record.flags):
            found[target.replace("_", " ")].append(record.signum)
    return dict(found)


def first_reading(transliteration: str) -> Iterator[str]:
    """The runic words of every side, once each: later readings of the same runes are left out."""
    return (word for _, word in _words_by_side(transliteration))


def sides_of(transliteration: str) -> list[tuple[str, list[str]]]:
    """The same words in runs, each with the letter of its side if the inscription has several."""
    runs = groupby(_words_by_side(transliteration), key=lambda pair: pair[0])
    return [(side, [word for _, word in run]) for side, run in runs]


def _words_by_side(transliteration: str) -> Iterator[tuple[str, str]]:
    sides: set[str] = set()
    side, competing = "", False
    for word in _LATIN.sub("...", transliteration).split():
        if word.startswith("§"):
            marks = set(word[1:])
            if marks & _READINGS:
                competing = "P" not in marks
            elif not marks <= sides:  # a new side ends a competing reading; a repeated one is in it
                competing = False
            sides |= marks - _READINGS
            if not competing:
                side = min(marks - _READINGS, default=side)
        elif not competing:
            yield side, word.split("/")[0]


def is_intact(word: str) -> bool:
    """Whether every rune of a word is legible and belongs to the Younger Futhark."""
    return _INTACT.fullmatch(word) is not None


def unstung(word: str, *, e: str = UNSTUNG["e"]) -> str:
    """A word in the sixteen runes. A stung e is ᛁ with a dot, but may have the sound of ᛅ."""
    return word.translate(str.maketrans({**UNSTUNG, "e": e}))


def _contents(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is over {MAX_BYTES // 10**6} MB, too large for Rundata.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            f"{path} cannot be read ({error.strerror}). `wordtafl fetch` downloads it."
        ) from error


def _lines(path: Path) -> list[tuple[int, str]]:
    try:
        lines = _contents(path).decode("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text: see byte {error.start}.") from error
    return [(n, line) for n, line in enumerate(lines, 1) if line.strip() and line[0] != "!"]


def _rows(path: Path) -> list[tuple[str, ...]]:
    contents = _contents(path)
    try:
        # Given no contents, xlrd would look for a file name instead.
        book = xlrd.open_workbook(file_contents=contents or b" ", logfile=io.StringIO())
        sheet = book.sheet_by_index(0)
        header = sheet.row_values(0)
    except Exception as error:  # xlrd meets a damaged file with errors of many kinds
        raise InputError(f"{path} is damaged, or is not an Excel workbook.") from error
    if missing := [name for name in _COLUMNS if name not in header]:
        raise InputError(f"{path} lacks the column {missing[0]}.")
    columns = [sheet.col_values(header.index(name), 1) for name in _COLUMNS]
    return [tuple(str(cell).strip() for cell in row) for row in zip(*columns, strict=True)]
