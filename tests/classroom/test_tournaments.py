import csv
import io
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.classes import code_of, fates, judge_of, round_of, scores
from tests.support.toy_lexicons import RUNIC
from wordtafl.classroom.collecting import History, collect
from wordtafl.classroom.spreadsheets import standings_rows, word_rows
from wordtafl.classroom.tournament_files import read_tournament
from wordtafl.errors import InputError
from wordtafl.formats.spreadsheets import write_csv

SAVED = (Path(__file__).parent / "saved" / "tournament-1.json").read_text("utf-8")
LATEST = (Path(__file__).parent / "saved" / "tournament-2.json").read_text("utf-8")


def table(text, separator=","):
    return list(
        csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline=""), delimiter=separator)
    )


def test_a_tournament_of_version_1_keeps_its_results_without_any_lexicon():
    tournament = read_tournament(SAVED, "The file")
    first, second = tournament["rounds"]
    assert fates(first) == {
        "Ada": ["scored", "cancelled", "scored", "too-short"],
        "Bede": ["duplicate", "not-a-word"],
        "Cuþ": ["scored", "wrong-mode"],
    }
    assert (scores(first), scores(second)) == ({"Ada": 6, "Bede": 0, "Cuþ": 1}, {"Ada": 2})
    assert tournament["kept"]["ang"]["rulings"] == {"tao": "accept"}


def test_a_code_taken_by_version_1_is_known_again_and_can_be_corrected():
    judge = judge_of()
    judge.round = read_tournament(SAVED, "The file")["rounds"][0]
    codes = [
        code_of(name, "Stānas beon tao on", 40000, 1, revision=revision)
        for revision, name in enumerate(["Ada", "Ada L"])
    ]
    assert [collect(code, judge, History())[0].kind for code in codes] == ["repeated", "corrected"]


@pytest.mark.parametrize(("name", "signed"), [("Ada (2)", "Ada"), ("Queen", "ada")])
def test_a_list_of_version_1_keeps_the_name_that_its_code_gave(name, signed):
    text = SAVED.replace('"name": "Ada"', f'"name": "{name}"')
    assert read_tournament(text, "The file")["rounds"][0]["sheets"][0]["signed"] == signed


def test_a_tournament_of_version_2_has_its_set_up():
    tournament = read_tournament(LATEST, "The file")
    assert scores(tournament["rounds"][0]) == {"Ada": 3, "Bede": 3, "Cuþ": 1}
    assert "teams=Red%2CBlue" in tournament["set_up"]["links"]["ang"]


def test_what_the_engine_makes_today_can_be_read_back():
    data = json.loads(LATEST) | {"rounds": [round_of({"ada": "stan on eall tao ́ 12"})]}
    assert read_tournament(json.dumps(data), "The file") == data


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Wordtafl tournament"),
        ("[" * 100_000, "not a Wordtafl tournament"),
        (SAVED[:300], "cut short"),
        (SAVED.replace('"version": 1', '"version": 3'), "newer version"),
        (SAVED.replace('"version": 1', '"version": 2'), "is missing or wrong"),
        (SAVED.replace('"worth": 3', '"worth": "3"'), "rounds/0/findings/stanas/worth"),
        (SAVED.replace('"stanas": {', '"other": {'), "round 1 lacks verdicts for “Ada”"),
        (json.dumps(json.loads(SAVED) | {"rounds": [{}] * 101}), "more than 100 rounds"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_tournament(text, "The file")


@given(st.data())
def test_a_file_with_any_value_changed_is_refused_or_can_be_exported(data):
    node = tournament = json.loads(data.draw(st.sampled_from([SAVED, LATEST])))
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list) and data.draw(st.integers(0, 5))):
            break
        node = node[key]
    node[key] = data.draw(st.sampled_from([None, -1, 1.5, True, "x", [], {}, ["x"], {"x": 1}]))
    try:
        rounds = read_tournament(json.dumps(tournament), "The file")["rounds"]
    except InputError as error:
        assert str(error).startswith("The file")
    else:
        assert table(write_csv(word_rows(rounds)))[0][0] == "Round"


def test_the_standings_have_a_column_for_each_round():
    assert table(write_csv(standings_rows(read_tournament(SAVED, "")["rounds"]))) == [
        ["Kind", "Rank", "Name", "Team", "Round 1", "Round 2", "Total"],
        ["player", "1", "Ada", "", "6", "2", "8"],
        ["player", "2", "Cuþ", "Blue", "1", "", "1"],
        ["player", "3", "Bede", "Red", "0", "", "0"],
        ["team", "1", "Red", "", "6", "", "6"],
        ["team", "2", "Blue", "", "1", "", "1"],
    ]


def test_excel_is_told_that_thorn_and_runes_are_utf_8():
    round_ = round_of({"Þóra": "ᛋᛏᛁᚾ"}, board="stinmmmmmmmmmmmm", lexicon=RUNIC)
    text = write_csv(word_rows([round_]))
    assert text.encode().startswith(b"\xef\xbb\xbfRound,") and text.endswith("\r\n")
    assert table(text)[1][3:9] == ["Þóra", "", "ᛋᛏᛁᚾ", "stin", "scored", "1"]


@given(st.text('=+-@ \t\n,;"a1', max_size=8), st.sampled_from(",;"), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whichever_separator_the_spreadsheet_expects(name, ours, theirs):
    cells = [cell for row in table(write_csv([[1, name, name]], ours), theirs) for cell in row]
    assert [cell for cell in cells if re.match(r"\s*[=+@-]", cell)] == []
