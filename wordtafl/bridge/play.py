"""Messages of the Play page. A level is `core`, `common` or `all`."""

from random import Random
from typing import TypedDict

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.bridge.desk import Desk, Settings
from wordtafl.bridge.messages import message
from wordtafl.game import dealing, rounds, scoresheet
from wordtafl.game.bonuses import deal_bonuses
from wordtafl.game.referee import Group, Referee, Solution
from wordtafl.game.reports import Amount
from wordtafl.game.rounds import Hint, RoundReview, level_named
from wordtafl.game.scoresheet import JudgedWord, Totals

Finds = dict[str, Group]
"""Each word found, with the group that it was saved under."""


class DealtBoard(TypedDict):
    board: str
    bonuses: Settings


@message
def deal(
    desk: Desk,
    lang: str,
    rules: Settings,
    level: str,
    dice: Dice,
    seed: int,
    frequencies: dict[str, float] | None = None,
) -> DealtBoard:
    """A board that is not dull and, given the letters' frequencies, bonus tiles for it."""
    referee, rng = desk.referee(lang, rules), Random(seed)
    board = dealing.deal(dice, referee, rng, level_named(level))
    bonuses = deal_bonuses(frequencies, len(dice), rng) if frequencies else {}
    return {"board": board.write(referee.language), "bonuses": bonuses}


@message
def survey(desk: Desk, lang: str, board: str, rules: Settings, level: str) -> Amount:
    """How much there is to find."""
    return rounds.survey(*solved(desk, lang, board, rules), level_named(level))


@message
def judge(
    desk: Desk,
    lang: str,
    board: str,
    rules: Settings,
    level: str,
    earlier: list[JudgedWord],
    words: list[str],
) -> list[JudgedWord]:
    """The verdicts of a round, with those on some more words added."""
    referee = desk.referee(lang, rules)
    parsed = Board.parse(board, referee.language)
    return scoresheet.with_words(earlier, words, parsed, referee, level_named(level))


@message
def totals(_desk: Desk, verdicts: list[JudgedWord], survey: Amount) -> Totals:
    """What the player has, and what there is."""
    return scoresheet.totals(verdicts, survey)


@message
def hint(
    desk: Desk,
    lang: str,
    board: str,
    rules: Settings,
    level: str,
    found: Finds,
    given: dict[Group, int],
) -> Hint | None:
    """The next hint, given the steps that each group has had. Nothing if none is left."""
    solution, referee = solved(desk, lang, board, rules)
    return rounds.next_hint(solution, referee, level_named(level), regrouped(found, referee), given)


@message
def review(
    desk: Desk, lang: str, board: str, rules: Settings, level: str, found: Finds
) -> RoundReview:
    """What was found and what was missed."""
    solution, referee = solved(desk, lang, board, rules)
    return rounds.review(solution, referee, level_named(level), regrouped(found, referee))


def regrouped(found: Finds, referee: Referee) -> set[Group]:
    return {referee.regrouped(word, group) for word, group in found.items()}


def solved(desk: Desk, lang: str, board: str, rules: Settings) -> tuple[Solution, Referee]:
    referee = desk.referee(lang, rules)
    return referee.solve(Board.parse(board, referee.language)), referee
