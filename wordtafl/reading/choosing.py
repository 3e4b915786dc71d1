"""The likeliest way through the readings of a sentence, by a beam search."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from wordtafl.reading.syntax import Slots, Syntax, Tag

BEAM = 12
"""The ways that are followed at once."""
HOPELESS = 7.0
"""A way is given up when it falls behind the best by this logarithm: about a thousand to one."""


class Candidate(NamedTuple):
    """A reading of a word."""

    weight: float
    """The logarithm of its odds out of context."""
    tag: Tag
    meaning: int = 0
    """Its place among the word's meanings."""
    parse: str = ""


class Pick(NamedTuple):
    candidate: Candidate
    fired: int
    """The mask of the rules that applied."""


class Way(NamedTuple):
    weight: float
    steps: list[Pick]


_Trail = tuple["_Trail | None", Candidate, int]


def likeliest(sentence: Sequence[Sequence[Candidate]], syntax: Syntax) -> Way:
    """Each word's candidates come likeliest first, and the first wins a tie."""
    beam: dict[Slots, tuple[float, _Trail | None]] = {syntax.start: (0.0, None)}
    fired_by, weight_of = syntax.fired, syntax.weight
    for candidates in sentence:
        options = []
        for memory, (score, trail) in beam.items():
            allowed = -1
            for held in memory:
                allowed &= held.rules
            for candidate in candidates:
                fired = fired_by(memory, allowed, candidate.tag)
                total = score + candidate.weight + weight_of(fired)
                options.append((total, memory, trail, candidate, fired))
        options.sort(key=itemgetter(0), reverse=True)
        beam, least = {}, options[0][0] - HOPELESS
        for total, memory, trail, candidate, fired in options:
            if total < least or len(beam) == BEAM:
                break
            beam.setdefault(syntax.after(memory, candidate.tag), (total, (trail, candidate, fired)))
    score, trail = next(iter(beam.values()))
    steps = []
    while trail:
        trail, candidate, fired = trail
        steps.append(Pick(candidate, fired))
    return Way(score, steps[::-1])
