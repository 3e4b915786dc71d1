import json
from random import Random

import pytest

import wordtafl
from site_builder.files.rules_files import read_rules
from site_builder.lexicons.stored import load_stored
from tests.support.toy_lexicons import OLD_ENGLISH, RUNIC
from wordtafl.board.board import Board
from wordtafl.errors import InputError
from wordtafl.game.bonuses import Bonuses, deal_bonuses, letter_values
from wordtafl.game.referee import Referee
from wordtafl.game.scoring import TABLES
from wordtafl.game.tally import tally
from wordtafl.lexicon.lexicon import Lexicon

WORDS = Lexicon.from_words(["cat", "quota", "coat"])
TWO_TS = "cat. qot. .... ...."
RULES_FILE = """\
tiles = [". tl . .", ". . dw .", ". . . .", ". . . ."]

[letter-values]
c = 3
Qu = 10

[length-multiplier]
5 = 2

[length-bonus]
4 = 5
5 = 20
"""


def points(board, rules, lexicon=WORDS):
    return {word.word: word.points for word in wordtafl.solve(board, lexicon, rules)}


def test_super_big_boggle_gives_two_points_a_letter_from_nine_on():
    assert [TABLES["super-big"].points(n) for n in range(4, 12)] == [1, 2, 3, 5, 11, 18, 20, 22]


def test_letter_values_replace_the_table_and_an_unlisted_letter_is_worth_one():
    assert points(TWO_TS, {"letter-values": "3-c.10-q"}) == {"cat": 5, "coat": 6, "quota": 13}


def test_a_face_without_a_value_is_worth_its_letters():
    assert points(TWO_TS, {"letter-values": "4-u"})["quota"] == 8


def test_word_tiles_multiply_each_other_and_the_table():
    assert points(TWO_TS, {"tiles": "1-dw.4-tw"}) == {"cat": 2, "coat": 2, "quota": 12}


@pytest.mark.parametrize(("tiles", "path"), [("2-dw", (0, 1, 2)), ("6-dw", (0, 1, 6))])
def test_the_best_path_for_a_word_counts(tiles, path):
    referee = Referee(WORDS, {"letter-values": "3-c", "tiles": tiles})
    board = Board.parse(TWO_TS, WORDS.language)
    found, (play,) = referee.solve(board).words[0], tally(referee, board, ["cat"])
    assert (found.path, found.points) == (play.path, play.points) == (path, 10)


def test_a_group_scores_for_the_spelling_that_lies_best():
    rules, board = {"letter-values": "1-e", "tiles": "5-tl"}, "beon .i.. .... ...."
    assert points(board, rules, OLD_ENGLISH) == {"beon": 0, "bion": 6}
    parsed = Board.parse(board, OLD_ENGLISH.language)
    plays = tally(Referee(OLD_ENGLISH, rules), parsed, ["beon", "bion"])
    assert [(play.fate, play.points) for play in plays] == [("duplicate", 0), ("scored", 6)]


def test_a_two_rune_word_has_two_values_and_the_bonus_of_three_letters():
    rules = {"two-runes": "on", "letter-values": "2-ᛁ", "length-bonus": "3-10"}
    assert points("in.. .... .... ....", rules, RUNIC) == {"in": 13}


def test_solve_and_analyze_read_the_same_rules_file(wordtafl, tmp_path):
    (rules := tmp_path / "rules.toml").write_text(RULES_FILE)
    (words := tmp_path / "words.txt").write_text("cat\nquota\ncoat\n")
    options = ("--words", words, "--rules", rules, "--json")
    solved = json.loads(wordtafl("solve", TWO_TS, *options).stdout)
    assert {word["word"]: word["points"] for word in solved["words"]} == {
        "cat": (3 + 3 + 1) * 2,
        "coat": (3 + 1 + 3 + 1) * 2 + 5,
        "quota": (10 + 1 + 1 + 3) * 2 * 2 + 20,
    }
    assert json.loads(wordtafl("analyze", *options, stdin=TWO_TS).stdout)["mean_score"] == 115
    overridden = wordtafl("solve", TWO_TS, *options, "--length-bonus", "3-0")
    assert json.loads(overridden.stdout)["score"] == 90


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"tiles": "16-dw"}, "cells are 0 to 15"),
        ({"tiles": "3-xw"}, "no tile “xw”"),
        ({"tiles": "3-dw.3-tw"}, "Two tiles"),
        ({"tiles": "dw"}, "written like"),
        ({"tiles": "3-dl"}, "give letter-values"),
        ({"tiles": "1-qw.2-qw.3-qw.4-qw.5-qw"}, "1,000 at most"),
        ({"letter-values": "0-a"}, "from 1 to"),
        ({"letter-values": "1-a.2-a"}, "two values"),
        ({"letter-values": "1-a" * 400}, "1,000 characters"),
        ({"length-multiplier": "5-0"}, "from 1 to"),
        ({"length-bonus": "5-many"}, "not “many”"),
    ],
)
def test_bad_bonuses_are_refused_with_the_cause(rules, cause):
    with pytest.raises(InputError, match=cause):
        points(TWO_TS, rules)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tiles = [", "not valid TOML"),
        ('tiles = [". dw"]', "4, 5 or 6 rows"),
        ("[letter-values]\na = 1.5", "letter-values.a is not a whole number"),
        ("scoring = [1, 2]", "scoring is not text"),
    ],
)
def test_a_bad_rules_file_is_refused_with_the_cause(tmp_path, text, cause):
    (path := tmp_path / "rules.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_rules(path)


def test_rarer_letters_are_worth_more():
    shares = {"e": 0.16, "t": 0.04, "b": 0.01, "x": 0.0005, "z": 0}
    assert letter_values(shares) == {"e": 1, "t": 4, "b": 7, "x": 10, "z": 10}


@pytest.mark.parametrize("code", ["ang", "runic"])
def test_dealt_bonuses_carry_every_letter_value_and_five_tiles(code):
    stored = load_stored(code)
    frequencies = stored.letters.frequencies
    bonuses = Bonuses.parse(stored.language, deal_bonuses(frequencies, 16, Random(0)))
    assert bonuses.values == letter_values(frequencies)
    assert sum(bool(tile.label) for tile in bonuses.layout(16)) == 5
