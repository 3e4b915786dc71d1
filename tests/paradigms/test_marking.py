"""Which typed forms and tapped parses are right, and what a wrong one is told."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.paradigms import LANGUAGES, many_words, marker, tables
from wordtafl.errors import InputError
from wordtafl.paradigms.cells import WordCell
from wordtafl.paradigms.parsing import mark_parse, menu_for
from wordtafl.paradigms.phrases import phrasebook_of
from wordtafl.paradigms.wording import CellWording


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_form_of_a_table_is_right_in_every_mode(lang):
    inflections, language = tables(lang), tables(lang).language
    for lemma in many_words(lang):
        for parse in inflections.table(lemma):
            for form in inflections.forms(lemma, parse):
                cell, typed = WordCell(lemma, parse), language.show(form.key)
                assert marker("attested", lang).accepted(cell, form.text), form
                assert all(marker(mode, lang).accepted(cell, typed) for mode in language.modes)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_spelling_that_the_mode_accepts_is_right(lang):
    for mode in tables(lang).language.modes:
        judge = marker(mode, lang)
        for lemma in many_words(lang)[:12]:
            for key, reading in judge.referee.lexicon.forms_of(lemma):
                for parse in reading.parses if judge.referee.rules.admits(reading) else ():
                    assert judge.accepted(WordCell(lemma, parse), key), (mode, key)


@pytest.mark.parametrize(
    ("lang", "lemma", "parse", "answers"),
    [
        ("ang", "se-det", "dat pl", ["thaem", " ÐĀM ", "þǽm", "þǣm, þām", "þam/þæm", "dhaem"]),
        ("ang", "cirice-n", "dat pl", ["ċiriċum", "Ciricum.", "ciric um", "þǣm ciricum"]),
        ("ang", "singan-v", "infl inf", ["tō singenne", "to singanne"]),
        ("ang", "singan-v", "pres pl", ["hie singath", "we singað"]),
        ("ang", "singan-v", "past part", ["sungen", "gesungen", "(ġe)sungen", "ge-sungen"]),
        ("ang", "mearcstapa-n", "gen pl", ["mearcstapena"]),
        ("runic", "staeinn-n", "nom pl", ["ᛋᛏᛅᛁᚾᛅᛦ", "ᛌᛐᛆᛁᚿᛆᛧ", "stainaz", "STAINAR", "stinaR"]),
        ("runic", "fadhir-n", "acc sg", ["fathur", "faður"]),
    ],
)
def test_it_does_not_matter_how_a_form_is_typed(lang, lemma, parse, answers):
    cell = WordCell(lemma, parse)
    assert [typed for typed in answers if not judge(lang).mark(cell, typed).right] == []


@pytest.mark.parametrize(
    ("mode", "cell", "typed", "right", "said"),
    [
        ("ws", "se-det dat pl", "thone", False, "“þone” is the masculine accusative singular."),
        ("ws", "se-det dat pl", "þǣre", False, "the feminine genitive or dative singular."),
        ("ws", "se-det dat pl", "þam, þone", False, "“þone” is the masculine"),
        ("ws", "se-det dat pl", "þone þam", False, "“þone” is the masculine"),
        ("ws", "se-det gen pl", "þem", False, "“þem” is a spelling of the masculine or neuter"),
        (
            "ws",
            "ic-pron acc sg",
            "mec",
            False,
            "“mec” is Anglian or poetic, and your",
        ),
        ("ws", "eald-adj strong fem dat sg", "aldre", False, "“aldre” is Anglian"),
        ("ews", "hieran-v past 3 sg", "hyrde", False, "is late West Saxon, and"),
        ("ws", "wesan-v pres 3 sg", "bith", False, "3rd person singular of another word: bēon"),
        ("ws", "stan-n nom pl", "stanz", False, "“stanz” is no word"),
        ("ws", "lufian-v past 3 sg", "gelufode", False, "is a form of the past participle."),
        ("ws", "stan-n dat pl", "stanon", False, "A scribe might write “stanon”"),
        ("ws", "god-adj strong fem nom sg", "gōdu", False, "“gōdu” is no word"),
        ("anglian", "ic-pron acc sg", "mec", True, ""),
        ("lws", "hieran-v past 3 sg", "hierde", True, "In late West Saxon it is “hyrde”."),
        ("ws", "ridan-v past 2 sg", "rīde", True, "Mind the length marks."),
    ],
)
def test_an_answer_is_told_what_it_really_is(mode, cell, typed, right, said):
    mark = marker(mode).mark(WordCell(*cell.split(" ", 1)), typed)
    assert mark.right == right and said in mark.message


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("stanþðæeth ,/-(ᚠR\u0304?", max_size=14), st.sampled_from(LANGUAGES))
def test_any_text_is_marked(typed, lang):
    cell = WordCell(many_words(lang)[4], "dat pl")
    assert marker("any", lang).mark(cell, typed).right in (True, False)


def test_an_answer_has_a_limit():
    with pytest.raises(InputError, match="100 letters"):
        marker("ws").mark(WordCell("stan-n", "nom pl"), "th" * 51)


def judge(lang):
    return marker("ws" if lang == "ang" else "carved", lang)


def phrase_for(cell, text, lang="ang"):
    """The phrase that reads so, and a way to mark terms for it."""
    inflections, cell = tables(lang), WordCell(*cell.split(" ", 1))
    book = phrasebook_of(inflections)
    phrases = (book.phrase(cell, Random(seed)) for seed in range(80))
    phrase = next(p for p in phrases if " ".join(word.text for word in p.words) == text)
    menu = menu_for(book.parseable(cell.lemma), book, CellWording(inflections, cell.lemma))
    return phrase, lambda terms: mark_parse(cell.lemma, phrase, menu, terms.split(), judge(lang))


@pytest.mark.parametrize(
    ("cell", "text", "parses"),
    [
        ("cwen-n gen sg", "þǣre cwēne", "gen sg, dat sg"),
        ("giefu-n acc sg", "þā ġiefe", "acc sg, nom pl, acc pl"),
        ("nama-n acc sg", "þone naman", "acc sg"),
        ("god-adj weak masc acc sg", "þone gōdan cyning", "weak masc acc sg"),
        ("god-adj strong dat pl", "gōdum wīfum", "strong dat pl"),
        ("god-adj strong neut inst sg", "gōde folce", "strong neut inst sg"),
        ("se-det masc dat sg", "þǣm cyninge", "masc dat sg"),
        ("se-det fem acc sg", "þā lāre", "fem acc sg, nom pl, acc pl"),
        ("he-pron dat pl", "fram him", "masc dat sg, neut dat sg, dat pl"),
        ("singan-v pres pl", "wē singaþ", "pres pl"),
        ("singan-v imp pl", "singaþ ġē", "pres pl, imp pl"),
        ("singan-v pres 1 sg", "iċ singe", "pres 1 sg, pres subj sg"),
        ("singan-v pres subj sg", "hē singe", "pres subj sg"),
        ("ridan-v past 2 sg", "þū ride", "past 2 sg, past subj sg"),
        ("sniwan-v pres 3 sg", "hit snīwþ", "pres 3 sg"),
    ],
)
def test_a_phrase_has_just_the_parses_that_all_its_words_allow(cell, text, parses):
    phrase, _ = phrase_for(cell, text)
    assert {each.parse for each in phrase.parses} == set(parses.split(", "))


def test_runes_hide_a_difference_that_the_printed_forms_have():
    phrase, _ = phrase_for("sinn-det masc nom sg", "sinn", "runic")
    assert "fem nom sg" in [each.parse for each in phrase.parses]


def test_a_parse_is_told_its_rivals_and_why_it_fails():
    _, mark = phrase_for("cwen-n gen sg", "þǣre cwēne")
    assert mark("dat sg") == (
        True,
        "“cwēne” is dative singular. It could also be genitive singular.",
    )
    assert "could be accusative singular, but not in this phrase" in mark("acc sg").message
    assert mark("dat pl").message.endswith("The dative plural is “cwēnum”.")
    assert mark("gen") == (None, "Choose the number too.")


def test_a_form_may_be_parsed_as_any_cell_that_it_could_be_given_for():
    _, mark = phrase_for("lufian-v past pl", "wē lufodon")
    given = marker("ws").mark(WordCell("lufian-v", "past subj pl"), "lufodon")
    assert given == (True, "") and mark("past subj pl").right
    assert not mark("past subj sg").right and not mark("past subj 3 pl").right


def test_a_term_that_the_form_leaves_open_must_suit_the_phrase():
    phrase, article = phrase_for("se-det dat pl", "þǣm cyningum")
    assert phrase.glosses[0].endswith(", masculine")
    assert [article(f"{g} dat pl").right for g in ("", "masc", "fem")] == [True, True, False]
    _, verb = phrase_for("singan-v pres pl", "wē singaþ")
    terms = ("pres pl", "pres 1 pl", "pres 3 pl", "pres subj pl", "imp pl")
    assert [verb(each).right for each in terms] == [True, True, False, False, False]
    _, order = phrase_for("singan-v imp sg", "sing þū")
    assert [order(each).right for each in ("imp 2 sg pres", "imp sg past")] == [True, False]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_phrase_can_be_given_its_own_parse_from_the_terms_on_offer(lang):
    inflections, rng = tables(lang), Random(0)
    book = phrasebook_of(inflections)
    for lemma in many_words(lang):
        for plain in (False, True):
            for parse in (parses := book.parseable(lemma, plain=plain)):
                phrase, menu = (
                    book.phrase(WordCell(lemma, parse), rng, plain=plain),
                    menu_for(parses, book, CellWording(inflections, lemma)),
                )
                terms = {t for choice in menu.choices for t in choice.terms} & set(parse.split())
                assert mark_parse(lemma, phrase, menu, terms, judge(lang)).right, (lemma, parse)
