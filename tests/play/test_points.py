"""What a round promises in points, it gives: over real boards, rules and levels."""

from random import Random

import pytest

from site_builder.files.resources import language_codes
from site_builder.lexicons.stored import load_stored
from wordtafl.board.board import Board
from wordtafl.board.dice import roll
from wordtafl.game.bonuses import deal_bonuses
from wordtafl.game.referee import Referee
from wordtafl.game.rounds import review, survey
from wordtafl.game.scoresheet import totals, with_words
from wordtafl.game.settings import MIN_LENGTH, SCORING
from wordtafl.lexicon.entries import LEVELS

BOARDS = 25


def random_games(lang):
    stored, rng = load_stored(lang), Random(1)
    language, dice = stored.language, stored.dice()
    for _ in range(BOARDS):
        mode = rng.choice(list(language.modes))
        rules = {"mode": mode, SCORING.name: rng.choice(SCORING.offers).name}
        rules[MIN_LENGTH.name] = rng.choice(MIN_LENGTH.offers[:2]).name
        for name, option in language.options.items():
            if mode in (option.modes or [mode]):
                rules[name] = rng.choice(list(option.choices))
        if rng.random() < 0.3:
            rules |= deal_bonuses(stored.letters.frequencies, len(dice), rng)
        yield roll(dice, rng), Referee(stored.lexicon, rules), rng.choice(LEVELS)


@pytest.mark.parametrize("lang", language_codes())
def test_the_points_that_results_show_are_those_that_entering_the_word_gives(lang):
    for board, referee, level in random_games(lang):
        solution = referee.solve(board)
        shown = [word for word in review(solution, referee, level, ())["words"] if word["points"]]
        for word in shown:
            [alone] = with_words([], [word["word"]], board, referee, level)
            assert (alone["word"], alone["points"]) == (word["word"], word["points"])

        # A slip may be worth more than the sound spelling, which is all that is promised.
        sound = {f.verdict.group for f in solution.words if f.verdict.expected}
        verdicts = [f.verdict for f in solution.words]
        fair = [v.word for v in verdicts if v.expected or v.group not in sound]
        expected = survey(solution, referee, level)
        score = totals(with_words([], fair, board, referee, level), expected)
        promised = {"words": len(shown), "points": sum(word["points"] for word in shown)}
        assert {"words": score["words"], "points": score["points"]} == score["possible"] == promised

        every = totals(with_words([], [v.word for v in verdicts], board, referee, level), expected)
        assert {"words": every["words"], "points": every["points"]} == every["possible"]
        assert every["words"] == promised["words"]
        assert every["points"] >= promised["points"]


def test_a_missed_word_keeps_its_points_beside_a_longer_slip():
    referee = Referee(load_stored("runic").lexicon)
    solution = referee.solve(Board.parse("fsþfiþkanskkaifþ", referee.language))
    words = review(solution, referee, "rare", ())["words"]
    slip = referee.judge("þinasi")
    assert (slip.slip, slip.worth) == (True, 3)
    shown = [w for w in words if w["group"] == slip.group and w["points"]]
    assert [(w["word"], w["points"], w["standing"]) for w in shown] == [("þinsa", 2, "missed")]
    missed = sum(word["points"] for word in words if word["standing"] == "missed")
    assert missed == survey(solution, referee, "rare")["points"]
