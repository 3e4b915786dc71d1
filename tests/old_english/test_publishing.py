"""Which spellings the norms have by rule and by habit, which leads, and what is left out."""

import pytest

from site_builder.old_english.publishing.limits import Limit, read_limits
from wordtafl.errors import InputError


def modes(stored, key, lemma):
    readings = (analysis.reading for analysis in stored.analyses(key))
    return {mode for reading in readings if reading.lemma == lemma for mode in reading.modes}


def leaders(stored, keys, lemma, mode):
    return [
        key
        for key in keys.split()
        if any(r.lemma == lemma and mode in r.leads for r, *_ in stored.analyses(key))
    ]


@pytest.mark.parametrize(
    ("key", "lemma", "norm", "other"),
    [
        ("swurdes", "sweord-n", "lws", "ews"),
        ("gehyrsumnyssa", "gehiersumnes-n", "lws", "ews"),
        ("wælhreawan", "waelhreow-adj", "lws", "ews"),
        ("fran", "frignan-v", "lws", "ews"),
        ("cyng", "cyning-n", "lws", "ews"),
        ("wiota", "wita-n", "ews", "lws"),
        ("londum", "land-n", "ews", "lws"),
        ("unryhtwisra", "unrihtwis-adj", "ews", "lws"),
        ("underþiedde", "undertheodan-v", "ews", "lws"),
        ("andgiet", "andgiet-n", "ews", "lws"),
    ],
)
def test_a_norms_rule_holds_for_forms_that_its_texts_lack(stored, key, lemma, norm, other):
    assert modes(stored, key, lemma) & {norm, other} == {norm}


@pytest.mark.parametrize("key", ["ien", "ies", "mienum", "yfelon", "drehþ"])
def test_a_sporadic_spelling_needs_a_scribe_to_have_written_it(stored, key):
    assert not stored.analyses(key)


@pytest.mark.parametrize(
    ("key", "lemma"),
    [
        ("cweþeþ", "cwethan-v"),
        ("haldeþ", "healdan-v"),
        ("bereþ", "beran-v"),
        ("spreces", "sprecan-v"),
        ("heraþ", "hieran-v"),
        ("hergaþ", "herian-v"),
    ],
)
def test_the_anglian_present_is_published(stored, key, lemma):
    assert "anglian" in modes(stored.whole, key, lemma)


def test_a_common_adverb_of_manner_has_degrees(stored):
    assert "ws" in modes(stored, "hetelicor", "hetelice-adv")


@pytest.mark.parametrize(
    ("key", "lemma"), [("muneces", "munuc-n"), ("wudewena", "wuduwe-n"), ("teolunge", "tilung-n")]
)
def test_aelfrics_spelling_of_a_stem_holds_for_the_whole_word(stored, key, lemma):
    assert "lws" in modes(stored, key, lemma)


@pytest.mark.parametrize(
    ("key", "lemma"), [("byllan", "fyllan-v"), ("neode", "gan-v"), ("tteoþe", "teotha-num")]
)
def test_a_change_where_two_elements_meet_teaches_no_habit(stored, key, lemma):
    assert not modes(stored, key, lemma)


@pytest.mark.parametrize(("key", "lemma"), [("faest", "faest-adj"), ("waes", "wesan-v")])
def test_a_misprint_in_the_primer_is_no_spelling_of_the_norm(stored, key, lemma):
    assert "ews" not in modes(stored, key, lemma)


@pytest.mark.parametrize(
    ("keys", "lemma", "mode", "leader"),
    [
        ("cyning cining cing cyng", "cyning-n", "ws", "cyning"),
        ("cyning cining cing cyng", "cyning-n", "lws", "cyning"),
        ("mann monn man mon", "mann-n", "ews", "mann"),
        ("dryhten drihten", "dryhten-n", "ews", "dryhten"),
        ("dryhten drihten", "dryhten-n", "lws", "drihten"),
        ("miht mihtu", "miht-n", "lws", "miht"),
        ("siex six syx", "siex-num", "lws", "six"),
    ],
)
def test_one_spelling_leads_in_each_norm(stored, keys, lemma, mode, leader):
    assert leaders(stored, keys, lemma, mode) == [leader]


@pytest.mark.parametrize(
    ("key", "lemma"), [("rinst", "rinan-v"), ("snawena", "snaw-n"), ("eadest", "eadan-v")]
)
def test_a_form_that_the_meaning_rules_out_is_not_played(stored, key, lemma):
    assert stored.lexicon.lemma(lemma)
    assert not modes(stored, key, lemma)


@pytest.mark.parametrize(
    ("name", "ruled_out", "allowed"),
    [
        ("singular", "dat pl", "dat sg"),
        ("plural", "nom sg", "gen pl"),
        ("third-person", "imp sg", "past pl"),
        ("impersonal", "past pl", "pres 3 sg"),
        ("intransitive", "past part strong masc acc sg", "past part"),
        ("uncompared", "superl", "strong masc nom sg"),
        ("headword", "past 3 sg", "inf"),
    ],
)
def test_a_limit_rules_out_its_cells_alone(name, ruled_out, allowed):
    limit = Limit((name,))
    assert (limit.rules_out(ruled_out), limit.rules_out(allowed)) == (True, False)


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("rinan-v\timpersonnal\t", "impersonal"),
        ("rinnan-v\timpersonal\t", "rinan-v"),
        ("rinan-v\t\t", "no limit"),
    ],
)
def test_a_slip_in_the_limits_is_named_with_its_line(tmp_path, row, fault):
    (tmp_path / "limits.tsv").write_text(f"id\tlimits\tnever\n{row}\n", encoding="utf-8")
    with pytest.raises(InputError, match=fault) as raised:
        read_limits(tmp_path, {"rinan-v": "rinan-v"})
    assert "limits.tsv:2:" in str(raised.value)


def test_every_lemma_has_a_gloss(stored):
    assert [id_ for id_, headword in stored.headwords.items() if not headword.gloss] == []


@pytest.mark.parametrize("key", ["stillam", "contineat", "crede", "uideat", "cyrographum"])
def test_latin_that_stands_alone_in_printed_prose_is_no_word(stored, key):
    assert stored.lexicon.entry(key).status == "foreign"


def test_a_double_consonant_is_kept_in_a_compound_and_not_in_a_word_that_begins_alike(stored):
    assert "ws" in modes(stored, "manncynn", "mancynn-n")
    assert not any(map(stored.analyses, ["hellma", "hellmas", "hellpan", "wannge"]))


def test_a_words_own_spelling_leads_a_common_words_late_one(stored):
    assert stored.analyses("þynne")[0].reading.lemma == "thynne-adj"
