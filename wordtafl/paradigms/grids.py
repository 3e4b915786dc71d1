"""A word's cells in parts that are small enough to fill in on a phone."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wordtafl.language.grammar import Grammar, terms_of
from wordtafl.lexicon.entries import Lemma
from wordtafl.paradigms.cells import CellForm
from wordtafl.paradigms.inflections import WordInflections
from wordtafl.paradigms.layout import InflectionTable, grids
from wordtafl.paradigms.wording import CellCue, CellWording

_SPLIT_ABOVE = 10
"""In cells."""
_MOST_IN_A_LIST = 4
"""So few cells are listed together, if each would else have a table to itself."""


class GridCell(NamedTuple):
    parse: str
    """Empty where the word has no form."""
    forms: list[CellForm]
    card: str
    """Where its review goes. Empty for the headword, which is not asked."""
    span: int
    cue: CellCue


class GridRow(NamedTuple):
    heading: str
    cells: list[GridCell]


class FormGrid(NamedTuple):
    """Its caption and headings are terms."""

    lemma: Lemma
    caption: str
    columns: list[str]
    rows: list[GridRow]
    lacks_dots: bool
    met: list[str]
    """The cells of the word that the learner has met, where its wording keeps to those."""

    @property
    def asked(self) -> list[GridCell]:
        return [cell for row in self.rows for cell in row.cells if cell.card]


def grids_of(
    lemma: str, parses: Sequence[str], inflections: WordInflections, met: Sequence[str] = ()
) -> list[FormGrid]:
    grammar, cited = inflections.grammar, inflections.cited_cell(lemma)
    tables = grids({parse: [parse] for parse in parses}, grammar)
    if len(tables) > 1 and len(parses) <= _MOST_IN_A_LIST:
        tables = [{"caption": "", "columns": [""], "rows": [[parse, parse] for parse in parses]}]
    wording = CellWording(inflections, lemma, met)

    def cells(row: Sequence[str]) -> Iterator[GridCell]:
        for parse, same in groupby(row):
            card = inflections.cell_of(lemma, parse) if parse not in ("", cited) else ""
            yield GridCell(
                parse, inflections.forms(lemma, parse), card, len([*same]), wording.cue(parse)
            )

    return [
        FormGrid(
            inflections.lemma(lemma),
            wording.needed(part["caption"]),
            part["columns"],
            [
                GridRow(wording.needed(heading) or heading, [*cells(row)])
                for heading, *row in part["rows"]
            ],
            inflections.dots(lemma) is None,
            wording.met,
        )
        for table in tables
        for part in map(_tidied, _parts(table, grammar))
    ]


def _parts(table: InflectionTable, grammar: Grammar) -> Iterator[InflectionTable]:
    """A large table of cases goes number by number, and one of persons mood by mood."""
    if len({parse for _, *row in table["rows"] for parse in row}) <= _SPLIT_ABOVE:
        yield table
        return

    def divider(row: Sequence[str]) -> tuple[str, ...]:
        terms = terms_of(row[0])
        return grammar.among(terms, "number" if grammar.among(terms, "case") else "mood")

    for _, rows in groupby(table["rows"], key=divider):
        yield {**table, "rows": [*rows]}


def _tidied(table: InflectionTable) -> InflectionTable:
    """With what all its rows share in the caption, and one column if the genders are alike."""
    rows, columns = table["rows"], table["columns"]
    headings = [terms_of(row[0]) for row in rows]
    shared = [t for t in headings[0] if len(rows) > 1 and all(t in each for each in headings)]
    if len(columns) > 1 and all(len(set(row[1:])) == 1 for row in rows):
        rows, columns = [row[:2] for row in rows], [""]
    return {
        "caption": " ".join([table["caption"], *shared]).strip(),
        "columns": columns,
        "rows": [
            [" ".join(term for term in heading if term not in shared), *row[1:]]
            for heading, row in zip(headings, rows, strict=True)
        ],
    }
