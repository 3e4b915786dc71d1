"""The numbers that an edition prints in its margins, which are no part of the text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_LINE = re.compile(r"[^\n]+")
_AT_THE_START = re.compile(r"[ \t~^]*+([97]{1,5})(?![97])\^*+[).]?")
_AT_THE_END = re.compile(r"(?<=[ \t.-])([97]{1,5})[ \t^]*+$")
_LONGEST = 40
"""The characters at a line's end in which a number is looked for."""
_SLACK = 10
"""How far numbers may run ahead of their lines, as when a paste has joined some."""


class _Margin(NamedTuple):
    """Figures at the edge of a line, with their place and that of the line."""

    number: int
    span: tuple[int, int]
    line: tuple[int, int]
    row: int
    """The line's count in the text."""


class LineNumbers:
    def __init__(self, margins: list[_Margin]) -> None:
        self._margins = margins
        self._starts = [margin.line[0] for margin in margins]

    def beside(self, place: int) -> int | None:
        """The number of the line that has this place, if it is printed."""
        margin = self._of_line(place)
        return margin.number if margin else None

    def end_of(self, place: int) -> int | None:
        """Where the number at this place ends, with its point or bracket, if one is there."""
        margin = self._of_line(place)
        return margin.span[1] if margin and margin.span[0] <= place < margin.span[1] else None

    def _of_line(self, place: int) -> _Margin | None:
        at = bisect_right(self._starts, place) - 1
        return self._margins[at] if at >= 0 and place < self._margins[at].line[1] else None


def line_numbers(text: str, sketch: str) -> LineNumbers:
    """Figures count lines if they rise in step with their neighbours, or have none.

    `sketch` is the tokeniser's. A 7 stands for ⁊ unless it comes after a 6 or before an 8.
    """
    found = [*_margins(text, sketch)]
    sevens = {margin for margin in found if sketch[slice(*margin.span)].strip() == "7"}
    found = [
        margin
        for at, margin in enumerate(found)
        if margin not in sevens
        or any(_beside(margin, other, 6) for other in found[max(0, at - 1) : at])
        or any(_beside(margin, other, 8) for other in found[at + 1 : at + 2])
    ]
    in_step = {m for pair in pairwise(found) if _follows(*pair) for m in pair}
    counting = [m for m in found if m in in_step or not in_step or _stands_alone(m, sketch)]
    by_line = {margin.line: margin for margin in reversed(counting)}
    return LineNumbers(sorted(by_line.values(), key=lambda margin: margin.line))


def _beside(margin: _Margin, other: _Margin, number: int) -> bool:
    """Whether the other has this number, and is in the same margin."""
    return other.number == number and len({m.span[0] == m.line[0] for m in (margin, other)}) == 1


def _follows(earlier: _Margin, later: _Margin) -> bool:
    """Some editions count anew on every page."""
    most = later.row - earlier.row + _SLACK
    return 0 < later.number - earlier.number <= most or later.number <= min(5, earlier.number)


def _stands_alone(margin: _Margin, sketch: str) -> bool:
    """As the number of a page does."""
    return "a" not in sketch[slice(*margin.line)]


def _margins(text: str, sketch: str) -> Iterator[_Margin]:
    for row, line in enumerate(_LINE.finditer(sketch)):
        start, end = line.span()
        first = _AT_THE_START.match(sketch, start, end)
        last = _AT_THE_END.search(sketch, max(first.end() if first else start, end - _LONGEST), end)
        for match in filter(None, (first, last)):
            yield _Margin(int(text[slice(*match.span(1))]), match.span(), (start, end), row)
