import csv
import json
import subprocess
import sys
from itertools import product

import pytest

from site_builder.analysis.annealing import Annealer
from site_builder.analysis.bulk_solver import BulkSolver
from site_builder.analysis.dice_sets import load_dice
from site_builder.analysis.rolling import BLOCK
from site_builder.analysis.survey import Histogram
from site_builder.dice.graphotactics import graphotactic_dice
from site_builder.lexicons.stored import load_stored
from wordtafl.board.board import Board
from wordtafl.board.matching import Matcher
from wordtafl.game.referee import Referee
from wordtafl.language.definition import WORD_LIST
from wordtafl.lexicon.lexicon import Lexicon

WORDS = [*map("".join, product("stn", "aeo", "tlr", ["", "s", "es"])), "quiet"]
REFEREE = Referee(Lexicon.from_words(WORDS))
RICH, EMPTY = "TAR./S.../QIET/....", "." * 25


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    (path := tmp_path_factory.mktemp("list") / "words.txt").write_text("\n".join(WORDS))
    return "--words", path


def run_after(setup, *arguments):
    code = f"{setup}\nfrom site_builder.cli import main\nmain()"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def without_the_extra(*arguments):
    return run_after("import sys; sys.modules.update(numpy=None, matplotlib=None)", *arguments)


def test_a_survey_is_the_same_for_any_jobs_and_for_the_same_boards_piped_in(wordtafl, words):
    rolled, count = ("--dice", "new", "--seed", 3), 2 * BLOCK + 7
    analyze = ("analyze", *words, "--json")
    alone = wordtafl(*analyze, *rolled, "--boards", count, "--jobs", 1).stdout
    assert json.loads(alone)["boards"] == count
    boards = wordtafl("create", *rolled, "--count", count).stdout
    assert wordtafl(*analyze, "--jobs", 3, stdin=boards).stdout == alone
    as_on_windows = "import multiprocessing; multiprocessing.set_start_method('spawn')"
    assert (
        run_after(as_on_windows, *analyze, *rolled, "--boards", count, "--jobs", 2).stdout == alone
    )


def test_a_survey_of_boards_whose_words_are_known(wordtafl, words, tmp_path):
    stdin, plot = f"{RICH}\r\n\r\n{EMPTY}\r\n{RICH}", tmp_path / "plot.svg"
    facts = json.loads(wordtafl("analyze", *words, "--json", "--plot", plot, stdin=stdin).stdout)
    assert facts["word_counts"] == {"quiet": 2, "sar": 2, "sat": 2, "tar": 2}
    assert (facts["mean_words"], facts["mean_score"]) == pytest.approx((8 / 3, 10 / 3))
    assert (facts["empty_boards"], facts["dull_boards"], facts["distinct_words"]) == (1, 3, 4)
    assert facts["words_histogram"] == {"0": 1, "4": 2}
    assert [
        (n["letters"], n["share_of_words"], n["share_of_points"]) for n in facts["lengths"]
    ] == [
        (3, 0.75, 0.6),
        (5, 0.25, 0.4),
    ]
    assert [best["score"] for best in facts["best_boards"]] == [5, 0]
    assert "Words on a board" in plot.read_text()


def test_tables_and_csv_and_rows_in_the_order_given(wordtafl, words):
    def output(*options):
        return wordtafl("analyze", *words, *options, stdin=f"{EMPTY}\n{RICH}").stdout.splitlines()

    assert output("--per-board", "--csv") == [
        "board,words,score",
        f"{EMPTY},0,0",
        "TAR.S...QIET....,4,5",
    ]
    assert ["mean_score", "", "2.5"] in csv.reader(output("--csv"))
    assert "  50.00%  quiet" in output()


def test_a_histogram_gives_the_spread():
    histogram = Histogram([2, 4, 4, 4, 5, 5, 7, 9])
    assert (histogram.mean(), histogram.deviation(), histogram.percentile(50)) == (5, 2, 4)
    assert histogram.bins(2, 4) == [0, 1, 5, 2]


def test_big_english_dice_bring_their_own_minimum_length(wordtafl, words):
    row = wordtafl("analyze", *words, "--dice", "master", "--per-board", stdin=RICH).stdout
    assert row.split()[1:] == ["1", "2"]


def test_english_dice_use_enable2k_unless_given_a_list(wordtafl, enable2k):
    row = wordtafl("analyze", "--dice", "new", "--per-board", "--json", stdin="PERSLATGSINETERS")
    assert json.loads(row.stdout) == {"board": "PERSLATGSINETERS", "words": 1045, "score": 3625}


def test_rich_boards_are_valid_and_the_same_without_numpy(wordtafl, words):
    create = ("create", "--dice", "old", *words, "--min-words", 20, "--count", 3, "--seed", 1)
    boards = wordtafl(*create).stdout
    assert without_the_extra(*create).stdout == boards
    assert len(set(boards.split())) == 3
    for board in (Board.parse(text, WORD_LIST) for text in boards.split()):
        assert len(REFEREE.solve(board).scoring) >= 20
        assert Matcher(load_dice("old").dice).can_roll(board.faces)


def test_the_search_finds_the_best_board_where_that_is_known():
    dice = [[letter, "z"] for letter in "stoneware"] + [["z"]] * 7
    solver = BulkSolver(
        Referee(Lexicon.from_words(["sto", "ston", "stone", "stonew"])), "stonewarz"
    )
    assert Annealer(dice, solver.measure, 0).best(runs=1)[0].score == 1 + 1 + 2 + 3


def test_check_word_marks_each_line(wordtafl):
    checked = wordtafl("check-word", "--dice", "new", stdin="BABY\nquiet\n\nburqa\ndon't\n")
    assert checked.stdout.split() == ["-BABY", "+quiet", "-burqa", "-don't"]
    assert wordtafl("check-word", "--dice", "ang", stdin="Ðæt\nxx").stdout.split() == [
        "+Ðæt",
        "-xx",
    ]


def test_check_board_takes_partial_boards_and_any_encoding():
    lines = [
        "+TSLN EIAE NTRT BESO",
        "+BF",
        "-BJ",
        "+Q" + "?" * 15,
        "-Q" + "?" * 16,
        "-A.",
        "-[TH]",
        "-A4",
    ]
    command = [sys.executable, "-m", "site_builder", "check-board", "--dice", "new"]
    typed = "\r\n".join(line[1:] for line in lines).encode("utf-16")
    checked = subprocess.run(command, input=typed, capture_output=True, check=True)
    assert checked.stdout.decode().splitlines() == lines
    assert checked.stderr.decode().strip() == "Line 8: “4” is not a letter."


def test_the_graphotactic_dice_stay_available_without_the_extra():
    printed = without_the_extra("dice", "--lang", "runic", "--method", "graphotactic", "--json")
    assert json.loads(printed.stdout)["dice"] == graphotactic_dice(load_stored("runic").letters, 16)


def test_analyze_says_what_to_install():
    refused = without_the_extra("analyze", "--dice", "runic", "--boards", 1)
    assert refused.returncode == 1
    assert "wordtafl[analysis]" in refused.stderr


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("create --dice new --min-words 500", "", "gave up on a board with 500 words"),
        ("analyze", f"{RICH}\n\nabc", "Line 3 of standard input is not a board"),
        ("analyze", "", "no boards"),
        ("analyze --boards 5", "", "with --dice"),
        ("analyze --dice new --boards 5 --tiles 20-dw", "", "cells are 0 to 15"),
    ],
)
def test_bad_input_ends_in_a_sentence(wordtafl, words, arguments, stdin, cause):
    refused = wordtafl(*arguments.split(), *words, stdin=stdin)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert cause in refused.stderr
    assert "Traceback" not in refused.stderr
