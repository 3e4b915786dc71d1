"""What a learner should hear of the safety of a deck."""

from typing import NamedTuple

from wordtafl.drill.clocks import is_ahead, reviews_ahead
from wordtafl.drill.deck import Card, Deck
from wordtafl.drill.memory import Now


class Risks(NamedTuple):
    reviews: int
    """Those made since the last backup."""
    words: int
    """Those met or chosen and never reviewed, if there is no backup at all."""
    ahead: int
    """The reviews dated after today."""
    latest: int
    """The time of the last of those."""


def risks_of(deck: Deck, now: Now, backed_up: int) -> Risks:
    """A backup dated after today vouches for nothing."""
    since = 0 if is_ahead(backed_up, now) else backed_up
    cards = deck.cards.values()
    ahead = reviews_ahead(deck, now.day).values()
    return Risks(
        reviews=sum(review.time > since for card in cards for review in card.reviews),
        words=0 if since else sum(not card.reviews and _is_chosen(card) for card in cards),
        ahead=sum(map(len, ahead)),
        latest=max((reviews[-1].time for reviews in ahead), default=0),
    )


def _is_chosen(card: Card) -> bool:
    """A sentence may wait for its word to join the deck."""
    return card._replace(sentence=None) != Card()
