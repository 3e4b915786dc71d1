"""The labels that glossing is measured on, the way of counting, and the fitting of odds."""

import pytest

from site_builder.corpora.aelfric import read_aelfric
from site_builder.files.schemas import read_rows
from site_builder.glossing.fitting import fit, lessons
from site_builder.glossing.samples import TUNING, WITHHELD, SampleRow, read_samples
from site_builder.glossing.scoring import Expected, Sample, answers, scores
from site_builder.lexicons.stored import load_lexicon
from wordtafl.errors import InputError
from wordtafl.reading.candidates import reader_of


def test_no_passage_is_both_tuned_on_and_withheld():
    tuned, withheld = ({row[:2] for _, row in read_rows(p, SampleRow)} for p in (TUNING, WITHHELD))
    assert tuned and withheld and not tuned & withheld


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
