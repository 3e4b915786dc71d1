"""What a learner knows, has known, and has still to review."""

from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from wordtafl.drill.deck import Card, Sentence, Wish
from wordtafl.drill.memory import Day
from wordtafl.drill.study import Study
from wordtafl.lexicon.entries import Lemma

FEWEST_DAYS_SHOWN = 7
MOST_DAYS_SHOWN = 366
DAYS_AHEAD = 14


class DayKnown(NamedTuple):
    """The words known at the end of a day."""

    day: Day
    known: int
    occurrences: int
    """The running words of the corpora that are forms of them."""


class DeckWord(NamedTuple):
    id: str
    lemma: Lemma | None
    """Nothing, if this release's lexicon lacks it."""
    choice: Wish
    known: bool
    due: int | None
    """Days from today. Nothing for a new word."""
    sentence: Sentence | None = None


class DeckProgress(NamedTuple):
    history: list[DayKnown]
    forecast: list[int]
    days_running: int
    words: list[DeckWord]


def progress_of(study: Study) -> DeckProgress:
    return DeckProgress(history(study), forecast(study), days_running(study), deck_words(study))


def deck_words(study: Study) -> list[DeckWord]:
    """Every word of the deck, removed ones too."""
    removed = {name: card for name, card in study.deck.cards.items() if card.choice == "removed"}
    return [
        DeckWord(
            name,
            study.lemmas.get(name) or study.lexicon.lemma(name),
            card.choice,
            card.is_known(study.today),
            _days_ahead(card, study.today),
            card.sentence,
        )
        for name, card in (study.cards | removed).items()
    ]


def history(study: Study) -> list[DayKnown]:
    """Each day from the eve of the first review until today."""
    begun = min((c.reviews[0].day for c in study.cards.values() if c.reviews), default=study.today)
    shown = min(max(study.today - begun + 2, FEWEST_DAYS_SHOWN), MOST_DAYS_SHOWN)
    days = range(study.today - shown + 1, study.today + 1)
    known: Counter[Day] = Counter()
    running: Counter[Day] = Counter()
    for name, card in study.cards.items():
        occurrences = study.lemmas[name].occurrences if name in study.lemmas else 0
        for first, end in card.known_spans():
            for day, change in ((first, 1), (end, -1)):
                known[max(day, days[0])] += change
                running[max(day, days[0])] += change * occurrences
    totals = [accumulate([changes[day] for day in days]) for changes in (known, running)]
    return [DayKnown(*row) for row in zip(days, *totals, strict=True)]


def forecast(study: Study) -> list[int]:
    """The reviews due on each day from today, which includes the overdue."""
    due = Counter(_days_ahead(card, study.today) for card in study.askable.values())
    return [due[ahead] for ahead in range(DAYS_AHEAD)]


def days_running(study: Study) -> int:
    """The days in a row with a review. Today does not break the run before it is over."""
    days = {review.day for card in study.deck.cards.values() for review in card.reviews}
    last = day = study.today if study.today in days else study.today - 1
    while day in days:
        day -= 1
    return last - day


def _days_ahead(card: Card, today: Day) -> int | None:
    due = card.due(today)
    return None if due is None else due - today
