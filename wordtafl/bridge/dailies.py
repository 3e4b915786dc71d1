"""Messages about the streak of boards of the day."""

from wordtafl.bridge.desk import Desk
from wordtafl.bridge.drill_deck import DeckChange, Parts, changed, study_of
from wordtafl.bridge.messages import message
from wordtafl.drill.dailies import (
    DailyAttempt,
    DailyReport,
    DailyStreak,
    count_attempt,
    streak_today,
    utc_day,
)
from wordtafl.drill.memory import Now


class DailyOutcome(DailyReport, DeckChange):
    pass


@message
def streak(desk: Desk, lang: str, parts: Parts, now: Now) -> DailyStreak:
    """The days in a row whose board was played."""
    return streak_today(study_of(desk, lang, parts, now).deck.dailies, utc_day(now.time))


@message
def play(desk: Desk, lang: str, parts: Parts, now: Now, attempt: DailyAttempt) -> DailyOutcome:
    """Count an attempt towards the streak. It may be sent any number of times."""
    played = study_of(desk, lang, parts, now).deck.dailies
    report, change = count_attempt(attempt, played, utc_day(now.time))
    return {**report, **changed(change)}
