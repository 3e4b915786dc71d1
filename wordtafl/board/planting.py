"""Laying chosen words on a board, so that they share dice."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt
from random import Random
from typing import NamedTuple

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice, roll
from wordtafl.board.paths import Path, neighbours

_ENOUGH_WORDS = 5
_ATTEMPTS = 6
_ATTEMPTS_FOR_ENOUGH = 40
_WORDS_WEIGHED = 40
_STEPS_PER_SEARCH = 400
_BLANK = ""


class Planting(NamedTuple):
    board: Board
    paths: dict[str, Path]
    """Where each planted key lies."""


def plant(keys: Sequence[str], dice: Dice, rng: Random, most: int | None = None) -> Planting:
    """A board with as many of the keys as a short search can fit, up to `most`.

    The first key that fits at all is always among them, so a long word cannot be passed over for
    ever. Only the first forty are weighed. The dice give the size, and fill the cells left over.
    """
    keys = [key for key in dict.fromkeys(keys) if 0 < len(key) <= len(dice)][:_WORDS_WEIGHED]
    most = len(keys) if most is None else min(most, len(keys))
    best = _Bed(len(dice), rng)
    for attempt in range(_ATTEMPTS_FOR_ENOUGH):
        if len(best.paths) >= (most if attempt < _ATTEMPTS else min(most, _ENOUGH_WORDS)):
            break
        bed = _Bed(len(dice), rng)
        bed.fill(keys, most)
        best = max(best, bed, key=lambda bed: len(bed.paths))
    faces = zip(best.cells, roll(dice, rng).faces, strict=True)
    return Planting(Board(tuple(planted or rolled for planted, rolled in faces)), best.paths)


class _Bed:
    """A board that is still partly blank."""

    def __init__(self, size: int, rng: Random) -> None:
        self.rng = rng
        self.cells = [_BLANK] * size
        self.paths: dict[str, Path] = {}
        self.starts = rng.sample(range(size), size)
        self.around = [rng.sample(cells, len(cells)) for cells in neighbours(isqrt(size))]

    def fill(self, keys: Sequence[str], most: int) -> None:
        """Lay the first key, then again and again the one that takes fewest blank cells."""
        if not self.lay(keys[0], len(keys[0])):  # a long word can wander into a corner
            self._put(keys[0], _winding(isqrt(len(self.cells)))[: len(keys[0])])
        waiting = {key: Counter(key).items() for key in keys[1:]}
        while len(self.paths) < most:
            held = Counter(self.cells)
            offers = [
                # A long word is worth a blank or two more, or boards would hold only short ones.
                (blanks + waste - len(key) / 4 + self.rng.random(), key, blanks)
                for key, letters in waiting.items()
                for lacking in [sum([n - held[c] for c, n in letters if n > held[c]])]
                for waste, blanks in enumerate(range(lacking, min(lacking + 2, held[_BLANK]) + 1))
            ]
            laid = next((key for _, key, blanks in sorted(offers) if self.lay(key, blanks)), None)
            if laid is None:
                return
            del waiting[laid]

    def lay(self, key: str, blanks: int) -> bool:
        """Put a key on the board, if that takes no more than so many blank cells."""
        cells, around = self.cells, self.around
        absent = [sum([c not in cells for c in key[at + 1 :]]) for at in range(len(key))]
        pending: list[tuple[Path, int]] = [((), blanks)]
        for _ in range(_STEPS_PER_SEARCH):
            if not pending:
                break
            path, spare = pending.pop()
            at = len(path)
            if at == len(key):
                self._put(key, path)
                return True
            for cell in around[path[-1]] if path else self.starts:
                face = cells[cell]
                left = spare if face == key[at] else spare - 1 if face == _BLANK else -1
                if left >= absent[at] and cell not in path:
                    pending.append(((*path, cell), left))
        return False

    def _put(self, key: str, path: Path) -> None:
        for cell, letter in zip(path, key, strict=True):
            self.cells[cell] = letter
        self.paths[key] = path


def _winding(side: int) -> Path:
    """A path through every cell, turning at the end of each row."""
    columns = (range(side), range(side)[::-1])
    return tuple(row * side + column for row in range(side) for column in columns[row % 2])
