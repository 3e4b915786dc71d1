"""Fitting the odds of the rules to labelled sentences, as a structured support vector machine."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import copysign, log, sqrt
from random import Random
from typing import NamedTuple

from site_builder.measuring.scoring import Expected, Sample
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.candidates import Choices, reader_of
from wordtafl.reading.choosing import Candidate, likeliest
from wordtafl.reading.glossing import lattices, prepare
from wordtafl.reading.patterns import bits_of
from wordtafl.reading.syntax import Syntax

ROUNDS = 8
_MARGIN = 1.5
"""By how much a label should beat a wrong reading, as a logarithm."""
_PACE = 0.25
_PULL = 0.02
"""How strongly the odds are held to those that the file gives, which a rare rule then keeps."""
_BATCH = 10
_FAINTEST = log(1.1)
"""A rule may fade to this, but not turn against its own meaning."""


class Exercise(NamedTuple):
    """A sentence with only its right readings, and with the wrong ones given a head start."""

    right: list[Sequence[Candidate]]
    tempting: list[Sequence[Candidate]]


def lessons(samples: Iterable[Sample], lexicon: Lexicon) -> Iterator[Exercise]:
    reader = reader_of(lexicon)
    for sample in samples:
        prepared = prepare(sample.text, reader, verse=sample.verse)
        for sentence in lattices(prepared, reader):
            lesson = Exercise([], [])
            for place, candidates in sentence:
                right = candidates
                if place is not None and (
                    label := sample.labels.get(prepared.found.tokens[place].start)
                ):
                    right = _fitting(label, prepared.choices[place], lexicon)
                lesson.right.append(right)
                lesson.tempting.append(
                    [c if c in right else c._replace(weight=c.weight + _MARGIN) for c in candidates]
                )
            yield lesson


def _fitting(label: Expected, choices: Choices, lexicon: Lexicon) -> Sequence[Candidate]:
    """Those that are as right as any: no rule can choose a reading that the word lacks."""
    named = [c for c in choices.candidates if label.names(choices.meanings[c.meaning], lexicon)]
    return [c for c in named if c.parse == label.parse] or named or choices.candidates


def fit(taught: Sequence[Exercise], syntax: Syntax) -> list[float]:
    """The weights of the rules, averaged over the later rounds. `syntax` is left with them."""
    start, order, rng = [*syntax.weights], [*taught], Random(0)
    weights, squares, kept = [*start], [1.0] * len(start), []
    for round_ in range(ROUNDS):
        rng.shuffle(order)
        for at in range(0, len(order), _BATCH):
            slopes = Counter[int]()
            for lesson in order[at : at + _BATCH]:
                slopes.update(_fired(lesson.right, syntax))
                slopes.subtract(_fired(lesson.tempting, syntax))
            for rule, first in enumerate(start):
                slope = slopes[rule] - _PULL * (weights[rule] - first)
                squares[rule] += slope**2
                moved = weights[rule] + _PACE * slope / sqrt(squares[rule])
                weights[rule] = copysign(max(moved * copysign(1, first), _FAINTEST), first)
            syntax.weigh([*weights])
            if 2 * round_ >= ROUNDS:
                kept.append(syntax.weights)
    syntax.weigh([sum(values) / len(kept) for values in zip(*kept, strict=True)])
    return [*syntax.weights]


def _fired(sentence: Sequence[Sequence[Candidate]], syntax: Syntax) -> list[int]:
    return [rule for step in likeliest(sentence, syntax).steps for rule in bits_of(step.fired)]
