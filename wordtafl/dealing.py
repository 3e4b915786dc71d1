"""Shaking dice into a board."""

from collections.abc import Sequence
from random import Random

from wordtafl.board import Board, Face
from wordtafl.entries import Level
from wordtafl.errors import InputError
from wordtafl.referee import Referee, Solution

Die = Sequence[Face]
Dice = Sequence[Die]

FEWEST_GROUPS = 10
_MOST_SHAKES = 2000


def roll(dice: Dice, rng: Random) -> Board:
    """Each die in a random place, with a random face up."""
    return Board(tuple(rng.choice(die) for die in rng.sample(dice, len(dice))))


def is_dull(solution: Solution, referee: Referee, level: Level = "rare") -> bool:
    """Whether a board has fewer than ten groups at the level."""
    groups = {f.verdict.group for f in solution.words if referee.within(f.verdict, level)}
    return len(groups) < FEWEST_GROUPS


def deal(dice: Dice, referee: Referee, rng: Random, level: Level = "rare") -> Board:
    """Roll until the board is not dull."""
    for _ in range(_MOST_SHAKES):
        board = roll(dice, rng)
        if not is_dull(referee.solve(board), referee, level):
            return board
    raise InputError(
        f"None of {_MOST_SHAKES:,} boards had {FEWEST_GROUPS} words under these rules. "
        "Allow shorter words, more spellings or rarer words."
    )
