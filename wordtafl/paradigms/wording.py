"""What to call a word's cells, for a learner who has met only some of them.

Before cases are taught, hēo is ‘she’ and sēo is feminine singular, and neither is nominative.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wordtafl.language.grammar import terms_of
from wordtafl.paradigms.cells import in_words
from wordtafl.paradigms.inflections import WordInflections
from wordtafl.paradigms.phrases import VerbSubject, WordPhrase, phrasebook_of
from wordtafl.reading.editions import Editions

_MOST_PARSES_TOLD = 4


class CellCue(NamedTuple):
    """How a cell is asked for."""

    terms: str
    sense: str
    """Its English, if that tells it from the others."""
    subject: VerbSubject | None


class CellWording:
    def __init__(self, inflections: WordInflections, lemma: str, met: Sequence[str] = ()) -> None:
        """With no cells `met`, as in free practice, every cell has its full name."""
        self.met = [*met]
        self._inflections, self._lemma, self._grammar = inflections, lemma, inflections.grammar
        each = [set(terms_of(parse)) for parse in met]
        self._common = set.intersection(*each) if len(each) > 1 else set()
        self._senses = self._telling_senses() if met else {}

    def cue(self, parse: str, phrase: WordPhrase | None = None) -> CellCue:
        subject = phrasebook_of(self._inflections).subject(parse, phrase)
        return CellCue(self._terms(parse), self.sense(parse), subject)

    def sense(self, parse: str) -> str:
        return self._senses.get(parse, "")

    def needed(self, terms: str) -> str:
        """Without those in which the cells met do not differ."""
        return " ".join(term for term in terms_of(terms) if term not in self._common)

    def among_met(self, parses: Sequence[str]) -> list[str]:
        """All, if none has been."""
        return [parse for parse in parses if parse in self.met] or [*parses]

    def told(self, parses: Sequence[str], article: str = "") -> str:
        """The plainest few of those that have been met. An adjective in -an has ten."""
        parses = sorted(self.among_met(parses), key=lambda p: self._grammar.lateness(terms_of(p)))
        if all(map(self.sense, parses)):
            return " or ".join(f"‘{self.sense(parse)}’" for parse in parses)
        named = in_words(map(self._terms, parses[:_MOST_PARSES_TOLD]), self._grammar)
        more = ", among others" if parses[_MOST_PARSES_TOLD:] else ""
        return f"{article} {named}{more}".lstrip()

    def _terms(self, parse: str) -> str:
        return self.needed(parse) or parse if parse in self.met else parse

    def _telling_senses(self) -> dict[str, str]:
        """‘Her’ is none, once ‘her, to her’ has been met too."""
        editions, lemma = _editions_of(self._inflections), self._inflections.lemma(self._lemma)
        senses = {parse: editions.sense(lemma.id, parse) for parse in self.met}
        if any(senses.values()) and (cited := self._inflections.cited_cell(lemma.id)) in senses:
            senses[cited] = senses[cited] or lemma.gloss
        firsts = {parse: sense.partition(",")[0] for parse, sense in senses.items()}
        return {p: senses[p] for p, first in firsts.items() if [*firsts.values()].count(first) == 1}


@lru_cache(maxsize=4)
def _editions_of(inflections: WordInflections) -> Editions:
    return Editions(inflections.lexicon.annex("context").get("editions", {}))
