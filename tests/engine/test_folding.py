import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.files.resources import load_language
from wordtafl.language.definition import WORD_LIST
from wordtafl.language.folding import fold, unicodedata

ANG, RUNIC = load_language("ang"), load_language("runic")
MEDIEVAL = st.text("aæǣǼbcċdðÐeēgġᵹiİkKnoœrꝛsſtþÞuvwƿǷyȳẏ\u0304\u0307ᚠᛦᚱᛆᛅRʀ")


@given(st.text(st.characters(max_codepoint=0x2FF)), st.sampled_from(["", "ðk"]))
@pytest.mark.parametrize("language", [ANG, RUNIC, WORD_LIST], ids=lambda language: language.name)
def test_latin_letters_fold_by_table_as_they_do_beside_another_script(language, text, keep):
    assert fold(text, language, keep=keep) + "中" == fold(text + "中", language, keep=keep)


@pytest.mark.parametrize(
    ("key", "spellings"),
    [
        ("þing", "ðing ÞING Ðing"),
        ("wulf", "ƿulf Ƿulf wvlf"),
        ("ham", "hām hám ha\u0304m hâm HĀM"),
        ("geong", "ġeong ᵹeong Ᵹeong ȝeong"),
        ("sæ", "sǣ sǽ ſæ SǢ \uf127æ"),
        ("cyn", "kyn ċyn cẏn cȳn Kyn"),
        ("doeg", "dœg Dœg"),
        ("fæder", "fædeꝛ ꝼæꝺeꞃ fæ\u00adder"),
    ],
)
def test_letter_forms_marks_and_case_make_one_key(key, spellings):
    assert {fold(spelling, ANG) for spelling in spellings.split()} == {key}


@pytest.mark.parametrize(
    ("written", "key"),
    [("ᚴᚢᚾᚢᚴᛦ", "kunukR"), ("ᛌᛐᛆᛁᚿ", "stain"), ("Allan", "alan"), ("ᛁᚾn", "in"), ("ulfʀ", "ulfR")],
)
def test_runes_fold_to_transliteration_with_single_geminates(written, key):
    assert fold(written, RUNIC) == key


def test_yr_and_reid_are_different_letters_and_no_geminate():
    assert fold("þurR", RUNIC) == "þurR"


def test_a_stung_rune_is_not_folded():
    assert fold("ᛋᛏᛂᚾ", RUNIC) == "stᛂn"


def test_a_word_list_folds_case_only():
    assert fold("Kitté-ð", WORD_LIST) == "kitté-ð"


def test_capitals_of_unicode_16_fold_on_every_python():
    assert fold("\ua7cb\ua7dc", WORD_LIST) == "ɤƛ"


def test_kept_letters_escape_the_table():
    assert fold("ÐĀKþ", ANG, keep="ð") == "ðacþ"


@given(MEDIEVAL, st.sampled_from([ANG, RUNIC, WORD_LIST]))
def test_composed_and_decomposed_text_fold_alike_and_once(text, language):
    key = fold(text, language)
    assert fold(unicodedata.normalize("NFD", text), language) == key
    assert fold(key, language) == key
