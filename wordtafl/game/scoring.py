"""The scoring tables: points by the number of letters."""

from collections.abc import Callable
from typing import NamedTuple

from wordtafl.lexicon.entries import SHORTEST_WORD


class ScoringTable(NamedTuple):
    label: str
    points: Callable[[int], int]


def _official(letters: int) -> int:
    return (1, 1, 2, 3, 5, 11)[min(letters, 8) - SHORTEST_WORD]


def _super_big(letters: int) -> int:
    return 2 * letters if letters >= 9 else _official(letters)


def _fibonacci(letters: int) -> int:
    this, following = 1, 1
    for _ in range(letters - SHORTEST_WORD):
        this, following = following, this + following
    return this


TABLES = {
    "official": ScoringTable("Official", _official),
    "linear": ScoringTable("Linear", lambda letters: max(1, letters - 3)),
    "fibonacci": ScoringTable("Fibonacci", _fibonacci),
    "length": ScoringTable("Length", lambda letters: letters - 2),
    "super-big": ScoringTable("Super Big Boggle", _super_big),
}
