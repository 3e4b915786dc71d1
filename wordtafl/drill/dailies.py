"""The streak of boards of the day. Their days are those of UTC, so travel changes nothing."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from wordtafl.drill.clocks import DAY
from wordtafl.drill.memory import Day

DailyCredit = Literal["counted", "no-word", "other-day"]


class DailyAttempt(NamedTuple):
    """A player's first round on a board of the day."""

    day: Day
    """That of the board."""
    begun: int
    """In milliseconds since 1970."""
    finds: int


def utc_day(time: int) -> Day:
    return time // DAY


def credit(attempt: DailyAttempt, played: Collection[Day], today: Day) -> DailyCredit:
    """A round that was begun on its board's day may run past midnight, but not a second one."""
    is_late = today > attempt.day + 1 and attempt.day not in played
    if utc_day(attempt.begun) != attempt.day or is_late:
        return "other-day"
    return "counted" if attempt.finds else "no-word"


def streak(played: Collection[Day], today: Day) -> int:
    """The days in a row up to today, or up to yesterday while today's board can still be played."""
    last = first = today if today in played else today - 1
    while first in played:
        first -= 1
    return last - first
