"""What many boards hold, as counts that add up in any order and do not grow with the boards."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

import numpy as np

from site_builder.analysis.array_trie import Ints
from site_builder.analysis.bulk_solver import BulkSolver, Floats, Solved
from wordtafl.referee import Group

BEST_BOARDS = 10


class Row(NamedTuple):
    """One board's result."""

    board: str
    words: int
    score: int


class Histogram(Counter[int]):
    """How many boards had each value."""

    def mean(self) -> float:
        return self._moment(1) / self.total()

    def deviation(self) -> float:
        return sqrt(self.total() * self._moment(2) - self._moment(1) ** 2) / self.total()

    def percentile(self, percent: int) -> int:
        """The least value that this share of the boards does not exceed."""
        below = 0
        for value in sorted(self):
            below += self[value]
            if 100 * below >= percent * self.total():
                break
        return value

    def bins(self, width: int, count: int) -> list[int]:
        """The boards in bins from 0 up. The last takes all that is left."""
        bins = [0] * count
        for value, boards in self.items():
            bins[min(value // width, count - 1)] += boards
        return bins

    def _moment(self, power: int) -> int:
        return sum(boards * int(value**power) for value, boards in self.items())


@dataclass
class Survey:
    words: Histogram = field(default_factory=Histogram)
    scores: Histogram = field(default_factory=Histogram)
    words_by_length: Counter[int] = field(default_factory=Counter)
    points_by_length: Counter[int] = field(default_factory=Counter)
    dull: int = 0
    dull_for_beginners: int = 0
    """With fewer than ten groups of the core lemmas."""
    highest_scoring: list[Row] = field(default_factory=list)
    most_words: list[Row] = field(default_factory=list)
    appearances: Counter[Group] = field(default_factory=Counter)
    """The boards that hold each group."""
    names: dict[Group, tuple[bool, str]] = field(default_factory=dict)

    @classmethod
    def of(
        cls, solver: BulkSolver, boards: Ints, solved: Solved, row: Callable[[int], Row]
    ) -> "Survey":
        """`row` gives the row of the board at an index."""
        words, scores = solved.words(), solved.scores()
        by_group = _nonzero(np.bincount(solved.group))
        groups = [solver.groups[number] for number in by_group]
        return cls(
            Histogram(words.tolist()),
            Histogram(map(int, scores.tolist())),
            _nonzero(np.bincount(solved.letters)),
            _nonzero(np.bincount(solved.letters, solved.points)),
            int(solved.dull().sum()),
            int(solved.dull("core").sum()),
            [*map(row, _top(boards, scores, words))],
            [*map(row, _top(boards, words, scores))],
            Counter(dict(zip(groups, by_group.values(), strict=True))),
            dict(zip(groups, map(solver.names.__getitem__, by_group), strict=True)),
        )

    @property
    def boards(self) -> int:
        return self.words.total()

    def add(self, later: "Survey") -> None:
        self.words.update(later.words)
        self.scores.update(later.scores)
        self.words_by_length.update(later.words_by_length)
        self.points_by_length.update(later.points_by_length)
        self.dull += later.dull
        self.dull_for_beginners += later.dull_for_beginners
        rivals = dict.fromkeys(self.highest_scoring + later.highest_scoring)
        self.highest_scoring = sorted(rivals, key=lambda r: (-r.score, -r.words))[:BEST_BOARDS]
        rivals = dict.fromkeys(self.most_words + later.most_words)
        self.most_words = sorted(rivals, key=lambda r: (-r.words, -r.score))[:BEST_BOARDS]
        self.appearances.update(later.appearances)
        for group, name in later.names.items() - self.names.items():
            self.names[group] = min(name, self.names.get(group, name))

    def commonest(self) -> list[tuple[str, int]]:
        """Each group under its best spelling, with the boards that hold it."""
        named = ((self.names[group][1], boards) for group, boards in self.appearances.items())
        return sorted(named, key=lambda item: (-item[1], item[0]))


def _top(boards: Ints, first: Ints | Floats, second: Ints | Floats) -> list[int]:
    """The best boards that differ, and of equals the earliest."""
    kept: dict[bytes, int] = {}
    for index in np.lexsort((-second, -first)):
        kept.setdefault(boards[index].tobytes(), index)
        if len(kept) == BEST_BOARDS:
            break
    return list(kept.values())


def _nonzero(totals: Ints) -> Counter[int]:
    places = np.flatnonzero(totals)
    return Counter(dict(zip(places.tolist(), map(int, totals[places].tolist()), strict=True)))
