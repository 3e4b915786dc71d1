"""Marking a learner's transliteration of an inscription, a word at a time."""

from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from wordtafl.errors import InputError
from wordtafl.language.aliases import meanings
from wordtafl.language.definition import Language
from wordtafl.language.folding import composed, fold, respelt
from wordtafl.language.pasting import cleaned

MAX_TYPED = 60
_BLOCK = 0x80


class Attempt(NamedTuple):
    runes: str
    transliteration: str
    """The edition's, whose brackets and lost runes a learner need not type."""
    typed: str


class Marking(NamedTuple):
    outcome: Literal["right", "nearly", "wrong", "blank"]
    advice: str = ""
    """Of the first slip only, which leaves the learner the rest to find."""


def mark(attempt: Attempt, language: Language) -> Marking:
    if len(attempt.typed) > MAX_TYPED:
        raise InputError(f"A word may have at most {MAX_TYPED} letters.")
    wanted = _letters(cleaned(attempt.transliteration, language), language)
    if runes_in(attempt.typed, language) or any(map(str.isdigit, attempt.typed)):
        return Marking("wrong", "Write each rune as a Latin letter.")
    tries = [_letters(each, language) for each in meanings(attempt.typed, language, lambda _: True)]
    if not wanted or wanted in tries:
        return Marking("right")
    if not any(tries):
        return Marking("blank")
    typed = max(tries, key=lambda each: SequenceMatcher(None, each, wanted).ratio())
    slips = [
        step for step in SequenceMatcher(None, typed, wanted).get_opcodes() if step[0] != "equal"
    ]
    missed = sum(max(end - start, stop - at) for _, start, end, at, stop in slips)
    by_stings = len(typed) == len(wanted) and respelt(typed, language) == respelt(wanted, language)
    is_near = by_stings or (missed == 1 and max(len(wanted), len(typed)) > 2)
    _, start, end, at, stop = slips[0]
    runes = runes_in(attempt.runes, language)
    rune = runes[at] if len(runes) == len(wanted) and at < stop else f"Rune {at + 1}"
    if at == stop:
        advice = f"No rune stands for the {'second ' * _is_doubled(typed, start)}{typed[start]}."
    elif start == end:
        advice = f"{rune} is left out."
    else:
        advice = f"{rune} is {wanted[at]}, not {typed[start]}."
    return Marking("nearly" if is_near else "wrong", advice)


def _letters(text: str, language: Language) -> str:
    """Each is folded alone, since a transliteration keeps a rune that is carved twice."""
    return "".join(fold(letter, language) for letter in composed(text) if letter.isalpha())


def runes_in(text: str, language: Language) -> list[str]:
    """The letters that are in the script of the dice, whose block of Unicode they share."""
    blocks = {ord(glyph) // _BLOCK for glyph in language.glyphs.values()}
    return [letter for letter in text if letter.isalpha() and ord(letter) // _BLOCK in blocks]


def _is_doubled(typed: str, at: int) -> bool:
    return typed[at] in typed[max(at - 1, 0) : at] + typed[at + 1 : at + 2]
