"""Every form of every dictionary word, as a tree of letters that grows only where keys lead."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from wordtafl.guessing.respelling import EDGE
from wordtafl.guessing.tables import Tables

_MOST_NODES = 100_000
_PAST_ALL_LETTERS = "\uffff"


class _Tail:
    """What is left of some endings, each with the edge and the number of its cell behind it."""

    __slots__ = ("branches", "rests")

    def __init__(self, rests: Sequence[str], branches: Sequence[tuple[str, "_Tail"]] = ()) -> None:
        self.rests, self.branches = rests, branches

    def grow(self) -> Sequence[tuple[str, "_Tail"]]:
        by_letter: dict[str, list[str]] = {}
        for rest in self.rests:
            by_letter.setdefault(rest[0], []).append(rest[1:])
        self.branches = [(letter, _Tail(rests)) for letter, rests in by_letter.items()]
        return self.branches


_Branches = dict[str, list[tuple[_Tail, int]]]
"""From each next letter to the tails that it leads to, each with the row of its stem."""


class ParadigmCell(NamedTuple):
    """The place of a form in its paradigm."""

    cost: int
    share: float
    """Of its word's occurrences."""
    parses: tuple[str, ...]


class FormTree:
    """Two million forms are too many to spell out."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.rows = tables["stems"].split("\n")
        self._nodes = _root()
        self._tails = cache(self._tails_of)
        self._tail = cache(self._tail_of)
        self._cell = cache(self._cell_of)

    def cells(self, form: str) -> list[tuple[int, ParadigmCell]]:
        """The rows that have a form, each with its cell there."""
        ends = self.following(EDGE + form).get(EDGE, ())
        return [(row, self._cell(number)) for tail, row in ends for number in tail.rests]

    def paradigm(self, row: int) -> Iterator[tuple[str, ParadigmCell]]:
        stem, model, _ = self.rows[row].split("\t")
        for infix, endings in self._groups(model):
            yield from ((stem + infix + e, self._cell(n)) for e, n in self._endings(endings))

    def following(self, start: str) -> _Branches:
        """The letters that some form has after a beginning, which starts with the edge."""
        if (node := self._nodes.get(start)) is None:
            if len(self._nodes) > _MOST_NODES:
                self._nodes = _root()
            tails = self.following(start[:-1]).get(start[-1])
            is_dead = tails is None or (start[-1] == EDGE and len(start) > 1)
            node = self._nodes[start] = {} if is_dead else self._grown(start[1:], tails or [])
        return node

    def _grown(self, start: str, tails: list[tuple[_Tail, int]]) -> _Branches:
        rows, branches = self.rows, _Branches()
        at, opened = bisect_left(rows, start), [*tails]
        while at < len(rows) and rows[at].startswith(start):
            letter = rows[at][len(start)]
            if letter == "\t":
                opened += [(tail, at) for tail in self._tails(rows[at].split("\t")[1])]
                at += 1
            else:
                branches[letter] = []
                at = bisect_left(rows, start + letter + _PAST_ALL_LETTERS, at)
        for tail, row in opened:
            for letter, rest in tail.branches or tail.grow():
                branches.setdefault(letter, []).append((rest, row))
        return branches

    def _tails_of(self, model: str) -> list[_Tail]:
        tails = []
        for infix, endings in self._groups(model):
            tail = self._tail(endings)
            for letter in reversed(infix):
                tail = _Tail((), [(letter, tail)])
            tails.append(tail)
        return tails

    def _tail_of(self, endings: str) -> _Tail:
        return _Tail(self._tables["endings"][int(endings)].replace(":", EDGE).split())

    def _groups(self, model: str) -> list[list[str]]:
        groups = self._tables["models"][int(model)].rpartition("\t")[2]
        return [group.split(":") for group in groups.split()]

    def _endings(self, endings: str) -> list[list[str]]:
        return [form.split(":") for form in self._tables["endings"][int(endings)].split()]

    def _cell_of(self, number: str) -> ParadigmCell:
        cost, share, parses = self._tables["cells"][int(number)]
        return ParadigmCell(cost, share, tuple(self._tables["parses"][parse] for parse in parses))


def _root() -> dict[str, _Branches]:
    return {"": {EDGE: []}}
