"""The rules that cells and letters share."""

from collections.abc import Mapping
from typing import Literal

from wordtafl.drill.deck import Card, Deck, reviewed
from wordtafl.drill.memory import Day, Grade, Now

SkillStage = Literal["new", "learning", "known"]


def stage_of(card: Card, today: Day) -> SkillStage:
    """A skill is known by the same rule as a word."""
    if not card.reviews:
        return "new"
    return "known" if card.is_known(today) else "learning"


def practice_reviews(grades: Mapping[str, Grade], deck: Deck, now: Now) -> Deck:
    """The change for some answers. One ahead of time shows a lapse, but earns no longer rest."""

    def counts(name: str) -> bool:
        card = deck.cards.get(name, Card())
        return not card.reviews or card.is_due(now.day) or grades[name] == Grade.MISSED

    return reviewed({name: grades[name] for name in filter(counts, grades)}, now)
