import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.files.resources import load_language
from wordtafl.errors import InputError
from wordtafl.reading.transliterating import MAX_TYPED, Attempt, mark

RUNIC = load_language("runic")


@pytest.mark.parametrize(
    ("runes", "transliteration", "typed"),
    [
        ("ᚦᛅᛁᛦ", "þaiR", "þaiR"),
        ("ᚦᛅᛁᛦ", "þaiR", "thaiz"),
        ("ᚦᛅᛁᛦ", "þaiʀ", "ThaiR"),
        ("ᚱᛅᛁᛋᛏᛁ", "raisti", "Raisti"),
        ("ᛋᛏᛅᛁᚾ", "[s]t(a)in", "stain"),
        ("ᛋᛏ-ᛁᚾ", "st-in", "stin"),
        ("ᛋᛏ-ᛁᚾ", "st-in", "st-in"),
        ("ᛅᛏᚼᛅᚾ", "athan", "athan"),
    ],
)
def test_keyboards_capitals_and_an_editors_signs_cost_nothing(runes, transliteration, typed):
    assert mark(Attempt(runes, transliteration, typed), RUNIC).outcome == "right"


@pytest.mark.parametrize(
    ("runes", "transliteration", "typed", "outcome", "advice"),
    [
        ("ᚦᛅᛁᛦ", "þaiR", "thair", "nearly", "ᛦ is R, not r."),
        ("ᛋᛏᛂᚾ", "sten", "stin", "nearly", "ᛂ is e, not i."),
        ("ᚴᚢᚦ", "kuþ", "guð", "nearly", "ᚴ is k, not g."),
        ("ᛋᛏᛅᛁᚾ", "stain", "stin", "nearly", "ᛅ is left out."),
        ("ᛋᛁᚾ", "sin", "sinn", "nearly", "No rune stands for the second n."),
        ("ᛋᚢᚾ", "sun", "mat", "wrong", "ᛋ is s, not m."),
        ("ᛋᚢᚾ", "sun", "ᛋᚢᚾ", "wrong", "Write each rune as a Latin letter."),
        ("ᛋᚢᚾ", "sun", "s1un", "wrong", "Write each rune as a Latin letter."),
        ("ᚦᚢ", "þu", "þþþþu", "wrong", "No rune stands for the second þ."),
        ("ᛋᚢᚾ", "sun", " ", "blank", ""),
    ],
)
def test_a_slip_is_told_by_its_rune(runes, transliteration, typed, outcome, advice):
    assert mark(Attempt(runes, transliteration, typed), RUNIC) == (outcome, advice)


@given(st.text(max_size=MAX_TYPED) | st.text("stainþhRz-[ ", max_size=8))
def test_whatever_is_typed_and_not_right_or_blank_gets_advice(typed):
    outcome, advice = mark(Attempt("ᛋᛏᛅᛁᚾ", "stain", typed), RUNIC)
    assert bool(advice) == (outcome in ("nearly", "wrong"))


def test_an_overlong_word_is_refused():
    with pytest.raises(InputError, match="at most"):
        mark(Attempt("ᛋᚢᚾ", "sun", "s" * (MAX_TYPED + 1)), RUNIC)
