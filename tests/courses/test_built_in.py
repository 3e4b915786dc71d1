"""The courses that come with the site."""

import json
import re
from pathlib import Path

import pytest

from site_builder.courses.built_in import built_in_course, course_path
from site_builder.courses.checking import faults_of
from site_builder.courses.course_file import read_course
from site_builder.courses.coverage import covered, prose_of
from site_builder.files.resources import WEB, load_language
from site_builder.library.contents import read_contents

LANGUAGES = ("ang", "runic")


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_sentence_is_in_the_norm_rightly_parsed_and_already_taught(code):
    assert faults_of(course_path(code)) == []


@pytest.mark.parametrize(("code", "fewest"), [("ang", 20), ("runic", 8)])
def test_every_unit_explains_teaches_practises_and_ends_in_sentences(code, fewest):
    units = built_in_course(code).units
    assert len(units) >= fewest
    for unit in units:
        assert unit.notes and (unit.paradigms or unit.letters), unit.id
        assert 5 <= len(unit.words) <= 12 and len(unit.sentences) >= 4, unit.id


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_course_ends_in_a_real_text(code):
    folder, last = course_path(code).parent, built_in_course(code).units[-1]
    [text] = [text for text in read_contents(folder).texts if text.id == last.text]
    assert not text.file(folder, "own").exists()


def test_each_rune_is_taught_once():
    letters = "".join(unit.letters for unit in built_in_course("runic").units)
    assert sorted(letters) == sorted(load_language("runic").glyphs)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_notes_link_to_pages_of_the_site_and_leave_no_mark_unread(code):
    blocks = [block for unit in built_in_course(code).units for block in unit.notes]
    for span in (span for block in blocks for row in block.rows for cell in row for span in cell):
        assert not re.search(r"\*|\]\(", span.text)
        assert not span.link or (WEB / "templates/pages" / span.link.partition("#")[0]).is_file()


def test_no_unit_loses_the_id_that_progress_is_stored_under():
    courses = map(built_in_course, LANGUAGES)
    ids = {f"{course.id}/{unit.id}" for course in courses for unit in course.units}
    assert set(Path(__file__).with_name("unit-ids.txt").read_text("utf-8").split()) == ids


def test_the_words_taught_cover_seven_in_ten_of_the_running_words_of_prose(corpora):
    prose = prose_of("ang", corpora)
    for editions in (prose["sweet"], prose["smith"], prose["aelfric"][5::20]):
        taught, total = covered(built_in_course("ang"), editions)
        assert taught / total >= 0.7


def test_the_command_prints_a_file_that_reads_as_the_same_course(wordtafl, tmp_path):
    (tmp_path / "copy.toml").write_text(wordtafl("course", "--lang", "runic").stdout, "utf-8")
    assert read_course(tmp_path / "copy.toml") == built_in_course("runic")


def test_the_command_prints_json_with_a_link_and_each_units_words(wordtafl):
    course = json.loads(wordtafl("course", "--lang", "ang", "--json").stdout)
    words = {word["lemma"]: word for unit in course["units"] for word in unit["words"]}
    assert course["link"] == "learn.html#v=1&lang=ang"
    assert (words["cyning-n"]["headword"], words["cyning-n"]["gloss"]) == ("cyning", "king")
    assert "There is no language" in wordtafl("course", "--lang", "got").stderr
