"""A spelling as a form of one dictionary word."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from wordtafl.guessing.forms import FormTree, ParadigmCell
from wordtafl.guessing.respelling import ODDS_PER_COST, PLAIN_COST, Respeller, Variant
from wordtafl.guessing.tables import SUFFIX_MARK, Tables
from wordtafl.guessing.words import DictionaryWord, DictionaryWords
from wordtafl.lexicon.lexicon import Lexicon

TEMPER = 0.8
"""The commoner a word, the more of its odd spellings the lexicon has already."""
_PARTS_KEPT = 5_000


class Reconstruction(NamedTuple):
    word: DictionaryWord
    form: str
    """The normal one, as the rules of spelling see it."""
    cell: ParadigmCell
    cost: int
    rules: tuple[str, ...]
    row: int

    @property
    def weight(self) -> float:
        occurrences = self.word.occurrences
        if self.cost > PLAIN_COST:
            occurrences = min(occurrences, occurrences**TEMPER)
        return float(occurrences * self.cell.share / ODDS_PER_COST**self.cost)


class Analyser:
    def __init__(self, tables: Tables, lexicon: Lexicon) -> None:
        self.forms = FormTree(tables)
        self.words = DictionaryWords(tables, self.forms.rows, lexicon)
        changes = [change for rule in tables["variants"] for change in Variant(*rule).changes()]
        self._within = cache(
            lambda most: Respeller(changes, tables["vowels"], self.forms.following, most)
        )
        self.analyses = lru_cache(_PARTS_KEPT)(self._analyses)

    def _analyses(self, key: str, most: int) -> list[Reconstruction]:
        """All that cost no more than `most`. After the mark of a suffix, each has no word."""
        return [*self._found(key, most)] if most >= 0 else []

    def _found(self, key: str, most: int) -> Iterator[Reconstruction]:
        for match in self._within(most).matches(key):
            rules = tuple(change.name for change in match.changes)
            for row, cell in self.forms.cells(match.pattern):
                cost = match.cost_from(cell.cost)
                if cost <= most and all(change.suits(cell.parses) for change in match.changes):
                    word = self._suffix(row) if key[0] == SUFFIX_MARK else self.words.at(row)
                    yield Reconstruction(word, match.pattern, cell, cost, rules, row)

    def _suffix(self, row: int) -> DictionaryWord:
        pos, genders = self.words.kind(row)
        return DictionaryWord("", self.forms.rows[row].partition("\t")[0], pos, "", genders, 0)
