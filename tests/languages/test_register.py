"""Lemma ids outlive the lemmas that merge."""

import pytest

from site_builder.files.resources import LEXICONS, language_codes
from site_builder.lexicons.draft import Headword
from site_builder.lexicons.register import read_register, registered, write_register
from site_builder.lexicons.stored import load_lexicon
from wordtafl import InputError

WORDS = [Headword("kim-n", "kim", "noun")]


def test_an_id_that_was_merged_many_times_leads_to_the_last_lemma(tmp_path):
    write_register(tmp_path, {"a-n": "= b-n", "b-n": "= c-n", "c-n": "= kim-n", "kim-n": "kim"})
    assert registered(tmp_path, WORDS) == dict.fromkeys(["a-n", "b-n", "c-n"], "kim-n")


@pytest.mark.parametrize(
    ("register", "message"),
    [
        ({"kim-n": "kim", "a-n": "a"}, "a-n would vanish"),
        ({}, "must be registered.*\nkim-n\tkim"),
        ({"kim-n": "kim", "a-n": "= kin-n"}, "a-n is redirected to the unknown lemma “kin-n”"),
        ({"kim-n": "kim", "a-n": "= b-n", "b-n": "= a-n"}, "circle: a-n = b-n = a-n"),
        ({"kim-n": "= a-n"}, "kim-n is redirected, but it is still a lemma"),
    ],
)
def test_a_faulty_register_is_refused(tmp_path, register, message):
    write_register(tmp_path, register)
    with pytest.raises(InputError, match=message):
        registered(tmp_path, WORDS)


@pytest.mark.parametrize("code", language_codes())
def test_the_registered_ids_are_those_that_a_deck_can_open(code):
    lexicon, register = load_lexicon(code), read_register(LEXICONS / code / "tables")
    assert register.keys() == lexicon.lemmas.keys() | lexicon.redirects.keys()
    assert all(map(lexicon.lemma, register))
