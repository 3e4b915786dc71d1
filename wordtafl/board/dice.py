"""Dice, and one shake of them."""

from collections.abc import Sequence
from random import Random

from wordtafl.board.board import Board
from wordtafl.language.faces import Face

Die = Sequence[Face]
Dice = Sequence[Die]


def roll(dice: Dice, rng: Random) -> Board:
    """Each die in a random place, with a random face up."""
    return Board(tuple(rng.choice(die) for die in rng.sample(dice, len(dice))))
