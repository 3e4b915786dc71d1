"""Seeded boards, in blocks that any process can roll on its own."""

from collections.abc import Iterator
from itertools import count
from random import Random
from struct import iter_unpack

from wordtafl.board.dice import Dice
from wordtafl.language.faces import Face

BLOCK = 4096
"""Boards in a block. Changing it changes the boards of every seed."""


def draws(seed: int, block: int, dice: int) -> bytes:
    """A 64-bit number for each die rolled. Its rank places the die, and its remainder turns it."""
    return Random(f"{seed}/{block}").randbytes(8 * dice)


def rolls(dice: Dice, seed: int) -> Iterator[tuple[Face, ...]]:
    """The boards of a seed, without end."""
    for block in count():
        for drawn in iter_unpack(f"<{len(dice)}Q", draws(seed, block, BLOCK * len(dice))):
            yield tuple([die[n % len(die)] for n, die in sorted(zip(drawn, dice, strict=True))])


def blocks(boards: int) -> Iterator[tuple[int, int]]:
    """The number and size of each block that so many boards take."""
    for block, start in enumerate(range(0, boards, BLOCK)):
        yield block, min(BLOCK, boards - start)
