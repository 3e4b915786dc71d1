"""The letters of a strange script as skills of the deck: each is read, and written."""

from typing import Literal, NamedTuple

from wordtafl.drill.deck import SKILL_MARK, Card, Deck
from wordtafl.drill.memory import Day, Grade
from wordtafl.language.definition import Language

LetterWay = Literal["read", "write"]
"""From the glyph to its letter, or from the letter or a sound to its glyph."""
LetterStage = Literal["new", "learning", "known"]
LETTER = f"letter{SKILL_MARK}"
"""How the id of each such skill begins."""
WAYS: tuple[LetterWay, ...] = ("read", "write")


class LetterSkill(NamedTuple):
    letter: str
    way: LetterWay

    @property
    def id(self) -> str:
        return f"{LETTER}{self.letter}-{self.way}"

    def card(self, deck: Deck) -> Card:
        return deck.cards.get(self.id, Card())


class LetterStanding(NamedTuple):
    letter: str
    read: LetterStage
    write: LetterStage
    due: int
    """How many of its two skills are due today."""


def skills_of(letters: str) -> list[LetterSkill]:
    return [LetterSkill(letter, way) for way in WAYS for letter in letters]


def script_of(language: Language) -> str:
    """The letters that have glyphs, in the order of the alphabet."""
    return "".join(letter for letter in language.alphabet if letter in language.glyphs)


def is_met(letter: str, deck: Deck) -> bool:
    return any(skill.card(deck).reviews for skill in skills_of(letter))


def due_letters(deck: Deck, language: Language, today: Day) -> list[LetterSkill]:
    return [s for s in skills_of(script_of(language)) if s.card(deck).due(today) == today]


def letter_standings(deck: Deck, language: Language, today: Day) -> list[LetterStanding]:
    def standing(letter: str) -> LetterStanding:
        read, write = cards = [skill.card(deck) for skill in skills_of(letter)]
        due = sum(card.due(today) == today for card in cards)
        return LetterStanding(letter, _stage(read, today), _stage(write, today), due)

    return [*map(standing, script_of(language))]


def _stage(card: Card, today: Day) -> LetterStage:
    """Picking out a letter that was shown a minute ago is not yet knowing it."""
    if not card.reviews:
        return "new"
    has_lasted = any(r.day > card.reviews[0].day and r.grade == Grade.UNAIDED for r in card.reviews)
    return "known" if has_lasted and card.is_known(today) else "learning"
