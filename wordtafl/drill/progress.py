"""What a learner knows, has known, and has still to review."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from wordtafl.drill.cells.schedule import ParadigmProgress, cell_summary
from wordtafl.drill.dailies import streak
from wordtafl.drill.deck import Card, Sentence, Wish
from wordtafl.drill.due_skills import askable_skills
from wordtafl.drill.letters.skills import LetterStanding, letter_standings
from wordtafl.drill.memory import Day
from wordtafl.drill.recognition import KnownSpan, recognised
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
    """The running words of the corpora that they and the known cells account for."""


class DeckWord(NamedTuple):
    id: str
    lemma: Lemma | None
    """Nothing, if this release's lexicon lacks it."""
    choice: Wish
    known: bool
    due: int | None
    """Days from today. Nothing for a new word."""
    sentence: Sentence | None = None


class FinishedLesson(NamedTuple):
    course: str
    unit: str
    day: Day


class DeckProgress(NamedTuple):
    history: list[DayKnown]
    forecast: list[int]
    days_running: int
    faded: int
    """The words that were known, and have gone too long without a review."""
    words: list[DeckWord]
    paradigms: list[ParadigmProgress]
    """Those that have been begun."""
    letters: list[LetterStanding]
    lessons: list[FinishedLesson]


def progress_of(study: Study) -> DeckProgress:
    return DeckProgress(
        history(study),
        forecast(study),
        days_running(study),
        study.faded,
        deck_words(study),
        cell_summary(study),
        letter_standings(study.deck, study.lexicon.language, study.today),
        [FinishedLesson(n.course, n.unit, day) for n, day in study.deck.finished_lessons().items()],
    )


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
    cards = [*study.cards.values(), *study.deck.skills().values()]
    begun = min((card.reviews[0].day for card in cards if card.reviews), default=study.today)
    shown = min(max(study.today - begun + 2, FEWEST_DAYS_SHOWN), MOST_DAYS_SHOWN)
    days = range(study.today - shown + 1, study.today + 1)
    words = ((span, 1) for card in study.cards.values() for span in card.known_spans())
    totals = _totals(words, days), _totals(recognised(study), days)
    return [DayKnown(*row) for row in zip(days, *totals, strict=True)]


def forecast(study: Study) -> list[int]:
    """The reviews of words, cells and letters on each day from today, with the overdue."""
    cards = study.askable | askable_skills(study)
    due = Counter(_days_ahead(card, study.today) for card in cards.values())
    return [due[ahead] for ahead in range(DAYS_AHEAD)]


def days_running(study: Study) -> int:
    """The days in a row with a review. Today does not break the run before it is over."""
    days = {review.day for card in study.deck.cards.values() for review in card.reviews}
    return streak(days, study.today)


def _totals(amounts: Iterable[tuple[KnownSpan, int]], days: range) -> Iterable[int]:
    """For each day, the sum of the amounts whose spans cover it."""
    changes: Counter[Day] = Counter()
    for (first, end), amount in amounts:
        changes[max(first, days[0])] += amount
        changes[max(end, days[0])] -= amount
    return accumulate(changes[day] for day in days)


def _days_ahead(card: Card, today: Day) -> int | None:
    due = card.due(today)
    return None if due is None else due - today
