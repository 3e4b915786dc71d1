"""The glossary of a handout."""

import csv
import io

from site_builder.lexicons.stored import load_lexicon
from tests.support.studying import STORY, excerpt_of, place_of
from wordtafl.formats.spreadsheets import write_csv
from wordtafl.reading.handouts import Omission, glossary_of, glossary_rows

CORE, NOTHING = Omission(True, []), Omission(False, [])


def entries(excerpt, omission, **places):
    return {e.headword: e for e in glossary_of(excerpt, omission, load_lexicon("ang"), **places)[0]}


def test_a_glossary_gathers_forms_under_headwords_in_the_order_of_the_alphabet():
    found = entries(excerpt_of(STORY), NOTHING)
    assert found["cyning"].forms == [("cyning", "nom sg", [1]), ("cyninge", "dat sg", [2])]
    assert [word for word in found if word in ("and", "Ælfred", "cyning")] == [
        "and",
        "Ælfred",
        "cyning",
    ]
    assert found["Qzxv"].gloss == ""


def test_known_words_are_left_out_unless_the_reader_has_glossed_them():
    excerpt = excerpt_of(STORY)
    assert "cyning" not in entries(excerpt, CORE)
    assert "cyning" in entries(excerpt, CORE, glossed={place_of(excerpt.passage, "cyning")})
    listed = entries(excerpt, Omission(False, ["stan-n"]))
    assert entries(excerpt, NOTHING).keys() - listed.keys() == {"stān"}


def test_a_form_far_from_its_headword_points_to_it():
    text = "Se cyning wæs god, and his hund com mid him to þam huse and to þære stowe."
    found, _, references = glossary_of(excerpt_of(text), NOTHING, load_lexicon("ang"))
    pointers = {form: found[see].headword for form, _, see in references}
    assert pointers["þam"] == "sē"
    assert "huse" not in pointers


def test_no_gloss_becomes_a_formula():
    king = entries(excerpt_of(STORY, 0, 0), NOTHING)["cyning"]._replace(gloss="=1+1")
    _, row = csv.reader(io.StringIO(write_csv(glossary_rows([king]))))
    assert row == ["cyning", "noun m.", "'=1+1", "cyning (nom sg) 1", "1", ""]
