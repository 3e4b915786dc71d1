"""Whole tables in the annex, the named sets, and the cells that a lesson names."""

from pathlib import Path

import pytest

from site_builder.files.resources import LEXICONS
from site_builder.lexicons.freshness import table_paths
from site_builder.lexicons.paradigm_sets import PARADIGM_SETS, read_paradigm_sets
from site_builder.lexicons.stored import load_lexicon, load_stored
from tests.support.paradigms import LANGUAGES, many_words, tables
from wordtafl.errors import InputError
from wordtafl.lexicon.annex import pack_annex
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.paradigms.grids import grids_of
from wordtafl.paradigms.inflections import WordInflections
from wordtafl.paradigms.selection import select


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_annex_has_the_tables_of_the_cards_in_little_room(lang):
    stored = load_stored(lang)
    for lemma in many_words(lang, 1000):
        packed = {parse: sorted(forms) for parse, forms in tables(lang).table(lemma).items()}
        assert packed == {parse: sorted(forms) for parse, forms in stored.inflection(lemma).items()}
    assert len(pack_annex({"paradigms": stored.annex("paradigms")})) < 70_000


def test_no_set_loses_the_id_that_decks_store_its_cells_under():
    ids = {f"{lang}/{name}" for lang in LANGUAGES for name in tables(lang).sets}
    assert set(Path(__file__).with_name("set-ids.txt").read_text("utf-8").split()) == ids


def test_a_runic_form_is_shown_in_a_spelling_that_the_lexicon_has_for_it():
    runic = tables("runic")
    for lemma in many_words("runic", 1000):
        known = {(key, parse) for key, r in runic.lexicon.forms_of(lemma) for parse in r.parses}
        shown = {(f.key, parse) for parse in runic.table(lemma) for f in runic.forms(lemma, parse)}
        assert shown <= known, lemma


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_cell_has_one_place_in_a_part_that_fits_a_phone(lang):
    for lemma in many_words(lang):
        parses = [*tables(lang).table(lemma)]
        grids = grids_of(lemma, parses, tables(lang))
        placed = [c.parse for grid in grids for row in grid.rows for c in row.cells if c.parse]
        assert sorted(placed) == sorted(parses)
        assert all(len(grid.columns) <= 3 and len(grid.asked) <= 15 for grid in grids)


@pytest.mark.parametrize(
    ("lemma", "parse", "card"),
    [
        ("cyning-n", "dat pl", "strong-masculines:dat-pl"),
        ("daeg-n", "gen sg", "strong-masculines:gen-sg"),
        ("daeg-n", "nom pl", "daeg-n:nom-pl"),
        ("engel-n", "gen sg", "engel-n:gen-sg"),
        ("gebed-n", "gen sg", "short-neuters:gen-sg"),
        ("folc-n", "nom pl", "long-neuters:nom-pl"),
        ("ece-adj", "weak masc acc sg", "weak-adjectives:weak-masc-acc-sg"),
        ("god-adj", "superl", "god-adj:superl"),
        ("leof-adj", "superl", "comparison:superl"),
        ("drincan-v", "past pl", "strong-3:past-pl"),
        ("helpan-v", "past 3 sg", "helpan-v:past-3-sg"),
        ("secan-v", "past 3 sg", "secan-v:past-3-sg"),
        ("se-det", "masc acc sg", "se-det:masc-acc-sg"),
        ("gedon-v", "past 3 sg", "don-v:past-3-sg"),
        ("gemunan-v", "pres 3 sg", "munan-v:pres-3-sg"),
        ("beon-v", "pres pl", "beon-v:pres-pl"),
    ],
)
def test_a_form_is_scheduled_under_its_class_just_where_it_follows_the_model(lemma, parse, card):
    assert tables().cell_of(lemma, parse) == card


@pytest.mark.parametrize(
    ("text", "parses"),
    [
        ("stan-n: nom/acc sg/pl", "nom sg, acc sg, nom pl, acc pl"),
        ("wesan-v: pres 1/2/3 sg, pres pl", "pres 1 sg, pres 2 sg, pres 3 sg, pres pl"),
        ("singan-v: inf, past pl", "inf, past pl"),
        ("god-adj: weak pl nom", "weak nom pl"),
        ("god-adj: weak dat masc", "weak masc dat sg"),
        (" strong-masculines : dat ", "dat sg, dat pl"),
    ],
)
def test_patterns_keep_no_subjunctive_or_superlative_that_they_do_not_name(text, parses):
    assert ", ".join(cell.parse for cell in select(text, load_lexicon("ang")).cells) == parses


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("stan", "no paradigm “stan”"),
        ("", "no paradigm"),
        ("on-prep", "on has no table"),
        ("stan-n: nominative", "unknown term “nominative”"),
        ("stan-n: nom sg, past", "no cell that is “past”"),
        ("stan-n: " + "nom/acc " * 30, "more than 6 terms"),
        ("wesan-v: inf", "leaves nothing to ask"),
        ("x" * 301, "300 characters"),
    ],
)
def test_a_faulty_paradigm_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        select(text, load_lexicon("ang"))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('model = "kunungr-n"', 'model = "kunung-n"', r"set\[1\]: unknown word .*“kunungr-n”"),
        ('stem = "kunung"\n', "", r"set\[1\]: a class needs both"),
        ('id = "sinn"', 'id = "this"', "more than one set"),
        ('id = "sinn"', 'id = "letter"', "kept for the letters"),
        ('"sik-pron"', '"sikk-pron"', "irregular: unknown word"),
        ('["acc/gen/dat"]', '["acc/gen/abl"]', r"frame\[3\]: unknown term “abl”"),
        ('["kin", "*"]', '["kin"]', r"frame\[3\]: its words need one \*"),
    ],
)
def test_a_fault_in_the_sets_is_named_by_its_key(tmp_path, old, new, fault):
    text = (LEXICONS / "runic" / "tables" / PARADIGM_SETS).read_text(encoding="utf-8")
    (tmp_path / PARADIGM_SETS).write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(InputError, match=fault):
        read_paradigm_sets(tmp_path / PARADIGM_SETS, load_stored("runic"))


def test_the_sets_can_change_without_a_new_lexicon_and_a_language_may_have_none(tmp_path):
    feeding = table_paths(LEXICONS / "ang" / "tables", "*.toml")
    assert PARADIGM_SETS not in [path.name for path in feeding]
    assert not read_paradigm_sets(tmp_path / PARADIGM_SETS, load_stored("runic")).set
    assert not WordInflections(Lexicon.from_words(["stone"])).table("stone")
