"""The builder's checks of its tables, and its quotations."""

from collections import Counter

import pytest

from site_builder import runic
from site_builder.files.resources import LEXICONS, load_language
from site_builder.runic.evidence import CarvedKey
from site_builder.runic.labels import read_labels
from site_builder.runic.lemmas import LemmaRow, check_sources
from site_builder.runic.readings import carved_analyses
from site_builder.runic.spelling import Orthography
from site_builder.runic.variation import CarvingHabits
from wordtafl.errors import InputError

TABLES = LEXICONS / "runic" / "tables"


def test_an_unlabelled_form_fails_the_build():
    with pytest.raises(InputError, match="no label for 1 of the carved forms, such as stainlm"):
        read_labels(TABLES, ["stain", "stainlm"])


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("ulfr\tword", "must be a word with readings"),
        ("ulfr\tname\tulfr-n nom sg", "must be a word with readings"),
        ("ulfr\tplace", "must be a word with readings"),
        ("ulfr\tword\tname", "must be a word with readings"),
        ("ulfr\tword\tulfr-n nom sg ×3; name", "the first reading takes no count"),
        ("ulfr\tjoined\tulf ar", "must be given as the words that make it"),
        ("ulfr\tjoined\tulf fr", "no label for 2 of the carved forms, such as fr"),
        ("ulfr\tname\nulfr\tname", "labelled twice"),
    ],
)
def test_a_faulty_label_fails_the_build(tmp_path, rows, message):
    (tmp_path / "labels.tsv").write_text(f"form\tlabel\treadings\n{rows}\n")
    with pytest.raises(InputError, match=message):
        read_labels(tmp_path, ["ulfr"])


def test_the_first_sense_has_the_carvings_that_the_others_leave(tmp_path):
    rows = "form\tlabel\treadings\nulfr\tword\tname; ulfr-n nom sg ×3; ulfr-n acc sg\n"
    (tmp_path / "labels.tsv").write_text(rows)
    shares = read_labels(tmp_path, ["ulfr"])["ulfr"].shares(10)
    assert shares == {("name", ""): 6, ("ulfr-n", "nom sg"): 3, ("ulfr-n", "acc sg"): 1}


def test_a_label_must_name_a_known_form():
    evidence = {"ulfr": CarvedKey(times=Counter([("ulfr-n", "nom sg")]))}
    with pytest.raises(InputError, match="ulfr-n nom sg"):
        carved_analyses(evidence, {}, CarvingHabits(TABLES, Orthography(TABLES)))


@pytest.mark.parametrize("source", ["Old Norse: ulfz", "Old Swedish: ulfr", "U 2", ""])
def test_a_lemma_must_be_in_the_source_that_it_cites(corpora, source):
    lemma = LemmaRow("ulfr-n", "ulfR", "noun", "masc-a", "wolf", source=source)
    with pytest.raises(InputError, match="ulfr-n cites"):
        check_sources([lemma], corpora, {"ulfr-n": {"U 1"}})


def test_a_quotation_is_a_few_words_with_their_signum(corpora):
    quotations = runic.quotations(load_language("runic"), corpora)
    before, word, after, citation, *_ = quotations["uikiku"]
    assert (word, citation.partition(",")[0]) == ("uikiku", "Vg 61")
    assert (len(before.split()), after) == (4, "")
    assert quotations["stin"].word == "stin"
