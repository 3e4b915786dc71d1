"""Boards for paper, each with the words to ask for."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.classroom.boards import deal_for_class, lessons
from wordtafl.classroom.judging import current_ids
from wordtafl.classroom.records import Decisions, Key, LemmaId, rejected_in
from wordtafl.classroom.reports import ParsedWord, parsed_word
from wordtafl.game.referee import Referee
from wordtafl.game.reports import BoardReport, board_report


class Worksheet(BoardReport):
    lessons: list[ParsedWord]
    words: list[Key]
    """All its spellings but the doubtful ones."""


def worksheets_of(
    boards: Iterable[str],
    referee: Referee,
    vocabulary: Mapping[LemmaId, str],
    kept: Decisions,
    dice: Dice,
    rng: Random,
) -> Iterator[Worksheet]:
    """An empty board is dealt, rich in the listed words that earlier sheets lack."""
    listed, rejected = current_ids(vocabulary, referee), rejected_in(kept)
    met: set[LemmaId] = set()
    for text in boards:
        given = text and Board.parse(text, referee.language)
        board = given or deal_for_class(dice, referee, rng, listed, met)
        taught = [
            each
            for each in lessons(board, referee, listed)
            if each.found.verdict.word not in rejected
        ]
        met.update(lesson.lemma.id for lesson in taught)
        sure = [f.verdict.word for f in referee.solve(board).words if not f.verdict.doubtful]
        yield {
            **board_report(board, referee),
            "lessons": [parsed_word(lesson, listed | kept["glosses"]) for lesson in taught],
            "words": [word for word in sure if word not in rejected],
        }
