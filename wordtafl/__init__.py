"""The Wordtafl engine: every rule of the game, in pure Python, with no file or network access.

The names in `__all__` are the public API. The modules behind them may change.
"""

from collections.abc import Mapping
from typing import NamedTuple

from wordtafl.board.board import Board
from wordtafl.errors import InputError
from wordtafl.game.referee import Referee
from wordtafl.lexicon.lexicon import Lexicon

__all__ = ["InputError", "Lexicon", "Word", "solve"]


class Word(NamedTuple):
    """A spelling on a board. Its points are 0 unless it is the one that scores for its group."""

    word: str
    path: tuple[int, ...]
    points: int
    group: str


def solve(board: str, lexicon: Lexicon, rules: Mapping[str, str] | None = None) -> list[Word]:
    """Every word on a board, in alphabetical order. Board and rules are written as in a link."""
    solution = Referee(lexicon, rules).solve(Board.parse(board, lexicon.language))
    return [Word(f.verdict.word, f.path, f.points, f.verdict.group) for f in solution.words]
