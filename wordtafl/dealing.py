"""Shaking dice into a board."""

from collections.abc import Iterable, Sequence
from random import Random

from wordtafl.board import Board, Face
from wordtafl.entries import LEVELS, Level
from wordtafl.errors import InputError
from wordtafl.referee import Referee, Solution
from wordtafl.solver import find_keys

Die = Sequence[Face]
Dice = Sequence[Die]

FEWEST_GROUPS = 10
_MOST_SHAKES = 2000


def roll(dice: Dice, rng: Random) -> Board:
    """Each die in a random place, with a random face up."""
    return Board(tuple(rng.choice(die) for die in rng.sample(dice, len(dice))))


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
