"""Words that no dictionary has, made of words that the corpora use."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.old_english.linking.derivation import Deriver
from site_builder.old_english.linking.ids import assign_ids
from site_builder.old_english.linking.links import Linker
from site_builder.old_english.morphology.sounds import unmarked
from tests.support.small_old_english import SPELLING, links_of, noun, word

BINDAN = word("bindan", "verb", "strong 3")
STAN, DOM, DAEG, CRAEFT = map(noun, ("stān", "dōm", "dæg", "cræft"))
LAND = noun("land", genders="n")
HEARD, WIS, LEAS = (word(headword, "adjective") for headword in ("heard", "wīs", "lēas"))


def derive(key, *parts, occurrences=3):
    """What the key yields, where each part occurs so often."""
    return derive_among([key], dict.fromkeys(parts, occurrences))


def derive_among(keys, totals):
    return Deriver(Linker(totals, SPELLING, keys).links, totals).derive(keys, totals)


def headwords(key, *parts, **options):
    return [lexeme.headword for lexeme in derive(key, *parts, **options)]


def test_a_prefixed_verb_conjugates_like_its_simple_verb():
    [new] = derive("ymbbundon", BINDAN)
    assert (new.headword, new.prefix, new.kind) == ("ymbbindan", "ymb", "strong 3")
    assert links_of("ymbband", new)[0].form.parses == ("past 1 sg", "past 3 sg")
    assert (new.sources, new.simplex) == (["derived ymbbindan verb"], None)


def test_a_prefix_keeps_its_length_and_stands_before_any_other():
    verb = word("gebindan", "verb", "strong 3", prefix="ge")
    [new] = derive("togebindan", verb)
    assert (new.headword, new.prefix) == ("tōgebindan", "tōge")


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("unheard", ["unheard"]),
        ("uncræft", ["uncræft"]),
        ("gecræft", ["gecræft"]),
        ("unbindan", []),
        ("ymbcræft", []),
    ],
)
def test_a_prefix_joins_only_its_own_parts_of_speech(key, expected):
    assert headwords(key, BINDAN, HEARD, CRAEFT) == expected


def test_a_derived_word_takes_the_spellings_of_its_model_but_not_its_standing():
    fields = {"listed": {"cræftas"}, "parsed": [("nom pl", "cræftas")], "also_normal": ["creft"]}
    model = noun("cræft", variants=["creft"], prior=5, familiar=True, dotted="cræft", **fields)
    [new] = derive("gecræft", model)
    assert (new.variants, new.simplex) == (["gecreft"], model)
    assert not any((new.listed, new.parsed, new.also_normal, new.familiar, new.dotted))
    assert 0 < new.prior < 0.02  # what a bare entry in Clark Hall has
    assert (model.headword, model.prior) == ("cræft", 5)


@pytest.mark.parametrize("key", ["ymbbindan", "gestan", "stancræft"])
def test_a_part_must_occur_three_times(key):
    assert derive(key, BINDAN, STAN, CRAEFT, occurrences=3)
    assert not derive(key, BINDAN, STAN, CRAEFT, occurrences=2.9)


def test_a_word_that_never_occurs_is_no_stem():
    assert not Deriver(Linker([STAN], SPELLING, []).links, {}).derive(["stanlic"], [STAN])


def test_both_elements_of_a_compound_must_be_common():
    assert not derive_among(["stancræft"], {STAN: 2, CRAEFT: 100})
    assert not derive_among(["stancræft"], {STAN: 100, CRAEFT: 2})


def test_a_short_rest_is_too_likely_to_fit_by_chance():
    assert (headwords("unwis", WIS), headwords("unwise", WIS)) == ([], ["unwīs"])
    ae = noun("ǣl")
    assert (headwords("geæl", ae), headwords("gewis", WIS)) == ([], ["gewīs"])


def test_a_long_form_may_gain_ge_though_its_word_never_occurs():
    assert headwords("gestanas", STAN, occurrences=0) == ["gestān"]
    assert headwords("gestane", STAN, occurrences=0) == []
    assert headwords("unstanas", STAN, occurrences=0) == []


def test_ge_is_not_put_before_another_prefix():
    assert not derive("geonbindan", word("onbindan", "verb", "strong 3", prefix="on"))


def test_a_long_form_may_lose_its_ge():
    gefera = noun("gefēra", "weak", prefix="ge")
    [new] = derive("ferena", gefera, occurrences=0)
    assert (new.headword, new.prefix, new.simplex) == ("fēra", "", gefera)
    assert not derive("feran", gefera)


def test_ge_that_is_no_prefix_is_not_lost():
    assert not derive("ardum", noun("geard")) + derive("ardena", noun("gearda", "weak"))


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("heardlicor", ("heardlīce", "adverb", "", "")),
        ("stanlicum", ("stānlic", "adjective", "", "")),
        ("wisnysse", ("wīsnes", "noun", "f", "ō")),
        ("bundennes", ("bundennes", "noun", "f", "ō")),
    ],
)
def test_a_suffix_decides_the_class_and_needs_its_stem_only_once(key, expected):
    [new] = derive(key, HEARD, STAN, WIS, BINDAN, occurrences=1)
    assert (new.headword, new.pos, new.genders, new.kind) == expected
    assert not derive(key, HEARD, STAN, WIS, BINDAN, occurrences=0.9)


def test_lice_is_an_adverb_or_an_inflected_adjective():
    assert headwords("heardlice", HEARD) == ["heardlīce", "heardlic"]


def test_a_suffix_needs_a_bare_stem_of_three_letters_that_is_no_pronoun():
    assert not derive("stanumlic", STAN)
    assert not derive("aclic", noun("āc"))
    assert not derive("hwanes", word("hwā", "pronoun", forms="nom sg: hwā"))


def test_the_prefix_of_a_stem_stays_a_prefix():
    assert derive("gebundennes", BINDAN)[0].prefix == "ge"
    assert derive("bundennes", BINDAN)[0].prefix == ""
    assert derive("geardlic", noun("geard"))[0].prefix == ""
    assert derive("unwisnes", word("unwīs", "adjective", prefix="un"))[0].prefix == "un"


def test_a_compound_declines_like_its_last_element():
    [new] = derive("stanlandes", STAN, LAND)
    assert (new.headword, new.prefix, new.genders) == ("stānland", "stān", "n")


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("heardstan", ["heardstān"]),
        ("domesstan", ["dōmesstān"]),
        ("domcræft", ["dōmcræft"]),
        ("stanleas", ["stānlēas"]),
        ("domumstan", []),
        ("heardesstan", []),
        ("bundenstan", []),
        ("stanheard", []),
        ("stanbindan", []),
    ],
)
def test_a_compound_is_a_stem_or_a_genitive_and_then_a_noun_or_leas(key, expected):
    assert headwords(key, STAN, DOM, CRAEFT, HEARD, LEAS, BINDAN) == expected


@pytest.mark.parametrize("key", ["domstan", "accræftas", "cræftdagas", "cræftsun"])
def test_short_compounds_and_short_elements_are_not_trusted(key):
    sunu = noun("sunu", "u", forms="acc sg: sun")
    assert not derive(key, STAN, DOM, DAEG, CRAEFT, noun("āc"), sunu)


def test_only_a_noun_begins_a_compound_with_its_genitive():
    assert not derive("feawesstan", word("fēawa", "adjective", forms="gen sg: fēawes"), STAN)


def test_a_prefix_is_preferred_to_a_compound():
    [new] = derive("geondbindan", BINDAN, noun("geond"), noun("binda", "weak"))
    assert new.pos == "verb"


def test_a_part_must_be_plainly_spelt():
    assert headwords("unlond", LAND) == ["unland"]
    assert headwords("unhard", HEARD) == []


@pytest.mark.parametrize(("occurrences", "expected"), [(49, "unlond"), (51, "unland")])
def test_a_respelt_part_must_be_five_times_commoner_than_an_exact_one(occurrences, expected):
    [new] = derive_among(["unlond"], {LAND: occurrences, noun("lond"): 10})
    assert new.headword == expected


def test_names_and_the_verb_to_be_are_no_parts():
    assert not derive("unstan", noun("stān", proper=True))
    assert not derive("ymbwesan", word("wesan", "verb", "strong 5"))


def test_a_word_is_derived_once_and_never_if_a_dictionary_has_it():
    assert len(derive_among(["unheard", "unheardum"], {HEARD: 3})) == 1
    assert not derive("unheardum", HEARD, word("unhēard", "adjective"))
    assert derive("unheardum", HEARD, noun("unheard"))


PIECES = st.sampled_from(
    ["un", "ge", "ymb", "stan", "land", "heard", "bunden", "lic", "nes", "e", "es", "um"]
)


@given(st.lists(st.lists(PIECES, min_size=2, max_size=3).map("".join), max_size=30))
def test_derived_words_are_new_distinct_and_inflect(keys):
    known = [STAN, LAND, HEARD, BINDAN]
    derived = derive_among(keys, dict.fromkeys(known, 3))
    names = [(unmarked(lexeme.headword), lexeme.pos) for lexeme in known + derived]
    assert len(set(names)) == len(names)
    for lexeme in derived:
        assert lexeme.headword.startswith(lexeme.prefix)
        assert links_of(unmarked(lexeme.headword), lexeme)[0].cost == 0


def test_a_word_that_the_lexicon_takes_up_keeps_its_reserved_id():
    words = [replace(noun("stān"), sources=[entry]) for entry in ("CH stān 3", "CH stān 2")]
    assign_ids(words, {"stan-n": "CH stān 1"}, reserved={"stan-n2": "CH stān 2"})
    assert [word.id for word in words] == ["stan-n3", "stan-n2"]
