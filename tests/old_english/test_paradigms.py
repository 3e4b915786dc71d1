import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.files.resources import LEXICONS, load_language
from site_builder.old_english.dictionaries.classification import Classifier
from site_builder.old_english.linking.ids import assign_ids, restore_ids
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.paradigms import inflect
from site_builder.old_english.morphology.sounds import VOWELS, unmarked
from wordtafl.errors import InputError
from wordtafl.language.folding import fold

CELLS = """
    stān noun m; nom pl; stānas
    dæg noun m; dat pl; dagum
    engel noun m; gen sg; engles
    mearh noun m; gen sg; mēares
    bearu noun m; gen sg; bearwes
    word noun n; nom pl; word
    scip noun n; nom pl; scipu
    giefu noun f; dat sg; giefe
    tunge noun f; gen pl; tungena
    wīfmann noun m; nom pl; wīfmenn wīfmen
    glæd adjective; strong dat pl; gladum
    grimm adjective; strong masc acc sg; grimne
    gearo adjective; strong masc acc sg; gearone
    eald adjective; comp masc nom sg; ieldra
    bindan verb 3; pres 3 sg; bint bindeþ
    helpan verb 3; pres 3 sg; hilpþ
    cēosan verb 2; past pl; curon
    giefan verb 5; past 3 sg; geaf
    drincan verb 1; past 3 sg; dranc
    healdan verb 7; past 3 sg; hēold
    forstandan verb 6; past pl; forstōdon
    onfōn verb 7; pres 3 sg; onfēhþ
    fremman verb; past 3 sg; fremede
    cēpan verb; past 3 sg; cēpte
    cierran verb; past 3 sg; cierde
    þencan verb; past part; þōht geþōht
    grānian verb 2; past 3 sg; grānode
    ondrǣdan verb; past 3 sg; ondrēd ondrǣdde
    rǣdan verb 7; past 3 sg; rǣdde
    feccan verb; past 3 sg; fette fetode
    āhlīehhan verb; past 3 sg; āhlōg
    ōs noun m; gen pl; ēsa
    witan verb; inf; witan
    smēagan verb; pres 3 sg; smēaþ
"""
ROWS = [line.strip().split("; ") for line in CELLS.strip().splitlines()]


@pytest.fixture(scope="module")
def classifier():
    return Classifier(LEXICONS / "ang" / "tables", [], {})


@pytest.mark.parametrize(("word", "parse", "expected"), ROWS)
def test_a_cell_has_the_forms_of_the_grammars(classifier, word, parse, expected):
    # A figure marks a verb as strong. Clark Hall misprints those of drincan and grānian.
    headword, pos, *marks = word.split()
    lexeme = Lexeme(headword, pos, [f"CH {headword} 1"])
    if marks and pos == "verb":
        lexeme.kind = f"strong {marks[0]}"
    elif marks:
        lexeme.genders = marks[0]
    if headword == "wīfmann":
        classifier = Classifier(LEXICONS / "ang" / "tables", [Lexeme("wīf", "noun", [])], {})
    classifier.classify(lexeme)
    forms = {f.pattern.lower() for f in inflect(lexeme) if f.periods and parse in f.parses}
    assert forms == set(expected.split())


def test_an_adjective_in_r_does_not_take_its_ending_for_a_double_consonant(classifier):
    lexeme = Lexeme("bær", "adjective", ["CH bær 1"], listed={"bærre", "bærne"})
    classifier.classify(lexeme)
    assert "barum" in {form.pattern.lower() for form in inflect(lexeme)}


def test_an_agent_noun_stays_masculine_though_its_plural_has_no_ending(classifier):
    listed = {"hǣlend", "hǣlendes", "hǣlende", "hǣlenda", "hǣlendum"}
    lexeme = Lexeme("hǣlend", "noun", ["CH hǣlend 1"], genders="m", listed=listed)
    classifier.classify(lexeme)
    assert (lexeme.genders, lexeme.kind) == ("m", "nd")


@given(st.text(VOWELS + "bcdfghlmnprstþwx"))
def test_the_quick_key_is_the_folded_key(word):
    assert unmarked(word) == fold(word, load_language("ang"))


def test_a_homonym_never_takes_a_registered_id():
    new = Lexeme("þǣr", "noun", ["CH ðǣr 2"])
    assert assign_ids([new], {"thaer-n": "CH ðǣr 1"}) == {"thaer-n2": "CH ðǣr 2"}


def test_merged_entries_keep_one_id_and_redirect_the_other():
    merged = Lexeme("giest", "noun", ["CH giest 1", "CH gæst 1"])
    redirects = restore_ids([merged], {"gaest-n": "CH gæst 1", "giest-n": "CH giest 1"})
    assert (merged.id, redirects) == ("giest-n", {"gaest-n": "giest-n"})


def test_an_id_may_not_vanish():
    with pytest.raises(InputError, match="stan-n would vanish"):
        restore_ids([], {"stan-n": "CH stān 1"})
