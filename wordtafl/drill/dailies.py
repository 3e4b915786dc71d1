"""The streak of boards of the day. Their days are those of UTC, so travel changes nothing."""

from collections.abc import Collection, Set
from typing import Literal, NamedTuple, TypedDict

from wordtafl.drill.clocks import DAY
from wordtafl.drill.deck import Deck
from wordtafl.drill.memory import Day

DailyCredit = Literal["counted", "no-word", "other-day"]


class DailyAttempt(NamedTuple):
    """A player's first round on a board of the day."""

    day: Day
    """That of the board."""
    begun: int
    """In milliseconds since 1970."""
    finds: int


class DailyStreak(TypedDict):
    days: int
    has_today: bool


class DailyReport(TypedDict):
    credit: DailyCredit
    streak: DailyStreak
    """As it stands now."""
    reached: int
    """The streak that the board's own day made, if the attempt counted."""


def utc_day(time: int) -> Day:
    return time // DAY


def credit(attempt: DailyAttempt, played: Collection[Day], today: Day) -> DailyCredit:
    """A round that was begun on its board's day may run past midnight, but not a second one."""
    is_late = today > attempt.day + 1 and attempt.day not in played
    if utc_day(attempt.begun) != attempt.day or is_late:
        return "other-day"
    return "counted" if attempt.finds else "no-word"


def count_attempt(attempt: DailyAttempt, played: Set[Day], today: Day) -> tuple[DailyReport, Deck]:
    """What comes of an attempt, and the change to the deck, which is empty the second time."""
    credited = credit(attempt, played, today)
    earned = {attempt.day} if credited == "counted" else set()
    report: DailyReport = {
        "credit": credited,
        "streak": streak_today(played | earned, today),
        "reached": streak(played | earned, attempt.day) if earned else 0,
    }
    return report, Deck(dailies=earned - played)


def streak_today(played: Collection[Day], today: Day) -> DailyStreak:
    return {"days": streak(played, today), "has_today": today in played}


def streak(played: Collection[Day], today: Day) -> int:
    """The days in a row up to today, or up to yesterday, since today is not yet over."""
    last = first = today if today in played else today - 1
    while first in played:
        first -= 1
    return last - first
