"""Messages of the Play page that need the deck, apart so that a round starts without its code."""

from typing import TypedDict

from wordtafl.board.board import Board
from wordtafl.bridge.desk import Desk, Settings
from wordtafl.bridge.drill_deck import DeckChange, Parts, changed, study_of
from wordtafl.bridge.messages import message
from wordtafl.bridge.play import Finds, regrouped
from wordtafl.drill import dailies
from wordtafl.drill.dailies import DailyAttempt, DailyCredit
from wordtafl.drill.deck import Deck
from wordtafl.drill.memory import Day, Now
from wordtafl.game import missed
from wordtafl.game.reports import FoundWord
from wordtafl.game.rounds import level_named


class DailyStreak(TypedDict):
    days: int
    has_today: bool


class DailyOutcome(DeckChange):
    credit: DailyCredit
    streak: DailyStreak
    """As it stands now."""
    reached: int
    """The streak that the board's own day made, if the attempt counted."""


@message
def worth_learning(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    board: str,
    rules: Settings,
    level: str,
    found: Finds,
    hinted: list[str],
) -> list[FoundWord]:
    """The missed words to show first. Those that the learner knows, or removed, make way."""
    referee, study = desk.referee(lang, rules), study_of(desk, lang, parts, now)
    cards = study.deck.cards.items()
    familiar = {name for name, c in cards if c.choice == "removed" or c.is_known(study.today)}
    solution = referee.solve(Board.parse(board, referee.language))
    groups = regrouped(found, referee)
    return missed.worth_learning(
        solution, referee, level_named(level), groups, hinted=hinted, familiar=familiar
    )


@message
def streak(desk: Desk, lang: str, parts: Parts, now: Now) -> DailyStreak:
    """The days in a row whose board was played."""
    return _standing(study_of(desk, lang, parts, now).deck.dailies, dailies.utc_day(now.time))


@message
def play_daily(
    desk: Desk, lang: str, parts: Parts, now: Now, attempt: DailyAttempt
) -> DailyOutcome:
    """Count an attempt towards the streak. It may be sent any number of times."""
    played, today = study_of(desk, lang, parts, now).deck.dailies, dailies.utc_day(now.time)
    credit = dailies.credit(attempt, played, today)
    earned = {attempt.day} if credit == "counted" else set()
    return {
        "credit": credit,
        "streak": _standing(played | earned, today),
        "reached": dailies.streak(played | earned, attempt.day) if earned else 0,
        **changed(Deck(dailies=earned - played)),
    }


def _standing(played: set[Day], today: Day) -> DailyStreak:
    return {"days": dailies.streak(played, today), "has_today": today in played}
