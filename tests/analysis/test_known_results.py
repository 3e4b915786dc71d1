"""Results that Word Game Solver gives for the English dice and ENABLE2K."""

from itertools import islice
from math import sqrt
from random import Random
from string import ascii_lowercase

import pytest

from site_builder.analysis.annealing import Annealer, Target
from site_builder.analysis.bulk_solver import BulkSolver
from site_builder.analysis.dice_sets import load_dice
from site_builder.analysis.rolling import rolls
from site_builder.files.word_lists import read_word_list
from wordtafl.board.board import Board, read_faces
from wordtafl.board.matching import Matcher
from wordtafl.game.referee import Referee
from wordtafl.language.definition import WORD_LIST

LETTERS = list(read_faces(ascii_lowercase, WORD_LIST))
SAMPLE = 20_000


@pytest.fixture(scope="module")
def solver(enable2k):
    return BulkSolver(Referee(read_word_list(enable2k)), LETTERS)


@pytest.mark.parametrize(
    ("name", "unspellable"),
    [
        ("old", 3348),
        ("new", 12071),
        ("big-1979", 8594),
        ("master", 8575),
        ("big-2011", 8785),
        ("super-big", 304),
    ],
)
def test_the_words_that_english_dice_cannot_spell(solver, name, unspellable):
    can_spell = Matcher(load_dice(name).dice).can_spell
    assert sum(not can_spell(key) for key in solver.referee.lexicon.keys) == unspellable


def test_the_published_boards(solver):
    published = {
        "PERSLATGSINETERS": (1045, 3625),
        "ETMLAESBSCONTGSA": (128, 162),
        "AHHOPENSKEJORSLS": (154, 237),
        "QITEASRNOLDEBUSE": (240, 456),
        "WKTMSDTCVMRNDTFQ": (0, 0),
    }
    boards = [Board.parse(text, WORD_LIST).faces for text in published]
    assert solver.measure(boards) == list(published.values())


def test_the_new_dice_average_99_words(solver):
    solved = solver.solve(solver.roll(load_dice("new").dice, 0, 0, SAMPLE))
    for values, published in ((solved.words(), 99.0), (solved.scores(), 141.9)):
        # The published means come from a sample too, taken here to be as large as ours.
        error = values.std() * sqrt(2 / SAMPLE)
        assert values.mean() == pytest.approx(published, abs=3 * error)


@pytest.mark.parametrize(
    ("rolled", "checked", "share"),
    [(None, "old", 0.266), (None, "new", 0.0847), ("new", "old", 0.904), ("old", "new", 0.515)],
)
def test_the_shares_of_valid_boards(rolled, checked, share):
    rng = Random(0)
    boards = (
        rolls(load_dice(rolled).dice, 0) if rolled else iter(lambda: rng.choices(LETTERS, k=16), 0)
    )
    valid = sum(map(Matcher(load_dice(checked).dice).can_roll, islice(boards, SAMPLE)))
    assert valid / SAMPLE == pytest.approx(share, abs=3 * sqrt(share * (1 - share) / SAMPLE))


def test_annealing_reaches_boards_that_chance_all_but_never_rolls(solver):
    dice = load_dice("new").dice
    for _, _, faces in Annealer(dice, solver.measure, 0).reaching(Target(750, 2200), 2):
        solution = solver.referee.solve(Board(faces))
        assert len(solution.scoring) >= 750
        assert solution.score >= 2200
        assert Matcher(dice).can_roll(faces)
