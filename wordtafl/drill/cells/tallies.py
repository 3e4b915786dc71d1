"""Which answers of a round count as reviews, and which cells are asked again."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordtafl.drill.memory import Grade

MOST_RETURNS = 2
"""How often a missed cell comes back, so that a round has an end."""


class CellTally(NamedTuple):
    misses: dict[str, int]
    """For each card whose form the round has shown, how often it was missed."""
    firsts: dict[str, Grade]
    """The answers that were recall. Once the form has been shown, what follows is not."""
    again: list[str]
    """The cards to ask once more."""


def tallied(
    answers: Sequence[tuple[str, bool]], misses: Mapping[str, int], *, copied: bool = False
) -> CellTally:
    """A round after some answers, each a card and whether it was right."""
    recalled = [] if copied else [(card, right) for card, right in answers if card not in misses]
    after = {**misses, **{card: misses.get(card, 0) + (not right) for card, right in answers}}
    return CellTally(
        after,
        {card: Grade.UNAIDED if right else Grade.MISSED for card, right in recalled},
        [card for card, right in answers if not right and after[card] <= MOST_RETURNS],
    )
