"""The share recognised: irregular forms count only once they have been learned."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.seeded_decks import card_with
from site_builder.lexicons.stored import load_lexicon
from tests.support.studying import excerpt_of
from wordtafl.drill.deck import Deck
from wordtafl.drill.passage_words import PassageWords
from wordtafl.drill.progress import history
from wordtafl.drill.recognition import SECTION, knowledge_of
from wordtafl.drill.study import Study
from wordtafl.formats.skill_ids import skill_id
from wordtafl.paradigms.inflections import inflections_of

TODAY = 100


def knowing(*names, lang="ang"):
    return Study(Deck(dict.fromkeys(names, card_with((TODAY, 3)))), load_lexicon(lang), TODAY)


def recognised(*names, lang="ang"):
    return history(knowing(*names, lang=lang))[-1].occurrences


@pytest.mark.parametrize(
    ("lang", "lemma"), [("ang", "stan-n"), ("runic", "drepa-v"), ("runic", "minn-det")]
)
def test_a_regular_word_counts_in_all_its_forms(lang, lemma):
    assert recognised(lemma, lang=lang) == load_lexicon(lang).lemmas[lemma].occurrences


@pytest.mark.parametrize(
    ("lang", "lemma", "cited", "other"),
    [
        ("ang", "se-det", "masc nom sg", "masc acc sg"),
        ("ang", "he-pron", "masc nom sg", "masc dat sg"),
        ("ang", "thes-det", "masc nom sg", "dat pl"),
        ("ang", "beon-v", "inf", "pres 3 sg"),
        ("ang", "wesan-v", "inf", "past 3 sg"),
        ("ang", "nyllan-v", "inf", "past 3 sg"),
        ("runic", "sasi-pron", "masc nom sg", "masc acc sg"),
        ("runic", "vera-v", "inf", "past 3 sg"),
    ],
)
def test_an_irregular_form_counts_once_its_cell_is_known(lang, lemma, cited, other):
    word, cell = knowledge_of(knowing(lemma, lang=lang)), skill_id(lemma, other)
    assert word.recognises(lemma, cited) and not word.recognises(lemma, other)
    assert knowledge_of(knowing(cell, lang=lang)).recognises(lemma, other)
    alone = recognised(lemma, lang=lang)
    assert alone < load_lexicon(lang).lemmas[lemma].occurrences / 2
    assert recognised(lemma, cell, lang=lang) == alone + recognised(cell, lang=lang) > alone
    assert recognised(lemma, skill_id(lemma, cited), lang=lang) == alone


@pytest.mark.parametrize("lang", ["ang", "runic"])
def test_a_word_with_all_its_cells_counts_in_full(lang):
    lexicon = load_lexicon(lang)
    inflections = inflections_of(lexicon)
    assert lexicon.annex(SECTION).keys() >= inflections.irregular
    for lemma in lexicon.annex(SECTION):
        cells = [inflections.cell_of(lemma, parse) for parse in inflections.table(lemma)]
        of_its_base = recognised(*(c for c in cells if not c.startswith(f"{lemma}:")), lang=lang)
        own = recognised(lemma, *cells, lang=lang) - of_its_base
        assert own == lexicon.lemmas[lemma].occurrences, lemma


def test_a_compound_needs_the_word_and_the_cell_of_its_base():
    def knows(*names):
        return knowledge_of(knowing(*names)).recognises("gedon-v", "past 3 sg")

    assert knows("gedon-v", "don-v:past-3-sg")
    assert not knows("gedon-v") and not knows("don-v:past-3-sg")


def test_a_spelling_of_several_cells_is_divided_among_them():
    counts = load_lexicon("ang").annex(SECTION)["se-det"]["occurrences"]
    assert counts["nom pl"] > counts["fem acc sg"] > 1000


def test_a_passage_counts_a_word_as_known_only_in_the_forms_that_it_has():
    def known(*names):
        words = PassageWords(excerpt_of("Se cyning geseah þone stan."), knowing(*names), 0)
        return {lemma.id for lemma in words.known()}

    assert known("se-det", "stan-n") == {"stan-n"}
    assert known("se-det", "se-det:masc-acc-sg") == {"se-det"}


NAMES = st.sampled_from(["se-det", "se-det:masc-nom-sg", "se-det:masc-acc-sg", "stan-n"])
REVIEWS = st.lists(st.tuples(st.integers(70, TODAY), st.integers(1, 3)), min_size=1, max_size=4)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.dictionaries(NAMES, REVIEWS, min_size=1))
def test_the_chart_has_for_each_day_what_a_text_would_have_shown_then(reviews):
    lexicon = load_lexicon("ang")
    deck = Deck({name: card_with(*sorted(some)) for name, some in reviews.items()})
    counts = lexicon.annex(SECTION)["se-det"]["occurrences"]
    for day, _, occurrences in history(Study(deck, lexicon, TODAY)):
        known = {name for name, card in deck.cards.items() if card.is_known(day)}
        assert occurrences == (
            counts["masc nom sg"] * bool(known & {"se-det", "se-det:masc-nom-sg"})
            + counts["masc acc sg"] * ("se-det:masc-acc-sg" in known)
            + lexicon.lemmas["stan-n"].occurrences * ("stan-n" in known)
        )
