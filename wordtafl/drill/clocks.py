"""What a wrong clock, or a damaged date, leaves in a deck.

A date after today shows that the clock was fast then, or that it is slow now. Only the learner
can tell which, so nothing stored is changed until they do.
"""

from collections.abc import Iterable
from dataclasses import replace

from wordtafl.drill.deck import Card, Deck
from wordtafl.drill.memory import DAY_BEGINS, Day, Grade, Now, Review, remember

DAY = 86_400_000
"""In milliseconds."""
_GRACE = 1
"""In days. Flying west turns the day back by so much."""
_EARLIEST = 1000 * (DAY_BEGINS - 14 * 3600)
_LATEST = 1000 * (DAY_BEGINS + 12 * 3600) + DAY
"""A learner's day lies within so long of its midnight in Greenwich, in any time zone."""


def impossible(reviews: Iterable[Review]) -> list[Review]:
    """The reviews whose time is not within their day anywhere on earth."""
    return [r for r in reviews if not _EARLIEST <= r.time - r.day * DAY < _LATEST]


def is_ahead(time: int, now: Now) -> bool:
    return time > now.time + _GRACE * DAY


def reviews_ahead(deck: Deck, today: Day) -> dict[str, list[Review]]:
    """By lemma, the reviews that are dated after today."""
    last = today + _GRACE
    return {
        lemma: ahead
        for lemma, card in deck.cards.items()
        if card.memory and card.memory.day > last
        if (ahead := [review for review in card.reviews if review.day > last])
    }


def as_of(deck: Deck, today: Day) -> Deck:
    """The deck without the reviews dated after today, which would hold their words back."""
    ahead = reviews_ahead(deck, today)
    cards = {lemma: without(deck.cards[lemma], reviews) for lemma, reviews in ahead.items()}
    return replace(deck, cards=deck.cards | cards)


def without(card: Card, reviews: Iterable[Review]) -> Card:
    """A card as if some reviews had not been made. Its word stays in the deck even so."""
    gone = set(reviews)
    left = tuple(review for review in card.reviews if review not in gone)
    met = card.met if left or card.met else "missed"
    return card._replace(met=met, reviews=left, memory=remember(None, left))


def redated(deck: Deck, now: Now) -> Deck:
    """The change that moves the reviews dated after today back, so that the latest is now.

    They keep their spacing, unless that would put one before another review of its word. A miss
    or a hint with a true date may be the later, so that stays last.
    """
    change, by_lemma = Deck(), reviews_ahead(deck, now.day)
    error = max((ahead[-1].time for ahead in by_lemma.values()), default=0) - now.time
    for lemma, ahead in by_lemma.items():
        sound = deck.cards[lemma].reviews[: -len(ahead)]
        time, moved = sound[-1].time if sound else DAY, []
        is_overruled = bool(sound) and sound[-1].grade != Grade.UNAIDED
        time -= (len(ahead) + 1) * is_overruled
        for review in ahead:
            time = time + 1 if is_overruled else max(review.time - error, time + 1)
            moved.append(Review(time, now._replace(time=time).day, review.grade))
        memory = remember(None, moved)
        change.cards[lemma] = Card(reviews=tuple(moved), memory=memory, undone=tuple(ahead))
    return change
