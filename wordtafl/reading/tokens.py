"""The words of a text as editions print it and PDFs give it, each with its place in that text."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from wordtafl.errors import InputError
from wordtafl.language.definition import Language
from wordtafl.reading.line_numbers import LineNumbers, line_numbers
from wordtafl.reading.sketches import sketch_of

MAX_WORDS = 250_000
MAX_CHARACTERS = 3_000_000
_MOST_MATCHES = 2 * MAX_WORDS + 1
"""Half of them might be the numbers of lines."""

# These run over a text's sketch.
_BREAK = r"\)?-(?=[ \t97().^]{0,20}\n)(?:[\s^]|\(?[97]{1,5}\)?\.?(?![97])){1,99}+\(?"
"""A hyphen that ends a line, with the numbers of lines and pages up to the rest of the word."""
_LOOSE_HYPHEN = "- "
"""What is left of that where a paste has joined the lines."""
_INSIDE = r"[()~]*+(?:[-·?][()~]*+)?"
_TOKEN = re.compile(rf"\?*+&?a++(?:(?:{_BREAK}|{_LOOSE_HYPHEN}|{_INSIDE})a++)*+\?*+|&|[97]++")
_CARVED = re.compile(r"[a?][a?·()~]*+")
_DIVISION = re.compile(f"{_BREAK}|{_LOOSE_HYPHEN}")
_PARTED = re.compile(rf"{_LOOSE_HYPHEN}|·")


class PrintedWord(NamedTuple):
    text: str
    """Whole, if the end of a line divided it."""
    start: int
    end: int
    before: str
    """All that stands since the last token, but for line numbers and the marks of notes."""
    line_number: int | None = None
    """That which the edition prints beside its line."""
    label: str = ""
    """That number as it is printed, if it stands just before this word."""

    @property
    def initial(self) -> str:
        """Its first character, past an editor's bracket."""
        return self.text.lstrip("[(<")[:1]


class PrintedText(NamedTuple):
    tokens: list[PrintedWord]
    rest: str
    """What follows the last."""


def tokenise(
    text: str, language: Language, is_word: Callable[[str], bool], *, margins: bool = True
) -> PrintedText:
    """`is_word` says whether an and-sign begins a word, as in ⁊swarode, or just lacks its space.

    Without `margins`, no figures are taken for the numbers of lines.
    """
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The text is over the limit of {MAX_CHARACTERS:,} characters.")
    sketch = sketch_of(text, language)
    matches = [*islice((_CARVED if language.lacunae else _TOKEN).finditer(sketch), _MOST_MATCHES)]
    _check_length(len(matches) == _MOST_MATCHES)
    numbers = line_numbers(text, sketch) if margins else LineNumbers([])
    tokens, reached, between, label = [], 0, list[str](), ""
    for start, end in (span for match in matches for span in _spans(match, text, is_word)):
        between.append(_plain(text[reached:start], sketch[reached:start]))
        margin = numbers.end_of(start)
        if margin or _is_note_mark(sketch, start):
            reached = margin or end
            label = text[start:reached].strip() if margin else ""
            continue
        whole = _mended(text[start:end], sketch[start:end])
        label = "" if "\n" in between[-1] else label
        tokens.append(
            PrintedWord(whole, start, end, "".join(between), numbers.beside(start), label)
        )
        reached, between, label = end, [], ""
    _check_length(len(tokens) > MAX_WORDS)
    return PrintedText(tokens, "".join(between) + _plain(text[reached:], sketch[reached:]))


def _check_length(is_too_long: bool) -> None:
    if is_too_long:
        raise InputError(f"The text is over the limit of {MAX_WORDS:,} words.")


def _spans(
    match: re.Match[str], text: str, is_word: Callable[[str], bool]
) -> Iterator[tuple[int, int]]:
    (start, end), sketch = match.span(), match.string
    if sketch[start] == "&" and end - start > 1 and not is_word(text[start:end]):
        yield start, start + 1
        start += 1
    # A loose hyphen or a row of points may stand between words after all: com·to·tune.
    marks = [*_PARTED.finditer(sketch, start, end)]
    if len(marks) > 1 or (marks and marks[0][0] == _LOOSE_HYPHEN):
        edges = [start, *(edge for mark in marks for edge in mark.span()), end]
        parts = [*zip(edges[::2], edges[1::2], strict=True)]
        whole = _mended(text[start:end], sketch[start:end])
        if not is_word(whole) and all(is_word(text[slice(*part)]) for part in parts):
            yield from (span for part in parts for span in _bracketed(sketch, *part))
            return
    yield from _bracketed(sketch, start, end)


def _bracketed(sketch: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A bracket belongs to the word if its partner is inside: [s]tān, cyn[ing]."""
    if not sketch[start:end].strip("?()·~"):
        return
    while sketch[end - 1] in "·(~":
        end -= 1
    marks = re.sub(r"[^()]", "", sketch[start:end])
    if marks.startswith(")") and sketch[start - 1 : start] == "(":
        start -= 1
    elif marks.startswith(")") and sketch[end - 1] == ")":
        end -= 1
    if marks.endswith("(") and sketch[end : end + 1] == ")":
        end += 1
    yield start, end


def _is_note_mark(sketch: str, start: int) -> bool:
    """Figures that touch the end of a word mark a note: `herigean6`."""
    if sketch[start] not in "97":
        return False
    before = sketch[max(0, start - 2) : start]
    return before.endswith("a") or before == "a."


def _plain(between: str, sketch: str) -> str:
    """With one kind of space, tab and line end, and without what a reader should not see."""
    if between == " ":
        return between
    pairs = zip(between, sketch, strict=True)
    return "".join(sign if sign in " \t\n" else c for c, sign in pairs if sign not in "^~")


def _mended(word: str, sketch: str) -> str:
    pieces, reached = [], 0
    for match in _DIVISION.finditer(sketch):
        pieces.append(word[reached : match.start() + match[0].startswith(")")])
        reached = match.end() - match[0].endswith("(")
    return "".join([*pieces, word[reached:]]).replace("\xad", "")
