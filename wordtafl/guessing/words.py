"""The dictionary word that a row of stems belongs to, whether or not the lexicon has it."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from wordtafl.guessing.guesses import Part
from wordtafl.guessing.tables import LetterMap, Tables, absolute
from wordtafl.lexicon.lexicon import Lexicon

UNMET = 0.3
"""Added to the occurrences of a published word. One that the corpora lack is known from prose."""
_FURTHER_SENSES = re.compile(r"\s*[,;].*")


class DictionaryWord(NamedTuple):
    id: str
    headword: str
    pos: str
    gloss: str
    genders: tuple[str, ...]
    occurrences: float
    """Those that the corpora have, or might have had."""
    parts: tuple[Part, ...] = ()

    @property
    def part(self) -> Part:
        return Part(self.id, self.headword, self.gloss)


def gloss_of(parts: Sequence[Part]) -> str:
    """`sea + ship`, by first senses. A part that alone means anything gives all its senses."""
    glosses = [part.gloss or part.headword for part in parts if part.gloss or part.lemma]
    if len(glosses) == 1:
        return glosses[0]
    return " + ".join(_FURTHER_SENSES.sub("", gloss) for gloss in glosses)


class DictionaryWords:
    def __init__(self, tables: Tables, rows: Sequence[str], lexicon: Lexicon) -> None:
        self._rows, self._models, self._lexicon = rows, tables["models"], lexicon
        self._reserve, self._glosses = tables["reserve"].split("\n"), tables["glosses"].split("\n")
        self.letters = LetterMap(tables["vowels"], tables["id_letters"])
        self.at = cache(self._at)

    def kind(self, row: int) -> tuple[str, tuple[str, ...]]:
        """The part of speech and the genders."""
        pos, genders, _ = self._models[int(self._rows[row].split("\t")[1])].split("\t")
        return pos, tuple(genders.split())

    def _at(self, row: int) -> DictionaryWord:
        stem, _, written = self._rows[row].split("\t")
        if written[0] in "+-":
            return self.at(row + int(written))
        lemma_id, (pos, genders) = absolute(written, self.letters.for_id(stem)), self.kind(row)
        if not self._reserve[row]:
            _, headword, _, gloss, _, occurrences = self._lexicon.lemmas[lemma_id]
            return DictionaryWord(lemma_id, headword, pos, gloss, genders, occurrences + UNMET)
        headword, expected, *named = self._reserve[row].split("\t")
        parts = tuple(map(self._part, named))
        gloss = self._glosses[row] or gloss_of(parts)
        headword = absolute(headword, stem.lower())
        return DictionaryWord(lemma_id, headword, pos, gloss, genders, float(expected), parts)

    def _part(self, named: str) -> Part:
        """A row, or an affix and its gloss."""
        affix, _, gloss = named.partition(" ")
        return self.at(int(named)).part if named.isdigit() else Part("", affix, gloss)
