"""The numbers that an edition prints in its margins, which are no part of the text."""

import re
from bisect import bisect_right
from typing import NamedTuple

_LINE = re.compile(r"[^\n]+")
_AT_THE_START = re.compile(r"[ \t~]*+\(?([97]{1,5})(?![97])[).]?")
_AT_THE_END = re.compile(r"(?<=[ \t.(-])([97]{1,5})\)?[ \t]*+$")
_LONGEST = 40
"""The characters at a line's end in which a number is looked for."""


class _Margin(NamedTuple):
    """A number, the place of its figures and that of its line."""

    number: int
    span: tuple[int, int]
    line: tuple[int, int]


class LineNumbers:
    def __init__(self, margins: list[_Margin]) -> None:
        self._margins = margins
        self._starts = [margin.line[0] for margin in margins]

    def beside(self, place: int) -> int | None:
        """The number of the line that has this place, if it is printed."""
        margin = self._of_line(place)
        return margin.number if margin else None

    def covers(self, place: int) -> bool:
        margin = self._of_line(place)
        return margin is not None and margin.span[0] <= place < margin.span[1]

    def end_of(self, place: int) -> int:
        """Where the number at this place ends, with its point or bracket."""
        margin = self._of_line(place)
        return margin.span[1] if margin and self.covers(place) else place

    def _of_line(self, place: int) -> _Margin | None:
        at = bisect_right(self._starts, place) - 1
        return self._margins[at] if at >= 0 and place < self._margins[at].line[1] else None


def line_numbers(text: str, sketch: str) -> LineNumbers:
    """`sketch` is the tokeniser's. A 7 stands for ⁊ unless a 6 or an 8 shows that lines count."""
    margins = [m for line in _LINE.finditer(sketch) for m in _margins(text, sketch, *line.span())]
    counted = {margin.number for margin in margins} & {6, 8}
    margins = [m for m in margins if counted or sketch[slice(*m.span)].strip() != "7"]
    by_line = {margin.line: margin for margin in reversed(margins)}
    return LineNumbers(sorted(by_line.values(), key=lambda margin: margin.line))


def _margins(text: str, sketch: str, start: int, end: int) -> list[_Margin]:
    first = _AT_THE_START.match(sketch, start, end)
    last = _AT_THE_END.search(sketch, max(start, end - _LONGEST), end)
    return [
        _Margin(int(text[slice(*match.span(1))]), match.span(), (start, end))
        for match in (first, last)
        if match
    ]
