"""Which entries are one word. The definitions are made up for the tests."""

import pytest

from site_builder.files.resources import LEXICONS
from site_builder.old_english.dictionaries.merging import merge
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.spelling import SpellingRules


@pytest.fixture(scope="module")
def spelling():
    return SpellingRules(LEXICONS / "ang" / "tables" / "spelling.toml")


def entry(source, pos, definition, **facts):
    return Lexeme(source.split()[1], pos, [source], definition=definition, **facts)


def headwords(lexemes):
    return sorted(lexeme.headword for lexeme in lexemes)


def test_two_agent_suffixes_make_two_words(spelling):
    page = entry("W sāwere noun", "noun", "sower", listed={"sāwend"})
    merged = merge([entry("CH sāwend 1", "noun", "sower")], [page], spelling)
    assert headwords(merged) == ["sāwend", "sāwere"]


def test_the_vowel_after_ge_is_not_a_weak_one(spelling):
    page = entry("W gescūfan verb", "verb", "push")
    merged = merge([entry("CH gescafan 1", "verb", "shave")], [page], spelling)
    assert headwords(merged) == ["gescafan", "gescūfan"]


def test_a_page_with_two_homographs_does_not_join_their_entries(spelling):
    wall = entry("CH wāg 1", "noun", "wall", variants=["wǣg"])
    page = entry("W wǣg noun", "noun", "wave; wall")
    merged = merge([wall, entry("CH wǣg 1", "noun", "wave")], [page], spelling)
    assert headwords(merged) == ["wāg", "wǣg"]


def test_a_spelling_without_ge_is_not_normal_for_a_word_with_it(spelling):
    listed = {"gemedemian", "medumode", "medumaþ"}
    page = entry("W medumian verb", "verb", "measure", listed=listed)
    [merged] = merge([entry("CH gemedemian 1", "verb", "measure")], [page], spelling)
    assert merged.also_normal == []
