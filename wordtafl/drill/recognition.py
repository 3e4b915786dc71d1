"""Which running words a learner would recognise.

Whoever knows stān can read stānas, but sē is no help with þone. So a regular word counts in all
its forms, and an irregular one in its dictionary form and in each cell that has been learned.
A compound of one counts in a form once both the word and its base's cell are known.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypedDict

from wordtafl.drill.deck import Card
from wordtafl.drill.memory import Day
from wordtafl.drill.study import Study
from wordtafl.formats.skill_ids import skill_id

SECTION = "recognition"
KnownSpan = tuple[Day, Day]
"""The first day, and the day after the last."""


class IrregularForms(TypedDict):
    """What the annex has for each irregular lemma."""

    cited: list[str]
    """The parses of its dictionary form."""
    occurrences: dict[str, int]
    """By parse, its running words in any spelling."""
    declined: dict[str, str]
    """For a parse that its table lacks, as of a declined participle, the cell that has it."""
    borrowed: dict[str, str]
    """For each parse of a compound, the card of its base's cell: ġedyde goes with dyde."""


class Knowledge(NamedTuple):
    words: dict[str, bool]
    """For each lemma in the deck, whether it is known."""
    forms: dict[str, list[str]]
    """For each irregular lemma, the parses that are known."""

    def recognises(self, lemma: str, parse: str) -> bool:
        by_form = parse and lemma in self.forms
        return parse in self.forms[lemma] if by_form else self.words.get(lemma, False)


def knowledge_of(study: Study) -> Knowledge:
    def known(lemma: str, forms: IrregularForms) -> list[str]:
        cells = [
            parse
            for parse in forms["occurrences"]
            if any(first <= study.today < end for first, end in _spans(lemma, parse, forms, study))
        ]
        return [*cells, *(parse for parse, cell in forms["declined"].items() if cell in cells)]

    return Knowledge(
        {name: card.is_known(study.today) for name, card in study.cards.items()},
        {lemma: known(lemma, forms) for lemma, forms in _irregular(study).items()},
    )


def recognised(study: Study) -> Iterator[tuple[KnownSpan, int]]:
    """Stretches of days, each with a number of running words that were recognised throughout."""
    irregular = _irregular(study)
    for name, lemma in study.lemmas.items():
        if name not in irregular:
            yield from ((span, lemma.occurrences) for span in study.cards[name].known_spans())
    for name, forms in irregular.items():
        for parse, occurrences in forms["occurrences"].items():
            yield from ((span, occurrences) for span in _spans(name, parse, forms, study))


def _irregular(study: Study) -> Mapping[str, IrregularForms]:
    """A deck with no review knows nothing, and need not wait for the annex."""
    is_begun = any(card.reviews for card in study.deck.cards.values())
    return study.lexicon.annex(SECTION) if is_begun else {}


def _spans(lemma: str, parse: str, forms: IrregularForms, study: Study) -> list[KnownSpan]:
    """A dictionary form may be known both as a word and as a cell, and counts once."""
    word, borrowed = study.cards.get(lemma, Card()).known_spans(), forms["borrowed"].get(parse)
    spans = study.deck.cards.get(borrowed or skill_id(lemma, parse), Card()).known_spans()
    if borrowed:
        both = ((max(a, c), min(b, d)) for a, b in spans for c, d in word)
        spans = [(first, end) for first, end in both if first < end]
    if parse in forms["cited"]:
        spans += word
    joined: list[KnownSpan] = []
    for first, end in sorted(spans):
        if joined and first <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((first, end))
    return joined
