"""What a whole text says of each of its words: capitals, figures, Latin and length marks."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wordtafl.reading.candidates import Capital, Circumstances
from wordtafl.reading.editions import foreign_places
from wordtafl.reading.layout import line_starts
from wordtafl.reading.spellings import WrittenForm
from wordtafl.reading.tokens import PrintedWord

_FULLY_MARKED = 0.25
"""A textbook marks about every second word, and a scribe fewer than one in ten."""
_OPENS_SPEECH = re.compile(r"""[.?!:"“„‘'«»]""")
_MOST_DIGITS = 4
_FEW_WORDS = 8
"""So short a text shows nothing by having no capitals."""


def are_figures(
    tokens: Sequence[PrintedWord], spellings: Sequence[WrittenForm], rest: str
) -> list[bool]:
    """Letters that also make a word are figures between points, or in capitals among small ones."""
    afters = [*(token.before for token in tokens[1:]), rest]
    shouted = [
        token.text.isupper() and not s.figures for token, s in zip(tokens, spellings, strict=True)
    ]

    def is_figures(at: int) -> bool:
        text, spelling = tokens[at].text, spellings[at]
        pointed = tokens[at].before.endswith((".", "·")) and afters[at].startswith((".", "·"))
        set_apart = text.isupper() and len(text) > 1 and not any(shouted[max(0, at - 1) : at + 2])
        common = sum(option.weight for option in spelling.options if not option.meaning.guessed) > 2
        return pointed or set_apart or not common

    counted = _verse_numbers(tokens)
    return [
        at in counted or (bool(spelling.figures) and not spelling.lengths and is_figures(at))
        for at, spelling in enumerate(spellings)
    ]


def _verse_numbers(tokens: Sequence[PrintedWord]) -> set[int]:
    """Figures that go on from the last and come before a capital, so that a 7 is no ⁊ there."""
    last, counted = -1, set()
    for at, (token, following) in enumerate(pairwise(tokens)):
        if (
            token.text.isdecimal()
            and len(token.text) < _MOST_DIGITS
            and following.text[0].isupper()
        ):
            if int(token.text) == last + 1:
                counted.add(at)
            last = int(token.text)
        elif token.line_number is not None:
            last = max(last, token.line_number)
    return counted


def circumstances(
    tokens: Sequence[PrintedWord],
    spellings: Sequence[WrittenForm],
    figures: Sequence[bool],
    sentences: Sequence[int],
    *,
    has_capitals: bool,
    verse: bool,
) -> list[Circumstances]:
    marked = sum(bool(spelling.lengths) for spelling in spellings) > _FULLY_MARKED * len(tokens)
    foreign: set[int] = set()
    for start, stop in pairwise([*sentences, len(tokens)]):
        looks = ["either" if figures[at] else spellings[at].look for at in range(start, stop)]
        foreign.update(start + place for place in foreign_places(looks))
    unused: list[Capital] = ["unused"] * len(tokens)
    capitals = _capitals(tokens, spellings, {*sentences}, verse=verse) if has_capitals else unused
    honoured = {
        s.key for s, capital in zip(spellings, capitals, strict=True) if capital == "inside"
    }
    return [
        Circumstances(
            capital,
            marked,
            foreign=at in foreign and not figures[at] and _is_foreign(spellings[at], capital),
            figures=figures[at],
            small=capital == "lacking" and spellings[at].key in honoured,
        )
        for at, capital in enumerate(capitals)
    ]


def _is_foreign(spelling: WrittenForm, capital: Capital) -> bool:
    """Latin names stand side by side in English sentences too."""
    return capital != "inside" or spelling.look == "foreign"


def _capitals(
    tokens: Sequence[PrintedWord],
    spellings: Sequence[WrittenForm],
    sentences: set[int],
    *,
    verse: bool,
) -> list[Capital]:
    """A word that has a capital inside a sentence has it for the same reason at the start."""
    initials = [token.initial.isupper() for token in tokens]
    lines = line_starts(tokens) if verse else []
    opening = sentences | {*(lines if 2 * sum(initials[at] for at in lines) > len(lines) else ())}
    inside = {
        at
        for at, token in enumerate(tokens)
        if initials[at] and at not in opening and not _OPENS_SPEECH.search(token.before)
        if not token.text.isupper()
    }
    always = {spellings[at].key for at in inside}
    always -= {s.key for s, initial in zip(spellings, initials, strict=True) if not initial}
    used = bool(inside) or (any(initials) and len(tokens) < _FEW_WORDS)

    def capital(at: int) -> Capital:
        if not initials[at]:
            return "lacking" if used else "unused"
        return "inside" if at in inside or spellings[at].key in always else "opening"

    return [capital(at) for at in range(len(tokens))]
