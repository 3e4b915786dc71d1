"""Dealing a board that is worth playing."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import TypedDict

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice, roll
from wordtafl.board.solver import find_keys
from wordtafl.errors import InputError
from wordtafl.game.bonuses import Bonuses, deal_bonuses
from wordtafl.game.marks import Marks, marks_of
from wordtafl.game.referee import Referee, Solution
from wordtafl.language.definition import Language
from wordtafl.lexicon.entries import LEVELS, Level

FEWEST_GROUPS = 10
_MOST_SHAKES = 2000


class BonusLayout(TypedDict):
    """The rules of a round with bonus tiles, and how any die shows them."""

    rules: dict[str, str]
    marks: Marks


def is_dull(solution: Solution, referee: Referee, level: Level = "rare") -> bool:
    """Whether a board has fewer than ten groups at the level."""
    return level in dull_levels((found.verdict.key for found in solution.words), referee)


def dull_levels(keys: Iterable[str], referee: Referee) -> list[Level]:
    """The levels at which a board with these keys is dull."""
    words = (verdict for key in keys for verdict in referee.accepted(key))
    ranks = {v.group: LEVELS.index(referee.level(v)) for v in words if not v.doubtful}
    if len(ranks) < FEWEST_GROUPS:
        return list(LEVELS)
    return list(LEVELS[: sorted(ranks.values())[FEWEST_GROUPS - 1]])


def deal(dice: Dice, referee: Referee, rng: Random, level: Level = "rare") -> Board:
    """Roll until the board is not dull."""
    for _ in range(_MOST_SHAKES):
        board = roll(dice, rng)
        if level not in dull_levels(find_keys(board, referee.lexicon.root), referee):
            return board
    raise InputError(
        f"None of {_MOST_SHAKES:,} boards had {FEWEST_GROUPS} words under these rules. "
        "Allow shorter words, more spellings or rarer words."
    )


def deal_layout(
    dice: Dice, frequencies: Mapping[str, float], language: Language, rng: Random
) -> BonusLayout:
    """Bonus tiles that suit every board of these dice."""
    rules = deal_bonuses(frequencies, len(dice), rng)
    faces = sorted({face for die in dice for face in die})
    return {"rules": rules, "marks": marks_of(Bonuses.parse(language, rules), faces)}
