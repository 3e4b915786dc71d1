"""The letters of a strange script as skills of the deck: each is read, and written."""

from typing import Literal, NamedTuple

from wordtafl.drill.deck import Card, Deck
from wordtafl.drill.memory import Day
from wordtafl.drill.skills import SkillStage, stage_of
from wordtafl.formats.skill_ids import LETTER, skill_id, split_skill_id
from wordtafl.language.definition import Language

LetterWay = Literal["read", "write"]
"""From the glyph to its letter, or from the letter or a sound to its glyph."""
WAYS: tuple[LetterWay, ...] = ("read", "write")


class LetterSkill(NamedTuple):
    letter: str
    way: LetterWay

    @property
    def id(self) -> str:
        return skill_id(LETTER, f"{self.letter} {self.way}")

    def card(self, deck: Deck) -> Card:
        return deck.cards.get(self.id, Card())


class LetterStanding(NamedTuple):
    letter: str
    stage: SkillStage
    """It is known once it is both ways."""
    is_due: bool
    is_asked: bool
    """Whether it has been, both ways."""


def skills_of(letters: str) -> list[LetterSkill]:
    return [LetterSkill(letter, way) for way in WAYS for letter in letters]


def script_of(language: Language) -> str:
    """The letters that have glyphs, in the order of the alphabet."""
    return "".join(letter for letter in language.alphabet if letter in language.glyphs)


def is_met(letter: str, deck: Deck) -> bool:
    return any(skill.card(deck).reviews for skill in skills_of(letter))


def letters_met(deck: Deck) -> set[str]:
    """Those with a review, whatever script the language now has."""
    return {
        terms.partition(" ")[0]
        for owner, terms in map(split_skill_id, deck.skills())
        if owner == LETTER
    }


def letter_cards(deck: Deck, language: Language) -> dict[str, Card]:
    """The skills of the language's script that have been reviewed."""
    cards = ((skill.id, skill.card(deck)) for skill in skills_of(script_of(language)))
    return {name: card for name, card in cards if card.reviews}


def due_letters(deck: Deck, language: Language, today: Day) -> list[LetterSkill]:
    return [skill for skill in skills_of(script_of(language)) if skill.card(deck).is_due(today)]


def letter_standings(deck: Deck, language: Language, today: Day) -> list[LetterStanding]:
    def standing(letter: str) -> LetterStanding:
        cards = [skill.card(deck) for skill in skills_of(letter)]
        read, write = (stage_of(card, today) for card in cards)
        stage, is_due = read if read == write else "learning", any(c.is_due(today) for c in cards)
        return LetterStanding(letter, stage, is_due, "new" not in (read, write))

    return [*map(standing, script_of(language))]
