"""The counting behind the figures for accuracy, on texts and lexicons small enough to check."""

from collections import Counter

import pytest

from site_builder.corpora.aelfric import read_aelfric
from site_builder.corpora.tokens import CorpusPassage, Document, Text, Token
from site_builder.corpora.wiktionary import Page, Section
from site_builder.files.resources import LEXICONS, load_language
from site_builder.lexicons.draft import Analysis, Draft, Headword, Quotation
from site_builder.lexicons.register import read_register
from site_builder.old_english.corpus.attestation import Corpus
from site_builder.old_english.corpus.clues import Occurrence
from site_builder.old_english.corpus.exclusions import LATIN, NAME, NOTHING, WORD
from site_builder.old_english.corpus.norm_texts import WITHHELD
from site_builder.old_english.evaluation.accuracy import Prose, accuracy_lines
from site_builder.old_english.evaluation.first_parses import (
    ParseLabel,
    answers,
    checksum,
    read_labels,
    scores,
)
from site_builder.old_english.evaluation.running_words import accepted, refused, running_words
from site_builder.old_english.evaluation.sample import SIZE, gloss_lines, unattested_lines
from site_builder.old_english.evaluation.shares import Share
from tests.support.drafts import attested, stored_from
from wordtafl.errors import InputError
from wordtafl.lexicon.entries import Reading

LANGUAGE = load_language("ang")
HEADER = "text\tpassage\ttoken\tchecksum\tlemma\tparse\n"
HEADWORDS = [
    Headword("stan-n", "stān", "noun", "stone", source="Clark Hall: stān; Wiktionary: stan"),
    Headword("ae-n", "ǣ", "noun", "law"),
    Headword("stanian-v", "stānian", "verb", "to stone"),
]


def analysis(lemma, parses, modes):
    return Analysis(Reading(lemma, tuple(parses.split(", ")), frozenset(modes.split())))


ANALYSES = {
    "stan": [analysis("stan-n", "nom sg, acc sg", "ews lws ws any attested")],
    "stanas": [analysis("stan-n", "nom pl, acc pl", "ews lws ws any")],
    "stana": [
        analysis("ae-n", "gen pl", "anglian"),
        analysis("stanian-v", "imp sg", "ews ws any"),
        analysis("stan-n", "gen pl", "lws ws any"),
    ],
    "æ": [analysis("ae-n", "nom sg", "lws ws any")],
}


def analyses(key):
    return ANALYSES.get(key, [])


def document(name, *sentences):
    passages = [CorpusPassage("1", [*map(Token, sentence.split())]) for sentence in sentences]
    return Document(Text(name, "aelfric", name), "", passages)


@pytest.fixture
def stored(tmp_path):
    (tmp_path / "dice-16.txt").write_text("s t a n a s\n" * 16)
    return stored_from(tmp_path, HEADWORDS, ANALYSES, {"stan": attested("stan", 2)})


def test_running_words_are_all_but_names_latin_and_numerals():
    words = [("stan", "caseless"), ("stan", "plain"), ("æ", "plain"), ("in", "plain")]
    others = [("stan", "capital"), ("in", "amid Latin"), ("deus", "plain"), ("xii", "numeral")]
    names = [("petrus", "capital"), ("petrus", "caseless")]
    mistaken_for_a_name = [("cena", "plain")]
    verdicts = dict.fromkeys(("stan", "æ", "in"), WORD) | dict.fromkeys(("petrus", "cena"), NAME)
    verdicts |= {"deus": LATIN, "xii": NOTHING}
    text = [Occurrence(*pair) for pair in (*words, *others, *names, *mistaken_for_a_name)]
    documents = [document("measured"), document("other")]
    corpus = Corpus(documents, [text, text], verdicts, frozenset(), Counter(), {})
    assert running_words(corpus, {"measured"}) == {"stan": 2, "æ": 1, "in": 1, "cena": 1}


def test_a_word_counts_in_any_reading_however_short_and_an_unknown_one_is_refused():
    words = {"stan": 5, "stana": 2, "æ": 3, "unseen": 1}
    assert accepted(words, analyses, "lws") == Share(10, 11)
    assert refused(words, analyses, "ews") == {"æ": 3, "unseen": 1}


def test_a_share_is_rounded_down():
    assert str(Share(9_799, 10_000)) == "9,799 of 10,000 (97.9%)"


def test_first_readings_are_scored_through_redirects_and_beside_the_best_fixed_order():
    labels = [
        ParseLabel("stan", "old-stan-n", "nom sg"),
        ParseLabel("stan", "stan-n", "acc sg"),
        ParseLabel("stan", "stan-n", "acc sg"),
        ParseLabel("stana", "stanian-v", "imp sg"),  # what only `anglian` has does not lead
        ParseLabel("stana", "stan-n", "gen pl"),
        ParseLabel("unseen", "?unseen", "nom sg"),
    ]
    found = scores(answers(labels, analyses, {"old-stan-n": "stan-n"}, "any"))
    assert found == {
        "First lemma": (4, 6),
        "First lemma and parse": (2, 6),
        "The best fixed order, fitted to these labels": (4, 6),
        "Lemma and parse among the readings": (5, 6),
    }


def test_the_report_keeps_the_two_lexicons_apart_and_names_words_only_when_asked(stored):
    unseen = Draft({}, {"stan": ANALYSES["stan"]}, HEADWORDS, [], Counter())
    words = {"lws": Counter(stan=3, æ=1), "ews": Counter(stan=1)}
    prose = Prose(words, [ParseLabel("stan", "stan-n", "acc sg")])
    lines = list(accuracy_lines(prose, unseen, stored))
    assert lines[1:5] == [
        "  lws, built without them: 3 of 4 (75.0%)",
        "  lws, as stored: 4 of 4 (100.0%)",
        "  ews, built without them: 3 of 4 (75.0%)",
        "  ews, as stored: 3 of 4 (75.0%)",
    ]
    assert [x for x in accuracy_lines(prose, unseen, stored, misses=True) if x not in lines] == [
        "    æ\t1\trefused in lws",
        "    stan\t1\tstan-n acc sg, not stan-n nom sg",
    ]


@pytest.mark.parametrize(
    ("place", "sentence", "column"),
    [
        ("t\t1\t2", "se Stán", "checksum"),
        ("t\t3\t2", "se Stán", "checksum"),
        ("u\t2\t2", "se Stán", "checksum"),
        ("t\t2\t2", "þone Stán", "checksum"),
        ("t\t2\t3", "se Stán", "token"),
    ],
)
def test_a_label_takes_its_word_from_the_passage_that_was_labelled(
    tmp_path, place, sentence, column
):
    path, rest = tmp_path / "parses.tsv", f"{checksum(['se', 'stan'])}\tstan-n\tnom sg\n"
    path.write_text(f"{HEADER}t\t2\t2\t{rest}")
    found = read_labels(path, [document("t", "Her is", "se Stán")], LANGUAGE)
    assert found == [ParseLabel("stan", "stan-n", "nom sg")]
    path.write_text(f"{HEADER}{place}\t{rest}")
    with pytest.raises(InputError, match=rf"parses\.tsv:2: column {column}: "):
        read_labels(path, [document("t", "Her is", sentence)], LANGUAGE)


def test_the_committed_labels_stand_at_their_words_and_name_registered_lemmas(corpora):
    folder = LEXICONS / "ang"
    documents = [d for d in read_aelfric(corpora / "aelfric") if d.text.id in WITHHELD]
    labels = read_labels(folder / "checks" / "parses.tsv", documents, LANGUAGE)
    assert len(labels) == 160 * len(WITHHELD)
    ids = {label.lemma for label in labels if not label.lemma.startswith("?")}
    assert ids - read_register(folder / "tables").keys() == set()


@pytest.mark.parametrize(
    ("mode", "stana"),
    [("ews", "stānian (verb) to stone\timp sg"), ("lws", "stān (noun) stone\tgen pl")],
)
def test_the_unattested_sample_shows_the_reading_that_scores(stored, mode, stana):
    lines = list(unattested_lines(stored, mode, seed=1))
    assert len(lines) == SIZE
    assert set(lines) == {f"stana\t{stana}\t", "stanas\tstān (noun) stone\tnom pl, acc pl\t"}
    assert list(unattested_lines(stored, mode, seed=1)) == lines
    assert list(unattested_lines(stored, mode, seed=2)) != lines


def test_a_mode_without_unattested_words_has_no_sample(stored):
    with pytest.raises(InputError, match="no such words"):
        list(unattested_lines(stored, "attested", seed=1))


def test_a_gloss_stands_beside_both_dictionaries(stored):
    articles = {"stan-n": Quotation("", "stān", " m. one sense", "")}
    pages = [Page("stan", (), (Section("noun", ("first", "second")),))]
    assert sorted(gloss_lines(stored, articles, pages, seed=1))[:2] == [
        "ae-n\tǣ (noun) law\tClark Hall: -\tWiktionary: -",
        "stan-n\tstān (noun) stone\tClark Hall: stān m. one sense"
        "\tWiktionary: (noun) first; second",
    ]
