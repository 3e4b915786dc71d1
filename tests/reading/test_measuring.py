"""The labels that glossing is measured on, the way of counting, and the fitting of odds."""

import re

import pytest

from site_builder.corpora.aelfric import read_aelfric
from site_builder.files.progress import untracked
from site_builder.lexicons.stored import load_lexicon
from site_builder.measuring.fitting import fit, lessons
from site_builder.measuring.samples import (
    TUNING,
    WITHHELD,
    SampleRow,
    checked_samples,
    read_samples,
    texts_in,
)
from site_builder.measuring.scoring import Expected, Sample, answers, scores
from site_builder.old_english.corpus.attestation import read_documents
from wordtafl.errors import InputError
from wordtafl.reading.candidates import reader_of
from wordtafl.reading.passages import Meaning


@pytest.mark.slow
def test_no_sentence_that_is_withheld_is_also_tuned_on(corpora):
    assert not texts_in(TUNING) & texts_in(WITHHELD)
    language = load_lexicon("ang").language
    documents = read_documents(corpora, untracked)
    checked = " ".join(" ".join(re.findall(r"\w+", s.text)) for s in checked_samples(corpora))
    for sample in read_samples(WITHHELD, documents, language):
        for sentence in sample.text.split("\n"):
            words = re.findall(r"\w+", sentence)
            assert len(words) < 8 or " ".join(words) not in checked


def test_a_participle_may_go_to_its_twin_in_ge_but_not_to_another_verb():
    lexicon = load_lexicon("ang")

    def names(label, lemma):
        meaning = Meaning("word", *lexicon.lemma(lemma)[:4])
        return Expected(*label.split(" ", 1)).names(meaning, lexicon)

    assert names("bindan-v past part", "gebindan-v")
    assert not names("bindan-v inf", "gebindan-v")
    assert not names("gewitan-v past part", "witan-v")
    assert names("?gōd/adjective", "god-adj")
    assert not names("?gōd/adjective", "god-n2")


def test_labels_of_a_changed_passage_are_refused(corpora, tmp_path):
    table = tmp_path / "labels.tsv"
    table.write_text("\t".join(SampleRow._fields) + "\nch1\t1\t1\t00000000\tan-num\n", "utf-8")
    with pytest.raises(InputError, match="ch1 has another passage here"):
        read_samples(table, read_aelfric(corpora / "aelfric"), load_lexicon("ang").language)


def test_a_wrong_lemma_or_parse_and_a_word_not_found_all_count_as_wrong():
    labels = {
        0: Expected("cyning-n", "nom sg"),
        7: Expected("lufian-v", "past subj sg"),
        14: Expected("stan-n", "acc sg"),
        15: Expected("gold-n", "acc sg"),
    }
    lexicon = load_lexicon("ang")
    found = scores(answers([Sample("", "cyning lufode gold", False, labels)], lexicon), lexicon)
    assert found["nouns, verbs and adjectives: glossed"] == (3, 4)
    assert found["nouns, verbs and adjectives: lemma"] == (2, 4)
    assert found["nouns and finite verbs: lemma and parse"] == (1, 4)


def test_fitting_moves_the_odds_until_the_labels_win():
    lexicon = load_lexicon("ang")
    syntax, samples = (
        reader_of(lexicon).syntax,
        [Sample("", "þa he com", False, {0: Expected("tha-adv")})],
    )
    weights = syntax.weights
    assert next(answers(samples, lexicon)).meaning.lemma == "tha-conj"
    try:
        fit([*lessons(samples * 50, lexicon)], syntax)
        assert next(answers(samples, lexicon)).meaning.lemma == "tha-adv"
    finally:
        syntax.weigh(weights)
