"""Marking an answer in a round of letters."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wordtafl.drill.letters.rounds import LetterQuestion
from wordtafl.drill.memory import Grade
from wordtafl.errors import InputError, quoted
from wordtafl.language.aliases import without_aliases
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold
from wordtafl.language.primer import Primer
from wordtafl.reading.transliterating import runes_in

MAX_LETTER_TYPED = 8
RETURNS_AFTER = 3
"""How many other questions come before a missed one is asked again."""


class LetterVerdict(NamedTuple):
    grade: Grade
    message: str


def letter_typed(typed: str, language: Language) -> str:
    """The letter meant, or one that a letter stands in for. Anything else is no answer yet."""
    if len(typed) > MAX_LETTER_TYPED:
        raise InputError("Type just one letter.")
    text = typed.strip()
    if not text:
        raise InputError("Type a letter, or choose one.")
    aliased = without_aliases(text.lower(), language)
    letter = aliased if aliased != text.lower() else fold(text, language)
    if runes_in(text, language):
        raise InputError("Type the Latin letter that stands for it.")
    if letter not in language.glyphs and letter not in language.stand_ins:
        raise InputError(f"{quoted(text)} is not one of the letters. Type just one.")
    return letter


def verdict(
    question: LetterQuestion, given: str, language: Language, primer: Primer
) -> LetterVerdict:
    """`given` is empty if the learner does not know."""
    letter = question.letter
    if given == letter:
        return LetterVerdict(Grade.UNAIDED, "Right.")
    sounds = primer.letters[letter].sounds
    writes = "" if sounds == letter else f", which writes {sounds}"
    answer = f"The answer is {language.cite(letter)}{writes}."
    if not given:
        return LetterVerdict(Grade.MISSED, answer)
    if language.stand_ins.get(given) == letter:
        sound = f"{language.show(letter)} does write {given}, but its letter is always {letter}."
        return LetterVerdict(Grade.HINTED, f"Nearly. {sound}")
    if question.way == "write":
        return LetterVerdict(Grade.MISSED, f"No, that is {language.cite(given)}. {answer}")
    glyphs = language.show(language.stand_ins.get(given, given))
    return LetterVerdict(Grade.MISSED, f"No, {given} is written {glyphs}. {answer}")


def remaining(
    queue: Sequence[LetterQuestion], grade: Grade, random: Random
) -> list[LetterQuestion]:
    """The questions after the first, and that too until it is answered rightly."""
    asked, *rest = queue
    if grade != Grade.UNAIDED:
        choices = random.sample(asked.choices, len(asked.choices))
        rest.insert(RETURNS_AFTER, asked._replace(choices=choices))
    return rest
