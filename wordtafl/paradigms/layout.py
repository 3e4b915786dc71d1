"""A lemma's forms laid out as a grammar would print them.

The categories called `case`, `number`, `gender` and `tense` make the grids. Others caption them.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypedDict

from wordtafl.language.grammar import Grammar, Terms, terms_of

# Two tables that need no caption: a verb's persons and tenses, and the forms that fit no grid.
_FINITE: Terms = ("",)
_OTHERS: Terms = ("", "")


class InflectionTable(TypedDict):
    """Headings are parses or parts of parses, and each row starts with its own."""

    caption: str
    columns: list[str]
    rows: list[list[str]]


def lay_out(forms: Mapping[str, Sequence[str]], grammar: Grammar) -> list[InflectionTable]:
    """Tables of the forms, which are given by parse. An uninflected word has none."""
    return grids(forms, grammar) if len(forms) > 1 else []


def grids(forms: Mapping[str, Sequence[str]], grammar: Grammar) -> list[InflectionTable]:
    """The same for any cells, however few."""
    gendered = any(grammar.among(terms_of(parse), "gender") for parse in forms)
    cells: dict[Terms, dict[tuple[Terms, Terms], str]] = defaultdict(dict)
    for parse, spellings in forms.items():
        caption, row, column = _place(terms_of(parse), gendered, grammar)
        cells[caption][row, column] = ", ".join(spellings)

    def rank(caption: Terms) -> tuple[object, ...]:
        places = grammar.places(filter(None, caption))
        return grammar.lateness(caption), caption == _OTHERS, places, caption

    return [_table(caption, cells[caption], grammar) for caption in sorted(cells, key=rank)]


def _place(terms: Terms, gendered: bool, grammar: Grammar) -> tuple[Terms, Terms, Terms]:
    """The caption, row and column of a parse."""

    def among(*categories: str) -> Terms:
        return grammar.among(terms, *categories)

    def without(taken: Terms) -> Terms:
        return tuple(term for term in terms if term not in taken)

    if among("case"):
        # With genders across the top, the numbers go down the side, to fit a phone.
        column = among("gender" if gendered else "number")
        row = among("case", "number") if gendered else among("case")
        return without(row + column), row, column
    if among("number") and among("tense"):
        return _FINITE, without(among("tense")), among("tense")
    return _OTHERS, terms, ()


def _table(
    caption: Terms, cells: Mapping[tuple[Terms, Terms], str], grammar: Grammar
) -> InflectionTable:
    def rank(row: Terms) -> tuple[object, ...]:
        return grammar.lateness(row), sorted(grammar.places(row))

    def cell(row: Terms, column: Terms) -> str:
        return cells.get((row, column)) or cells.get((row, ()), "")  # one form for all genders

    rows = sorted({row for row, _ in cells}, key=rank)
    columns = sorted({column for _, column in cells if column}, key=grammar.places) or [()]
    return {
        "caption": " ".join(caption).strip(),
        "columns": [" ".join(column) for column in columns],
        "rows": [[" ".join(row), *(cell(row, column) for column in columns)] for row in rows],
    }
