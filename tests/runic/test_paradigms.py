"""Inflection, against forms as the grammars of East Norse give them."""

import pytest

from site_builder.files.resources import LEXICONS
from site_builder.runic.lemmas import read_lemmas
from site_builder.runic.paradigms import inflect, read_classes
from site_builder.runic.sounds import printed
from wordtafl.errors import InputError

TABLES = LEXICONS / "runic" / "tables"
CLASSES = read_classes(TABLES)
LEMMAS = {lemma.id: lemma for lemma in read_lemmas(TABLES)}


def forms(lemma_id):
    return inflect(LEMMAS[lemma_id], CLASSES).forms


@pytest.mark.parametrize(
    ("lemma", "parse", "form"),
    [
        ("staeinn-n", "acc sg", "stæin"),
        ("staeinn-n", "dat pl", "stæinum"),
        ("kaetill-n", "nom pl", "katlaR"),
        ("lax-n", "gen sg", "lax"),
        ("sunr-n", "nom pl", "syniR"),
        ("ryggr-n", "dat pl", "ryggium"),
        ("bro-n", "dat pl", "brōm"),
        ("stiarna-n", "gen pl", "stiarna"),
        ("auga-n", "gen pl", "augna"),
        ("maerki-n", "gen pl", "mærkia"),
        ("godhr-adj", "neut nom sg", "gōtt"),
        ("godhr-adj", "gen pl", "gōðra"),
        ("kaldr-adj", "neut nom sg", "kalt"),
        ("sannr-adj", "neut nom sg", "sant"),
        ("fagr-adj", "fem dat sg", "fagri"),
        ("gamall-adj", "gen pl", "gamalla"),
        ("kristinn-adj", "neut nom sg", "kristit"),
        ("langr-adj", "superl masc nom sg", "længstr"),
        ("kalla-v", "past 3 pl", "kallaðu"),
        ("taelia-v", "pres 3 sg", "tælR"),
        ("rydhia-v", "past part neut nom sg", "rutt"),
        ("bita-v", "past 2 sg", "bæist"),
        ("binda-v", "past 2 sg", "bant"),
        ("haggva-v", "pres 1 pl", "haggum"),
        ("sla-v", "pres 1 pl", "slām"),
        ("finna-v", "past part masc nom pl", "funniR"),
        ("munu-v", "pres subj 3 sg", "muni"),
    ],
)
def test_stems_and_endings_join_as_in_the_grammars(lemma, parse, form):
    assert printed(forms(lemma)[parse][0]) == form


def test_every_headword_is_a_form_of_its_own_paradigm():
    astray = [
        lemma.id
        for lemma in LEMMAS.values()
        if lemma.headword not in inflect(lemma, CLASSES).parses_by_form()
    ]
    assert astray == []


def test_a_mass_noun_has_no_plural():
    assert list(forms("gull-n")) == ["nom sg", "acc sg", "dat sg", "gen sg"]


def test_cases_that_coincide_are_one_form():
    parses = inflect(LEMMAS["run-n"], CLASSES).parses_by_form()
    assert parses["rūnaR"] == ("nom pl", "acc pl", "gen sg")


@pytest.mark.parametrize(
    ("change", "message"),
    [({"inflection": "masc-z"}, "unknown class"), ({"irregular": "a b"}, "must list 8 forms")],
)
def test_a_faulty_lemma_is_named(change, message):
    with pytest.raises(InputError, match=f"ulfr-n .*{message}"):
        inflect(LEMMAS["ulfr-n"]._replace(**change), CLASSES)
