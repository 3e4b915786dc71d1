"""What the rules make of spellings that the lexicon lacks."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.files.resources import LEXICONS
from site_builder.lexicons.guessing_rules import read_guessing_rules
from site_builder.lexicons.packed_stems import PackedStems
from site_builder.lexicons.register import read_register, read_reserved
from site_builder.lexicons.reserve_glosses import check_reserve_glosses
from site_builder.lexicons.stem_files import RESERVE, generated_rows
from site_builder.lexicons.stored import StoredLexicon, load_lexicon
from wordtafl.errors import InputError
from wordtafl.game.referee import Referee
from wordtafl.guessing.analyses import Analyser
from wordtafl.guessing.guesser import guesser_of
from wordtafl.guessing.guesses import is_coined
from wordtafl.guessing.tables import absolute, relative
from wordtafl.guessing.typed import guesses_at
from wordtafl.language.folding import fold
from wordtafl.lexicon.annex import pack_annex
from wordtafl.lexicon.lexicon import Lexicon

FOLDER = LEXICONS / "ang"
TABLES = FOLDER / "tables"
LEXICON = load_lexicon("ang")
GUESSER = guesser_of(LEXICON)
RESERVED = {row[0]: row for row in generated_rows(FOLDER / RESERVE)}


def best(key):
    return GUESSER.guesses(key)[0]


@pytest.mark.parametrize(
    ("key", "lemma", "parse"),
    [
        ("gehirde", "gehieran-v", "past 3 sg"),
        ("scypu", "scip-n", "acc pl"),
        ("bigspell", "bispell-n", "nom sg"),
        ("unryhtum", "unriht-adj", "strong dat pl"),
        ("wundrudun", "wundrian-v", "past pl"),
        ("leorningcnihtun", "leornungcniht-n", "dat pl"),
        ("hælendys", "haelend-n", "gen sg"),
        ("aldormonnum", "ealdormann-n", "dat pl"),
        ("gefuhtun", "gefeohtan-v", "past pl"),
        ("baþiendra", "bathian-v", "pres part strong gen pl"),
    ],
)
def test_a_scribes_spelling_leads_to_its_word_and_cell(key, lemma, parse):
    assert any(g.lemma == lemma and parse in g.parses for g in GUESSER.guesses(key)[:2])


def test_a_dictionary_word_that_the_lexicon_lacks_inflects():
    guess = best("cildtrogum")
    assert guess[:3] == ("cildtrog-n", "ċildtrog", "noun")
    assert (guess.parses, guess.genders, guess.cost) == (("dat pl",), ("masc",), 0)
    assert guess.gloss
    assert not LEXICON.lemma(guess.lemma)


def test_a_compound_that_no_dictionary_has_shows_the_glosses_of_its_parts():
    guess = best("wulfhundum")
    assert (guess.headword, guess.gloss, guess.parses) == ("wulfhund", "wolf + dog", ("dat pl",))
    assert [part.lemma for part in guess.parts] == ["wulf-n", "hund-n"]
    assert is_coined(guess.lemma)


def test_a_dictionary_compound_without_a_gloss_shows_those_of_its_parts():
    stems = PackedStems(FOLDER, read_guessing_rules(TABLES), glosses={})
    tables = {**LEXICON.annex("guessing"), "reserve": stems.reserve(), "glosses": stems.glosses()}
    found = Analyser(tables, LEXICON).analyses("cildtrogum", 0)[0].word
    assert (found.id, found.gloss) == ("cildtrog-n", "child + trough")


def test_a_new_word_in_ge_means_what_the_simple_word_does():
    guess = best("getintregod")
    assert (guess.headword, guess.gloss) == ("ġetintregian", LEXICON.lemma("tintregian-v").gloss)


def test_un_makes_an_adjective_of_a_participle():
    guess = best("ungehorsodne")
    assert (guess.pos, guess.parses) == ("adjective", ("strong masc acc sg",))


def test_a_dictionary_word_in_an_odd_spelling_is_not_coined_again():
    assert not any(is_coined(guess.lemma) for guess in GUESSER.guesses("ungeliefedlicne")[:1])


@pytest.mark.parametrize("key", ["apollonius", "dominus", "arcestrates", "saeculorum", "xyzzy"])
def test_names_and_latin_get_no_guess(key):
    assert not GUESSER.guesses(key)


def test_a_listed_key_may_have_a_regular_reading_that_is_not_listed():
    assert "gyltan-v" in {guess.lemma for guess in GUESSER.further("gyltendum")}
    assert "gyltend-n" not in {guess.lemma for guess in GUESSER.further("gyltendum")}
    assert not GUESSER.further("cyning")


def test_a_guess_never_scores():
    assert GUESSER.guesses("wundrudun")
    assert Referee(LEXICON).look_up("wundrudun").reason == "not-a-word"


def test_typed_text_may_have_aliases_marks_and_hyphens():
    assert guesses_at("Hors-thegnun,", LEXICON)[0].lemma == "horsthegn-n"
    assert not guesses_at("cyningas", LEXICON)
    assert not guesses_at("wulf hundum", LEXICON)


def test_a_language_without_rules_gets_no_guesses():
    assert not guesser_of(load_lexicon("runic")).guesses("stainum")
    assert not guesser_of(Lexicon.from_words(["stone"])).guesses("stones")


def test_a_lexicon_without_stems_gets_no_guesses(tmp_path):
    assert StoredLexicon(LEXICON.language, tmp_path).annex("guessing") == {}


@given(st.sampled_from(sorted(RESERVED)))
def test_every_headword_of_the_reserve_is_found(lemma):
    key = fold(RESERVED[lemma][1], LEXICON.language)
    found = GUESSER._analyser.analyses(key, 0)
    assert (lemma, RESERVED[lemma][1]) in {(a.word.id, a.word.headword) for a in found}


@given(st.text("aæeiouybcdfghlmnprstþwx", max_size=14) | st.text(max_size=100))
def test_any_text_gets_few_and_well_formed_guesses(key):
    guesses = GUESSER.guesses(key)
    assert len({guess.lemma for guess in guesses}) == len(guesses) <= 5
    assert [g.weight for g in guesses] == sorted((g.weight for g in guesses), reverse=True)
    for guess in guesses:
        LEXICON.language.grammar.check(guess.lemma, guess.parses)


@pytest.mark.parametrize(
    "unit", ["e", "ge", "un", "an", "ea", "lic", "ofer", "sæ", "ende", "#", "\t"]
)
def test_a_string_of_affixes_takes_little_time(unit):
    start = time.process_time()
    for length in (8, 16, 32, 100):
        GUESSER.guesses((unit * 100)[:length])
    assert time.process_time() - start < 1


@given(st.text("abġ", max_size=6), st.text("abg", max_size=6))
def test_text_in_terms_of_a_stem_reads_back(text, stem):
    assert absolute(relative(text, stem), stem) == text


def test_the_annex_stays_small():
    assert len(pack_annex({"guessing": LEXICON.annex("guessing")})) < 450_000


def test_reserved_ids_are_registered_and_clash_with_none():
    assert RESERVED.keys() <= read_reserved(TABLES).keys()
    assert RESERVED.keys().isdisjoint(read_register(TABLES))
    assert not any(map(is_coined, [*RESERVED, *LEXICON.lemmas]))


def test_every_gloss_of_the_reserve_has_its_word():
    check_reserve_glosses(TABLES, {*read_reserved(TABLES), *read_register(TABLES)})


def test_a_stray_or_repeated_gloss_is_refused_by_its_line(tmp_path):
    (tmp_path / "reserve-glosses").mkdir()
    rows = "id\tgloss\na-n\tone\nb-n\ttwo\na-n\tthree\n"
    (tmp_path / "reserve-glosses" / "1.tsv").write_text(rows, encoding="utf-8")
    with pytest.raises(InputError, match=r"(?s)3.*unknown lemma.*4.*has a row at"):
        check_reserve_glosses(tmp_path, {"a-n"})
