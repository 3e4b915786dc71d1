"""A lemma's forms laid out as a grammar would print them, from the words of their parses."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

_CASES = ("nom", "acc", "gen", "dat", "inst")
_PERSONS = ("1", "2", "3")
_NUMBERS = ("sg", "du", "pl")
_GENDERS = ("masc", "neut", "fem")
_TENSES = ("pres", "past")
_DEGREES = ("comp", "superl")
_ORDER = (
    *("strong", "weak", "inf", "infl", *_TENSES, "subj", "imp", "part"),
    *(*_DEGREES, *_NUMBERS, *_GENDERS, *_CASES, *_PERSONS),
)
Words = tuple[str, ...]
# Two tables that need no caption: a verb's persons and tenses, and the forms that fit no grid.
_FINITE: Words = ("",)
_OTHERS: Words = ("", "")


class InflectionTable(TypedDict):
    """Headings are parses or parts of parses, and each row starts with its own."""

    caption: str
    columns: list[str]
    rows: list[list[str]]


def lay_out(forms: Mapping[str, Sequence[str]]) -> list[InflectionTable]:
    """Tables of the forms, which are given by parse. An uninflected word has none."""
    if len(forms) < 2:
        return []
    gendered = any(word in _GENDERS for parse in forms for word in parse.split())
    cells: dict[Words, dict[tuple[Words, Words], str]] = defaultdict(dict)
    for parse, spellings in forms.items():
        caption, row, column = _place(tuple(parse.split()), gendered)
        cells[caption][row, column] = ", ".join(spellings)
    return [_table(caption, cells[caption]) for caption in sorted(cells, key=_table_rank)]


def _place(words: Words, gendered: bool) -> tuple[Words, Words, Words]:
    """The caption, row and column of a parse."""

    def among(*kinds: Words) -> Words:
        return tuple(word for kind in kinds for word in words if word in kind)

    def without(*taken: Words) -> Words:
        return tuple(word for word in words if not any(word in part for part in taken))

    if among(_CASES):
        # With genders across the top, the numbers go down the side, to fit a phone.
        column = among(_GENDERS if gendered else _NUMBERS)
        row = among(_CASES, _NUMBERS) if gendered else among(_CASES)
        return without(row, column), row, column
    if among(_NUMBERS) and among(_TENSES):
        return _FINITE, without(among(_TENSES)), among(_TENSES)
    return _OTHERS, words, ()


def _table(caption: Words, cells: Mapping[tuple[Words, Words], str]) -> InflectionTable:
    rows = sorted({row for row, _ in cells}, key=_row_rank)
    columns = sorted({column for _, column in cells if column}, key=_rank) or [()]

    def cell(row: Words, column: Words) -> str:
        return cells.get((row, column)) or cells.get((row, ()), "")  # one form for all genders

    return {
        "caption": " ".join(caption).strip(),
        "columns": [" ".join(column) for column in columns],
        "rows": [[" ".join(row), *(cell(row, column) for column in columns)] for row in rows],
    }


def _rank(words: Iterable[str]) -> list[tuple[int, str]]:
    return [(_ORDER.index(word) if word in _ORDER else -1, word) for word in words]


def _row_rank(row: Words) -> tuple[bool, bool, list[tuple[int, str]]]:
    return "part" in row, "subj" in row, sorted(_rank(row))


def _table_rank(caption: Words) -> tuple[bool, bool, bool, list[tuple[int, str]]]:
    degree = any(word in _DEGREES for word in caption)
    return "part" in caption, degree, caption == _OTHERS, _rank(caption)
