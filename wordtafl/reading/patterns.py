"""Patterns of terms, such as `noun/name gen -pl`, all matched at once.

Each item must hold: a word has one of the terms between the strokes, or after a minus none of them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence


def terms_in(pattern: str) -> Iterator[str]:
    for item in pattern.split():
        yield from item.removeprefix("-").split("/")


def bits_of(mask: int) -> Iterator[int]:
    """The places of the bits that are set."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def split(mask: int, parts: int, width: int) -> list[int]:
    """A mask as several of equal width, the lowest first."""
    return [(mask >> at * width) % (1 << width) for at in range(parts)]


class Patterns:
    """A bit stands for each pattern: in one row for what it forbids, and in one for each demand."""

    def __init__(self, patterns: Sequence[str]) -> None:
        self._width = len(patterns)
        self._marks: dict[str, int] = defaultdict(int)
        demanding: dict[int, int] = defaultdict(int)
        for at, pattern in enumerate(patterns):
            demands = 0
            for item in pattern.split():
                forbids = item.startswith("-")
                demands += not forbids
                row = 0 if forbids else demands
                demanding[row] |= 1 << at
                for term in terms_in(item):
                    self._marks[term] |= 1 << (row * self._width + at)
        self._all = (1 << self._width) - 1
        self._exempt = [(row, self._all ^ mask) for row, mask in demanding.items() if row]

    def matching(self, terms: Iterable[str]) -> int:
        """The mask of the patterns that a word with these terms fits."""
        marks = 0
        for term in terms:
            marks |= self._marks.get(term, 0)
        fitting = self._all & ~marks
        for row, exempt in self._exempt:
            fitting &= exempt | marks >> (row * self._width)
        return fitting
