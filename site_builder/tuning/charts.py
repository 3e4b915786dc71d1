"""The figures on the About page as plain numbers, which its template draws as SVG."""

from collections import Counter
from itertools import chain
from math import sqrt
from typing import Any
from urllib.parse import urlencode

from site_builder.dice.graphotactics import Letters
from site_builder.dice.kept import load_study
from site_builder.lexicons.stored import StoredLexicon
from wordtafl.board.board import Board
from wordtafl.game.referee import Referee


def dice_charts(stored: StoredLexicon) -> dict[str, Any]:
    """A study of other dice than today's is left out, so that the page never misleads."""
    study = load_study(stored.language.code)
    if study and study["dice"] != [" ".join(die) for die in stored.dice()]:
        study = None
    best = [_best(stored, found["board"]) for found in study["best_boards"]] if study else []
    faces = Counter(chain(*stored.dice()))
    return {
        "letters": [
            {
                "letter": letter,
                "text": share,
                "faces": faces[letter],
                "dice": faces[letter] / faces.total(),
            }
            for letter, share in stored.letters.frequencies.items()
        ],
        "pairs": _pairs(stored.letters),
        "study": study,
        "best": sorted(best, key=lambda board: -board["score"]),
    }


def _pairs(letters: Letters) -> list[dict[str, Any]]:
    """Each pair that occurs, commonest first. Its square's area follows its count."""
    order, most = list(letters.frequencies), max(letters.pairs.values())
    return [
        {
            "pair": pair,
            "row": order.index(pair[0]),
            "column": order.index(pair[1]),
            "side": sqrt(count / most),
        }
        for pair, count in Counter(letters.pairs).most_common()
    ]


def _best(stored: StoredLexicon, text: str) -> dict[str, Any]:
    """Solved afresh, so that the figures are those that the link leads to."""
    board = Board.parse(text, stored.language)
    solution = Referee(stored.lexicon).solve(board)
    keys = {"v": 1, "lang": stored.language.code, "board": text}
    return {
        "faces": board.faces,
        "words": len(solution.scoring),
        "score": solution.score,
        "link": f"index.html#{urlencode(keys)}",
    }
