from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain
from random import Random

import pytest

from site_builder.dice.graphotactics import Letters, graphotactic_dice, share_faces
from site_builder.dice.kept import tuned_dice
from site_builder.files.progress import untracked
from site_builder.lexicons.pipeline import DICE_SETS, regenerate
from site_builder.lexicons.stored import load_stored, render_dice
from site_builder.tuning.charts import dice_charts
from site_builder.tuning.swapping import tune
from site_builder.tuning.trials import Bench, equals_together, placed_at_random, vowels_apart
from wordtafl.board.matching import Matcher

LANGUAGES = pytest.mark.parametrize("code", ["ang", "runic"])
UNSEEN = 20_240


@cache
def bench(code):
    return Bench(load_stored(code))


@cache
def at_random(code):
    rng = Random(UNSEEN)
    return bench(code).trial(
        [placed_at_random(load_stored(code).dice(), rng) for _ in range(3)], UNSEEN
    )


def test_faces_follow_frequency_where_every_letter_has_a_claim():
    assert share_faces(Letters({"a": 60, "b": 30, "c": 10}, {}), 10) == {"a": 6, "b": 3, "c": 1}


def test_the_spread_shrinks_just_until_each_letter_has_its_faces():
    letters = Letters({"a": 700, "b": 299, "c": 1}, {})
    assert share_faces(letters, 20) == {"a": 13, "b": 6, "c": 1}
    assert share_faces(replace(letters, least_faces={"c": 2}), 20) == {"a": 12, "b": 6, "c": 2}


def test_letters_that_stand_side_by_side_go_on_different_dice():
    letters = Letters(
        {letter: 10 + n for n, letter in enumerate("abcdefghijkl")}, {"ac": 9, "db": 9}
    )
    dice = graphotactic_dice(letters, 2)
    assert sorted(chain(*dice)) == list("abcdefghijkl")
    assert not any({"a", "c"} <= set(die) or {"b", "d"} <= set(die) for die in dice)


@LANGUAGES
@pytest.mark.parametrize("number", DICE_SETS)
def test_the_default_dice_are_the_tuned_ones_with_the_graphotactic_faces(code, number):
    stored = load_stored(code)
    assert stored.dice(number) == tuned_dice(code, stored.letters, number)
    original = graphotactic_dice(stored.letters, number)
    assert Counter(chain(*stored.dice(number))) == Counter(chain(*original))


@LANGUAGES
@pytest.mark.slow
def test_the_tuned_dice_beat_random_placement_on_boards_not_used_for_tuning(code):
    tuned, baseline = bench(code).trial([load_stored(code).dice()] * 2, UNSEEN), at_random(code)
    assert tuned.words.mean() >= 1.2 * baseline.words.mean()
    assert tuned.distinct_words >= baseline.distinct_words
    assert tuned.core_spellable >= {"ang": 499 / 500, "runic": 1}[code]  # Scieppend needs two p
    assert tuned.dull_for_beginners < baseline.dull_for_beginners
    assert tuned.dull < baseline.dull or tuned.dull == 0


def test_even_a_short_tuning_gains_words_and_loses_no_core_lemma():
    start = graphotactic_dice(load_stored("runic").letters, 16)
    dice = tune(bench("runic"), 16, seed=1, samples=1)
    assert Counter(chain(*dice)) == Counter(chain(*start))
    trial = bench("runic").trial([dice], UNSEEN)
    assert trial.words.mean() >= 1.17 * at_random("runic").words.mean()
    assert trial.core_spellable >= bench("runic").spellable(start, "core")


def test_the_layouts_compared_do_what_their_names_say():
    dice = load_stored("ang").dice()
    apart, together = vowels_apart(dice, Random(0)), equals_together(dice, Random(0))
    assert Counter(chain(*apart)) == Counter(chain(*together)) == Counter(chain(*dice))
    assert sum(len({face in "aæeiouy" for face in die}) == 2 for die in apart) <= 1
    assert sum(len(set(die)) for die in together) < 23 + 16


@pytest.mark.parametrize(("code", "times"), [("ang", 7), ("runic", 4.5)])
def test_the_study_is_of_todays_dice_and_its_best_boards_can_be_rolled(code, times):
    stored = load_stored(code)
    charts = dice_charts(stored)
    assert charts["study"], "run `wordtafl study --save`"
    assert charts["best"]
    for best in charts["best"]:
        assert Matcher(stored.dice()).can_roll(best["faces"])
        assert best["words"] > times * charts["study"]["layouts"][-1]["mean_words"]


@pytest.mark.slow
def test_lexicons_says_when_the_tuned_dice_need_retuning(corpora, tmp_path, monkeypatch):
    stored = load_stored("runic")
    tables = tmp_path / "kept/runic/tables"
    tables.mkdir(parents=True)
    (tables / "tuned-dice-16.txt").write_text(render_dice(stored.dice()).replace("m", "i"), "utf-8")
    (tables / "tuned-dice-25.txt").write_text(render_dice(stored.dice(25)), "utf-8")
    monkeypatch.setattr("site_builder.dice.kept.LEXICONS", tmp_path / "kept")
    figures = regenerate(["runic"], corpora, tmp_path / "out", untracked)["runic"]
    assert "needs retuning" in figures["The 16 dice"]
    assert "The 25 dice" not in figures
    written = (tmp_path / "out/runic/dice-16.txt").read_text("utf-8")
    assert written == render_dice(graphotactic_dice(stored.letters, 16))
