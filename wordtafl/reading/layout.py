"""How tokens fall into sentences, lines and paragraphs."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordtafl.reading.passages import CAESURA
from wordtafl.reading.tokens import PrintedText, PrintedWord

LONGEST_SENTENCE = 200
"""In words. A text without stops is cut into lines of this length."""
_LONG_SENTENCE = 30
"""Past this many words, a point ends a sentence though no capital follows."""
_WORDS_IN_A_VERSE = 7.5
"""On average. The lines of a page of prose have more."""
_GAP = re.compile(r"(?: ?\t| {3}|(?<![.?!:;]) {2})[ \t]*|\s\|{1,2}\s")
_STOP = re.compile(r"[.?!]")
_COLON = re.compile('[;:"“”—]|--')
_COMMA = re.compile("[,·()]")
_PARAGRAPH = re.compile(r"\n[ \t]*+\n")
_SPACES = re.compile(r"\s+")


class Row(NamedTuple):
    """A line of verse or a sentence of prose, as places among the tokens."""

    number: int
    places: range
    befores: list[str]
    after: str
    opens_paragraph: bool


def is_verse(tokens: Sequence[PrintedWord]) -> bool:
    """Whether most lines have a gap in them, or they are as short as verses."""
    lines = _runs(line_starts(tokens), len(tokens))
    gapped = sum(any(_GAP.search(tokens[at].before) for at in line[1:]) for line in lines)
    if 2 * gapped > len(lines):
        return len(tokens) < 2 * _WORDS_IN_A_VERSE * len(lines)
    # A paragraph of prose ends in a short line too, and so does a sentence that stands alone.
    run_on = [
        line
        for line in lines[:-1]
        if not (_STOP.search(end := tokens[line.stop].before) or _PARAGRAPH.search(end))
    ]
    divided = any(token.end - token.start > len(token.text) + 1 for token in tokens)
    short = sum(map(len, run_on)) <= _WORDS_IN_A_VERSE * len(run_on)
    return len(lines) > 2 and bool(run_on) and short and not divided


def pauses(
    tokens: Sequence[PrintedWord], has_own_point: Sequence[bool], *, verse: bool
) -> list[str]:
    """The kind of pause before each token, as the syntax names it.

    Figures and abbreviations have points of their own, and manuscripts one for every pause.
    """
    stopped = [at and _STOP.search(token.before) for at, token in enumerate(tokens)]
    has_capitals = any(_is_capital(t) for t, stop in zip(tokens, stopped, strict=True) if stop)

    def pause(at: int) -> str:
        before = tokens[at].before
        if stopped[at] and not _is_pointed(tokens, has_own_point, at):
            if _is_capital(tokens[at]) or not has_capitals:
                return "stop"
            return "comma" if "." in before else "colon"
        if _COLON.search(before):
            return "colon"
        if _COMMA.search(before):
            return "comma"
        return "gap" if verse and ("\n" in before or _GAP.search(before)) else ""

    return [pause(at) if at and token.before != " " else "" for at, token in enumerate(tokens)]


def sentence_starts(tokens: Sequence[PrintedWord], paused: Sequence[str]) -> list[int]:
    starts = [0] if tokens else []
    for at, token in enumerate(tokens[1:], 1):
        length = at - starts[-1]
        stopped = paused[at] == "stop" or _PARAGRAPH.search(token.before)
        pointed = paused[at] and "." in token.before
        if stopped or length >= (_LONG_SENTENCE if pointed else LONGEST_SENTENCE):
            starts.append(at)
    return starts


def rows(found: PrintedText, sentences: Sequence[int], *, verse: bool) -> Iterator[Row]:
    tokens = found.tokens
    runs = _runs(line_starts(tokens) if verse else sentences, len(tokens))
    printed = [tokens[run[0]].line_number if verse else None for run in runs]
    # The lines before the first number that is printed count back from it.
    number = next((max(0, n - at - 1) for at, n in enumerate(printed) if n), 0)
    opening = _tidy(tokens[0].before).lstrip() if tokens else ""
    for run, beside in zip(runs, printed, strict=True):
        first, is_last = tokens[run[0]], run.stop == len(tokens)
        number = max(number + 1, beside or 0)
        after, following = (found.rest, "") if is_last else _parted(tokens[run.stop].before)
        # In prose a number that heads a sentence may be a year or a verse, which a reader wants.
        opening = f"{first.label} {opening}" if first.label and not verse else opening
        befores = [opening, *(_tidy(tokens[at].before, gaps=verse) for at in run[1:])]
        new = run[0] == 0 or bool(_PARAGRAPH.search(first.before))
        yield Row(number, run, befores, _tidy(after).rstrip(), new)
        opening = _tidy(following).lstrip()


def line_starts(tokens: Sequence[PrintedWord]) -> list[int]:
    return [at for at, token in enumerate(tokens) if "\n" in token.before]


def _runs(starts: Sequence[int], length: int) -> list[range]:
    return [range(*pair) for pair in pairwise(sorted({0, *starts, length}))]


def _is_capital(token: PrintedWord) -> bool:
    return token.initial.isupper() or not token.initial.isalpha()


def _is_pointed(tokens: Sequence[PrintedWord], has_own_point: Sequence[bool], at: int) -> bool:
    """Whether the points before a token are only those of figures: `.xii.`"""
    marks = "".join(_STOP.findall(tokens[at].before))
    opening = has_own_point[at] and tokens[at].before.endswith(".")
    closing = has_own_point[at - 1] and tokens[at].before.startswith(".")
    enclosed = tokens[at - 1].before.endswith(".") or len(tokens[at - 1].text) == 1
    closing = closing and (enclosed or not _is_capital(tokens[at]))
    return len(marks) <= opening + closing


def _parted(between: str) -> tuple[str, str]:
    """What ends one line, and what opens the next."""
    at = between.rfind("\n") if "\n" in between else max(map(between.rfind, " \t"))
    return (between, "") if at < 0 else (between[:at], between[at:])


def _tidy(between: str, *, gaps: bool = False) -> str:
    parts = _GAP.split(between) if gaps else [between]
    return CAESURA.join(_SPACES.sub(" ", part) for part in parts)
