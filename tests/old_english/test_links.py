"""From a spelling to the forms that it can be. Costs are those of `small_tables/spelling.toml`."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.old_english.linking.links import (
    Link,
    Linker,
    _narrowed,
    is_declined_participle,
)
from site_builder.old_english.morphology.norms import FURTHEST
from site_builder.old_english.morphology.paradigms import LESS_USUAL, Inflected, all_forms, inflect
from site_builder.old_english.morphology.sounds import unmarked
from site_builder.old_english.publishing.spellings import by_rule
from tests.support.small_old_english import SPELLING, links_of, noun, word
from wordtafl.guessing.respelling import budget

STAN = noun("stān")
FOT = noun("fōt", "root", forms="dat sg, nom pl, acc pl: fēt; nom pl, acc pl: + ~fōtas")
BINDAN = word("bindan", "verb", "strong 3")
HIERAN = word("hīeran", "verb", "weak 1")
WORDS = [STAN, FOT, BINDAN, HIERAN, noun("land", genders="n"), word("eald", "adjective")]
KEYS = sorted({unmarked(form.pattern) for lexeme in WORDS for form in inflect(lexeme)})


def read(key, *lexemes):
    """Each link as its normal form, cost and dialect."""
    return [(k.form.pattern.lower(), k.cost, k.dialect) for k in links_of(key, *lexemes)]


def test_a_normal_spelling_is_its_form_with_all_its_parses_at_no_cost():
    [found] = links_of("stanas", *WORDS)
    assert (found.lexeme, found.form.parses) == (STAN, ("nom pl", "acc pl"))
    assert (found.cost, found.dialect) == (0, "")


def test_a_spelling_that_no_rule_reaches_has_no_link():
    assert links_of("stanax", *WORDS) == []


def test_length_is_not_written_so_homographs_both_link():
    assert read("god", noun("god"), word("gōd", "adjective")) == [("god", 0, ""), ("gōd", 0, "")]


def test_a_cheap_word_does_not_hide_a_dearer_one():
    assert set(read("wald", noun("wald"), noun("weald"))) == {
        ("wald", 0, ""),
        ("weald", 2, "Anglian"),
    }


def test_changes_add_up_and_the_dearest_names_the_dialect():
    assert read("waldos", noun("weald", forms="nom pl: wealdes")) == [("wealdes", 3, "Anglian")]


def test_a_change_may_be_bound_to_a_parse():
    assert read("bindes", BINDAN) == [("bindeþ", 3, "Northumbrian")]
    assert read("bindas", BINDAN)[0][0] != "bindaþ"
    assert read("bindes", word("bindan", "verb", forms="pres 3 sg, imp pl: bindeþ"))
    assert read("mis", word("miþ", "preposition")) == []


def test_a_by_form_is_read_as_the_normal_form_of_its_cell():
    assert read("fotas", FOT)[0] == ("fēt", 2, LESS_USUAL)


def test_a_by_form_has_only_its_own_parses():
    assert links_of("fet", FOT)[0].form.parses == ("dat sg", "nom pl", "acc pl")
    assert links_of("fotas", FOT)[0].form.parses == ("nom pl", "acc pl")


def test_a_by_form_of_the_leading_parse_joins_the_whole_normal_form():
    fot = noun("fōt", "root", forms="dat sg, nom pl, acc pl: fēt; dat sg: + ~fōte")
    assert links_of("fote", fot)[0].form.parses == ("dat sg", "nom pl", "acc pl")


def test_a_dictionary_that_gives_one_parse_of_a_form_denies_no_other():
    [found] = links_of("stanæs", noun("stān", parsed=[("acc pl", "stānæs")]))
    assert (found.form.parses, found.cost) == (("nom pl", "acc pl"), 2)


def test_a_by_form_of_a_cell_that_the_word_lacks_is_passed_over():
    assert read("stanæs", noun("stān", parsed=[("past pl", "stānæs")])) == []


def test_a_variant_headword_inflects_and_leads_to_the_standard_one():
    assert read("stænum", noun("stān", variants=["stǣn"])) == [("stānum", 2, LESS_USUAL)]
    assert read("þurg", word("þurh", "preposition", variants=["þurg"])) == [("þurh", 2, LESS_USUAL)]


def test_a_variant_is_found_though_it_is_the_whole_of_a_short_key():
    assert read("mit", word("mid", "preposition", variants=["mit"])) == [("mid", 2, LESS_USUAL)]


def test_a_normal_form_of_one_cell_is_no_by_form_of_another():
    lexeme = noun("land", genders="n", parsed=[("gen sg", "landum")])
    assert read("londum", lexeme) == [("landum", 1, "Mercian")]


def test_a_second_standard_spelling_is_normal():
    assert read("stænum", noun("stān", also_normal=["stǣn"])) == [("stǣnum", 0, "")]


@pytest.mark.parametrize(
    ("key", "cost", "dialect"),
    [("hond", 2 + 1, LESS_USUAL), ("hald", 2 + 2 + 1, "Anglian")],
)
def test_a_by_form_that_is_also_oddly_spelt_costs_more_than_the_sum(key, cost, dialect):
    lexeme = word("hēr", "adverb", variants=["hand", "heald"], parsed=[("", "hand"), ("", "heald")])
    assert read(key, lexeme) == [("hēr", cost, dialect)]


def test_a_short_spelling_may_stray_less_than_a_long_one():
    assert read("fod", noun("fēt", parsed=[("nom sg", "fōt")])) == []
    assert read("hlædfod", noun("hlædfēt", parsed=[("nom sg", "hlædfōt")]))[0][1] == 6


def test_a_normal_spelling_is_not_also_a_misspelling_of_a_sister_form():
    assert read("bundon", word("bindan", "verb", "strong 3", forms="past subj pl: bunden")) == [
        ("bundon", 0, "")
    ]


def test_a_levelled_ending_may_be_either_of_two_forms_unless_one_is_far_dearer():
    assert read("bundan", BINDAN) == [("bundon", 1, "levelled"), ("bunden", 3, "levelled")]
    assert read("bundin", BINDAN) == [("bundon", 1, "levelled")]


def test_a_past_plural_in_an_is_not_hidden_by_a_declined_participle():
    assert read("hierdan", HIERAN) == [("hīerdan", 0, ""), ("hīerdon", 1, "levelled")]


def test_a_declined_participle_hides_what_is_not_plainly_spelt():
    verb = word("hīeran", "verb", "weak 1", forms="imp pl: hīerdom")
    assert read("hierdum", verb) == [("hīerdum", 0, "")]


def test_a_form_that_is_also_finite_is_no_mere_declined_participle():
    forms = {form.pattern.lower(): form for form in inflect(HIERAN)}
    found = [key for key in ("hīered", "hīerde", "hīerdum") if is_declined_participle(forms[key])]
    assert found == ["hīerdum"]


def test_of_two_forms_of_one_cell_only_the_nearer_is_kept():
    lexeme = noun("stān", forms="gen sg: stānes stānos; nom pl: stānes; acc pl: -")
    assert read("stanas", lexeme) == [("stānos", 1, "levelled")]


def norms(lexeme):
    forms = {form: FURTHEST for form in all_forms(lexeme) if form.periods}
    spellings = [s for s in by_rule(lexeme, forms, SPELLING.norms) if s.is_textbook]
    return {s.link.form.pattern.lower(): (s.link.form.parses, s.modes) for s in spellings}


def test_each_norm_has_its_own_spelling_of_a_form():
    forms = norms(HIERAN)
    assert (forms["hīeran"], forms["hȳran"]) == ((("inf",), {"ews"}), (("inf",), {"lws"}))


def test_forms_that_a_norm_makes_alike_pool_their_parses():
    parses, periods = norms(noun("giefu", "ō", "f"))["gyfe"]
    assert (parses[:3], periods) == (("nom sg", "acc sg", "gen sg"), {"lws"})
    assert norms(noun("giefu", "ō", "f"))["giefe"][1] == {"ews"}


def test_a_by_form_is_in_neither_norm():
    assert list(norms(FOT)) == ["fōt", "fōtes", "fēt", "fōta", "fōtum"]


@given(st.sampled_from(WORDS), st.data())
def test_every_normal_form_links_to_itself_for_nothing(lexeme, data):
    form = data.draw(st.sampled_from([form for form in inflect(lexeme) if form.periods]))
    assert Link(lexeme, form) in links_of(unmarked(form.pattern), lexeme)


@st.composite
def misspelt(draw):
    key = draw(st.sampled_from(KEYS))
    place = draw(st.integers(0, len(key) - 1))
    return key[:place] + draw(st.sampled_from(["", *"aeiosd"])) + key[place + 1 :]


@given(st.lists(misspelt(), min_size=1, max_size=6))
def test_links_are_within_budget_and_do_not_depend_on_what_was_asked_before(keys):
    linker = Linker(WORDS, SPELLING, keys)
    found = [linker.links(key) for key in keys]
    assert found[-1] == links_of(keys[-1], *WORDS)
    for key, links in zip(keys, found, strict=True):
        assert all(k.cost <= budget(key) and bool(k.cost) == bool(k.dialect) for k in links)


@pytest.mark.parametrize("order", list(permutations(("dat sg", "nom pl", "acc pl"))))
def test_a_by_form_s_group_does_not_depend_on_the_order_of_its_paradigm(order):
    fet = Inflected("fēt", order, frozenset({"ews", "lws"}))
    fotas = next(form for form in all_forms(FOT) if form.pattern.lower() == "fōtas")
    assert Link(FOT, _narrowed(Link(FOT, fet), fotas)).leading == "nom pl"
