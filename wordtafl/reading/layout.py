"""How tokens fall into sentences, lines and paragraphs."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordtafl.reading.passages import CAESURA
from wordtafl.reading.tokens import Token, Tokens

LONGEST_SENTENCE = 200
"""In words. A text without stops is cut into lines of this length."""
_LONG_SENTENCE = 30
"""Past this many words, a point ends a sentence though no capital follows."""
_WORDS_IN_A_VERSE = 7.5
"""On average. The lines of a page of prose have more."""
_GAP = re.compile(r"(?: ?\t| {3}|(?<![.?!:;]) {2})[ \t]*|\s\|{1,2}\s")
_STOP = re.compile(r"[.?!]")
_PARAGRAPH = re.compile(r"\n[ \t]*+\n")
_BROKEN_LINE = re.compile(r"\s+")


class Row(NamedTuple):
    """A line of verse or a sentence of prose, as places among the tokens."""

    number: int
    places: range
    befores: list[str]
    after: str
    opens_paragraph: bool


def is_verse(tokens: Sequence[Token]) -> bool:
    """Whether most lines have a gap in them, or all are as short as verses."""
    lines = _runs([at for at, token in enumerate(tokens) if "\n" in token.before], len(tokens))
    gapped = sum(any(_GAP.search(tokens[at].before) for at in line[1:]) for line in lines)
    if not tokens or 2 * gapped > len(lines):
        return bool(tokens) and len(tokens) < 2 * _WORDS_IN_A_VERSE * len(lines)
    divided = any(token.end - token.start > len(token.text) + 1 for token in tokens)
    stopped = sum(bool(_STOP.search(tokens[line[0]].before)) for line in lines[1:])
    short = len(lines) > 2 and len(tokens) <= _WORDS_IN_A_VERSE * len(lines)
    return short and not divided and stopped < len(lines) - 1


def sentence_starts(tokens: Sequence[Token], has_own_point: Sequence[bool]) -> list[int]:
    """Figures and abbreviations have points of their own, and manuscripts one for every pause."""
    stops = [at for at, token in enumerate(tokens) if at and _STOP.search(token.before)]
    has_capitals = any(_is_capital(tokens[at]) for at in stops)
    starts = [0] if tokens else []
    for at, token in enumerate(tokens[1:], 1):
        length = at - starts[-1]
        if length >= LONGEST_SENTENCE or _PARAGRAPH.search(token.before):
            starts.append(at)
        elif _STOP.search(token.before) and not _is_pointed(tokens, has_own_point, at):
            if _is_capital(token) or not has_capitals or length > _LONG_SENTENCE:
                starts.append(at)
    return starts


def pauses(
    tokens: Sequence[Token], has_own_point: Sequence[bool], dividers: str, *, verse: bool
) -> list[str]:
    """The kind of pause before each token, as the syntax names it. Dividers of words make none."""

    def pause(at: int) -> str:
        before = tokens[at].before
        marks = {*before} - {*dividers}
        if marks & {*".?!"} and not _is_pointed(tokens, has_own_point, at):
            # A point inside a sentence is a scribe's, and need be no more than a comma.
            return "colon" if marks & {*"?!"} or _is_capital(tokens[at]) else "comma"
        if marks & {*';:"“”—'}:
            return "colon"
        if marks & {*",·()"}:
            return "comma"
        return "gap" if verse and ("\n" in before or _GAP.search(before)) else ""

    return [pause(at) if at and token.before != " " else "" for at, token in enumerate(tokens)]


def rows(found: Tokens, sentences: Sequence[int], *, verse: bool) -> Iterator[Row]:
    tokens = found.tokens
    breaks = [at for at, token in enumerate(tokens) if "\n" in token.before] if verse else sentences
    runs = _runs(breaks, len(tokens))
    printed = next(
        ((n, tokens[r[0]].line_number) for n, r in enumerate(runs) if _has(tokens, r)), None
    )
    number = max(1, (printed[1] or 1) - printed[0]) - 1 if verse and printed else 0
    opening = _tidy(tokens[0].before).lstrip() if tokens else ""
    for run in runs:
        first, is_last = tokens[run[0]], run.stop == len(tokens)
        number = max(number + 1, (verse and first.line_number) or 0)
        after, following = (found.rest, "") if is_last else _parted(tokens[run.stop].before)
        befores = [opening, *(_tidy(tokens[at].before, gaps=verse) for at in run[1:])]
        new = run[0] == 0 or bool(_PARAGRAPH.search(first.before))
        yield Row(number, run, befores, _tidy(after).rstrip(), new)
        opening = _tidy(following).lstrip()


def _has(tokens: Sequence[Token], run: range) -> bool:
    return tokens[run[0]].line_number is not None


def _runs(starts: Sequence[int], length: int) -> list[range]:
    return [range(*pair) for pair in pairwise(sorted({0, *starts, length}))]


def _is_capital(token: Token) -> bool:
    first = token.text.lstrip("[(<")[:1]
    return first.isupper() or not first.isalpha()


def _is_pointed(tokens: Sequence[Token], has_own_point: Sequence[bool], at: int) -> bool:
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
    return CAESURA.join(_BROKEN_LINE.sub(" ", part) for part in parts)
