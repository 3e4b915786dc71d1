"""A handful of Old English words and spelling rules, for testing the linking without corpora."""

from collections import Counter
from pathlib import Path

from site_builder.lexicons.draft import AttestedForm
from site_builder.old_english.context.sentences import KeyedSentence, RunningWord, vowel_lengths
from site_builder.old_english.linking.links import Link, Linker
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.norms import BOTH_NORMS
from site_builder.old_english.morphology.paradigms import Inflected, parse_forms
from site_builder.old_english.morphology.sounds import unmarked
from site_builder.old_english.morphology.spelling import SpellingRules

TABLES = Path(__file__).parents[1] / "old_english" / "small_tables"
SPELLING = SpellingRules(TABLES / "spelling.toml")


def word(headword, pos, kind="", genders="", forms="", **fields):
    """A lexeme. `forms` is in the notation of `inflections.tsv`."""
    given = parse_forms(forms)
    return Lexeme(headword, pos, [f"own {headword} {pos}"], kind, genders, given=given, **fields)


def noun(headword, kind="a", genders="m", **fields):
    return word(headword, "noun", kind, genders, **fields)


def link(lexeme, *parses, cost=0, dialect=""):
    """A link to the form with these parses, whatever its letters."""
    return Link(lexeme, Inflected(lexeme.headword, parses, BOTH_NORMS), cost, dialect)


def links_of(key, *lexemes):
    return Linker(lexemes, SPELLING, [key]).links(key)


def attested(corpus="aspr", **texts):
    """A spelling with so many occurrences in each text."""
    return AttestedForm(counts=Counter({corpus: sum(texts.values())}), texts=Counter(texts))


def sentence(text, corpus="aelfric"):
    """Words with spaces between. A comma is a pause, and Sweet marks length."""
    words = []
    for token in text.split():
        spelling = token.rstrip(",")
        lengths = vowel_lengths(spelling) if corpus == "sweet" else ()
        words.append(RunningWord(unmarked(spelling), pause=token != spelling, lengths=lengths))
    return KeyedSentence(corpus, tuple(words))
