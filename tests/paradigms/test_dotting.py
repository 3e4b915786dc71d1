"""Practice prints ċ and ġ as the lessons do, or else says that it leaves them out."""

import pytest

from site_builder.courses.built_in import built_in_course
from site_builder.lexicons.stored import load_stored
from tests.support.paradigms import tables
from wordtafl.language.folding import undotted
from wordtafl.paradigms.grids import grids_of
from wordtafl.paradigms.selection import select


@pytest.mark.parametrize(
    ("lemma", "forms"),
    [
        ("ic-pron", "iċ"),
        ("daeg-n", "dæġ dæġes dagas dagum"),
        ("weg-n", "weġ weġe wegas"),
        ("scip-n", "sċip sċipu"),
        ("cyning-n", "cyning cyninges"),
        ("boc-n", "bōc bēċ"),
        ("cirice-n", "ċiriċe ċiriċan"),
        ("ceosan-v", "ċēosan ċēas ċīest curon ġecoren"),
        ("secan-v", "sēċe sēċaþ sēcþ ġesōht"),
        ("secgan-v", "seċġe sæġde"),
        ("magan-v", "mæġ mæġe magon"),
        ("gieldan-v", "ġeald guldon ġegolden"),
        ("gripan-v", "grāp ġegripen"),
        ("drincan-v", "drince dranc"),
        ("lufian-v", "lufiġe"),
    ],
)
def test_a_form_is_dotted_by_its_own_sounds(lemma, forms):
    assert set(forms.split()) <= set(tables().dots(lemma).values())


def test_a_word_with_a_doubtful_letter_has_no_dots_and_says_so():
    [grid] = grids_of("halig-adj", ["strong masc nom sg", "strong masc acc sg"], tables())
    assert grid.lacks_dots and [cell.forms[0].text for cell in grid.asked] == ["hāligne"]


def test_the_dots_agree_with_the_principal_parts_of_common_words():
    for word in load_stored("ang").headwords.values():
        if word.principal_parts and not tables().lemma(word.id).is_rare:
            dots = tables().dots(word.id) or {}
            for part in word.principal_parts.split(", "):
                assert dots.get(undotted(part), part) == part


def test_the_dots_agree_with_the_lessons_and_no_lesson_s_table_or_phrase_lacks_them():
    inflections, units = tables(), built_in_course("ang").units
    for word in (w for unit in units for sentence in unit.sentences for w in sentence.words):
        dots, text = inflections.dots(word.lemma) if word.lemma else None, word.text.lower()
        assert (dots or {}).get(undotted(text), text) == text
    taught = (select(text, inflections.lexicon) for unit in units for text in unit.paradigms)
    lemmas = {cell.lemma for selection in taught for cell in selection.cells}
    pools = inflections.phrasing["pools"]
    assert all(inflections.dots(m) for m in [*lemmas, *pools["people"], *pools["things"]])
