from site_builder.files.resources import load_language
from wordtafl.paradigms.layout import lay_out

GRAMMAR = load_language("ang").grammar


def test_a_noun_has_cases_down_and_numbers_across():
    forms = {"dat pl": ["hāmum"], "nom pl": ["hāmas"], "dat sg": ["hām", "hāme"], "nom sg": ["hām"]}
    assert lay_out(forms, GRAMMAR) == [
        {
            "caption": "",
            "columns": ["sg", "pl"],
            "rows": [["nom", "hām", "hāmas"], ["dat", "hām, hāme", "hāmum"]],
        }
    ]


def test_a_form_without_gender_serves_every_gender():
    forms = {"weak fem nom sg": ["tile"], "weak masc nom sg": ["tila"], "weak dat pl": ["tilum"]}
    assert lay_out(forms, GRAMMAR) == [
        {
            "caption": "weak",
            "columns": ["masc", "fem"],
            "rows": [["nom sg", "tila", "tile"], ["dat pl", "tilum", "tilum"]],
        }
    ]


def test_a_genderless_plural_stays_a_row_where_no_declension_is_named():
    (table,) = lay_out(
        {"masc nom pl": ["rīkiR"], "fem nom pl": ["rīkaR"], "dat pl": ["rīkum"]}, GRAMMAR
    )
    assert table["rows"] == [["nom pl", "rīkiR", "rīkaR"], ["dat pl", "rīkum", "rīkum"]]


def test_a_verb_has_tenses_across_and_its_other_forms_after():
    forms = {"inf": ["rīdan"], "past pl": ["ridon"], "pres pl": ["rīdaþ"], "past 1 sg": ["rād"]}
    finite, others = lay_out(forms, GRAMMAR)
    assert finite["columns"] == ["pres", "past"]
    assert finite["rows"] == [["1 sg", "", "rād"], ["pl", "rīdaþ", "ridon"]]
    assert others["rows"] == [["inf", "rīdan"]]


def test_an_uninflected_word_has_no_table():
    assert lay_out({}, GRAMMAR) == []
