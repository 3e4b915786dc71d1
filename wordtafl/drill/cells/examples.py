"""Which words to practise a class on: the learner's own, else common ones that follow it."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from random import Random

from wordtafl.drill.study import Study
from wordtafl.paradigms.cells import WordCell
from wordtafl.paradigms.inflections import ParadigmSet, inflections_of
from wordtafl.paradigms.phrases import phrasebook_of

_MOST_WEIGHED = 150
"""Of the deck's words in a class, and of its others."""
_MOST_DRAWN_FROM = 8
_LEAST_LIKENESS = 0.75
"""The share of its cells in which a word must follow the model to be an example of it."""
_MOST_OF_THE_DECK = 40
_FEWEST_OF_THE_DECK = 3
"""With fewer, common words join them, or one word would be all that an ending is met on."""


class ClassExamples:
    def __init__(self, study: Study, rng: Random) -> None:
        self.inflections = inflections_of(study.lexicon)
        self._study, self._rng = study, rng
        self._candidates = cache(self._candidates_of)

    def for_cell(self, paradigm: ParadigmSet, parse: str) -> WordCell:
        """A form that the corpora have is preferred, so that few plurals are strange ones."""
        fitting = self._fitting(paradigm, lambda m: self.inflections.owner(m, parse) == paradigm.id)
        found = [lemma for lemma in fitting if self._is_attested(WordCell(lemma, parse))]
        return WordCell(self._rng.choice(found or fitting or [paradigm.model]), parse)

    def for_table(self, paradigm: ParadigmSet) -> str:
        """A word that follows the model in every cell."""
        fitting = self._fitting(paradigm, lambda lemma: self._share(paradigm, lemma) == 1)
        return self._rng.choice(fitting or [paradigm.model])

    def akin(self, paradigm: ParadigmSet) -> list[str]:
        """Other words of the class."""
        return [m for m in self._candidates(paradigm.id) if m != paradigm.model][:_MOST_DRAWN_FROM]

    def _fitting(self, paradigm: ParadigmSet, fits: Callable[[str], bool]) -> list[str]:
        words = [*filter(fits, self._candidates(paradigm.id))]
        own = [lemma for lemma in words if lemma in self._study.cards]
        return own if len(own) >= _FEWEST_OF_THE_DECK else own * 2 + words[:_MOST_DRAWN_FROM]

    def _candidates_of(self, set_id: str) -> list[str]:
        """The deck's, then the commonest others."""
        inflections, deck = self.inflections, self._study.cards
        paradigm, avoided = inflections.sets[set_id], phrasebook_of(inflections).avoided
        words = [m for m in inflections.in_class(set_id) if m not in avoided]

        def examples(some: list[str]) -> Iterator[str]:
            glossed = (lemma for lemma in some[:_MOST_WEIGHED] if inflections.lemma(lemma).gloss)
            return (lemma for lemma in glossed if self._share(paradigm, lemma) >= _LEAST_LIKENESS)

        own, others = [m for m in words if m in deck], [m for m in words if m not in deck]
        return [
            *islice(examples(own), _MOST_OF_THE_DECK),
            *islice(examples(others), 2 * _MOST_DRAWN_FROM),
        ]

    def _share(self, paradigm: ParadigmSet, lemma: str) -> float:
        parses = self.inflections.parses_of(paradigm, paradigm.model)
        return sum(self.inflections.owner(lemma, p) == paradigm.id for p in parses) / len(parses)

    def _is_attested(self, cell: WordCell) -> bool:
        """Whether a mode that counts only the spellings of the corpora has the form."""
        lexicon = self._study.lexicon
        entry = lexicon.entry(self.inflections.forms(*cell)[0].key)
        readings = (r for r in entry.readings if r.lemma == cell.lemma) if entry else ()
        return any(lexicon.language.attests(reading.modes) for reading in readings)
