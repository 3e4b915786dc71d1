"""The sentence with which a word is introduced."""

import pytest

from site_builder.courses.built_in import built_in_course
from site_builder.files.resources import corpora_dir
from site_builder.lexicons.draft import Quotation
from site_builder.lexicons.stored import load_stored
from site_builder.site.examples import quoted_example, translated_examples
from wordtafl.language.folding import fold


@pytest.mark.parametrize("lang", ["ang", "runic"])
def test_without_corpora_every_word_of_a_lessons_sentences_has_one_of_them(lang):
    examples = translated_examples(load_stored(lang), None)
    sentences = [sentence for unit in built_in_course(lang).units for sentence in unit.sentences]
    for lemma in {word.lemma for sentence in sentences for word in sentence.words} - {""}:
        example = examples[lemma]
        assert "model-written" in example["source"] and "lesson" in example["source"]
        assert any(
            (word.lemma, word.text) == (lemma, example["pieces"][1])
            for sentence in sentences
            if sentence.translation == example["translation"]
            for word in sentence.words
        )
    for number, unit in enumerate(built_in_course(lang).units, 1):
        used = {word.lemma for sentence in unit.sentences for word in sentence.words}
        for lemma in used.intersection(word.lemma for word in unit.words):
            assert examples[lemma]["source"].endswith(f"lesson {number}"), lemma


def test_only_an_inflected_form_is_explained_and_by_its_meaning_if_it_has_its_own():
    examples = translated_examples(load_stored("ang"), None)
    assert {"sense", "parse"}.isdisjoint(examples["thu-pron"])
    assert examples["wesan-v"]["sense"] in {"am", "are", "is"}
    assert "parse" not in examples["wesan-v"]


def test_a_checked_stone_marks_a_spelling_of_the_word():
    stored = load_stored("runic")
    examples = translated_examples(stored, corpora_dir())
    assert len(examples) > len(translated_examples(stored, None))
    mound = examples["haugr-n"]
    assert fold(mound["pieces"][1], stored.language) in dict(stored.lexicon.forms_of("haugr-n"))
    assert "mound" in mound["translation"] and "haug" in mound["normalised"]


@pytest.mark.parametrize(
    ("before", "after", "whole"),
    [("", ", b", "word, b"), ("a", "b", "a word b"), ("a ", "", "a word")],
)
def test_a_quotation_keeps_its_spaces(before, after, whole):
    assert "".join(quoted_example(Quotation(before, "word", after, "Text 1"))["pieces"]) == whole
