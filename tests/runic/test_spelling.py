"""Normalised forms in runes, and what a carver's spelling needs of the rules."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.files.resources import LEXICONS, load_language
from site_builder.runic.spelling import YR_FOR_REID, Orthography
from wordtafl.errors import InputError
from wordtafl.language.folding import fold, strangers

ORTHOGRAPHY = Orthography(LEXICONS / "runic" / "tables")
SOUNDS = sorted({sound for rule in ORTHOGRAPHY.rules for sound in rule.sounds})


@pytest.mark.parametrize("rule", ORTHOGRAPHY.rules, ids=lambda rule: rule.name)
def test_each_rule_spells_its_example(rule):
    form, *keys = rule.example
    assert list(ORTHOGRAPHY.spell(form)) == keys


@given(st.lists(st.sampled_from(SOUNDS), min_size=1, max_size=7).map("".join))
def test_any_form_is_spelt_in_folded_keys_of_the_sixteen_runes(form):
    runic = load_language("runic")
    spellings = ORTHOGRAPHY.spell(form)
    assert any(spelling.normal for spelling in spellings.values())
    for key, spelling in spellings.items():
        assert fold(key, runic) == key
        assert not strangers(key, runic)
        assert YR_FOR_REID not in spelling.needs


@pytest.mark.parametrize(
    ("key", "form", "needs"),
    [
        ("stain", "stæin", "diphthong"),
        ("stian", "stæin", "diphthong"),
        ("stan", "stæin", "monophthong"),
        ("toþr", "dauðR", "monophthong oss-o"),
        ("þino", "þenna", "oss-nasal"),
        ("boroþur", "brōður", "oss-o"),
        ("runor", "rūnaR", "oss-nasal yr-loose"),
        ("ulfr", "ulfR", ""),
        ("aftr", "æftiR", ""),
        ("histR", "hæstR", ""),
        ("RftiR", "æftiR", ""),
        ("faþuR", "faður", YR_FOR_REID),
        ("faþurR", "faður", YR_FOR_REID),
        ("in", "inn", "short-words"),
        ("at", "at", ""),
    ],
)
def test_a_spelling_needs_what_its_alignment_shows(key, form, needs):
    assert ORTHOGRAPHY.read(key, form).needs == set(needs.split())


def test_neither_a_licence_nor_an_oddity_is_a_normal_spelling():
    keys = ["runaR", "runar", "runoR"]
    assert [ORTHOGRAPHY.read(key, "rūnaR").normal for key in keys] == [True, False, False]


def test_a_sound_without_a_rule_is_an_error():
    with pytest.raises(InputError, match="“q”"):
        ORTHOGRAPHY.spell("qvæði")
