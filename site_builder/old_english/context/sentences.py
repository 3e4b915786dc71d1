"""The corpora as sentences of keys, which is all of them that the ranking needs."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from site_builder.old_english.context.rules import ContextRules
from site_builder.old_english.corpus.attestation import Corpus
from site_builder.old_english.corpus.homographs import MARKS_LENGTH
from site_builder.old_english.morphology.sounds import LONG, NUCLEUS

_STOPS = frozenset(".;:?!")
_MACRON = "\u0304"


class RunningWord(NamedTuple):
    """A token."""

    key: str
    counted: bool = True
    """False where it is no occurrence of the key as a word: a name, Latin, a sign."""
    pause: bool = False
    """Whether punctuation follows."""
    lengths: tuple[bool, ...] = ()
    """Which of its syllables have a long vowel, where the editor marks them all."""


class KeyedSentence(NamedTuple):
    corpus: str
    words: tuple[RunningWord, ...]


def sentences(corpus: Corpus, rules: ContextRules) -> list[KeyedSentence]:
    """A passage of prose ends a sentence, but a line of verse does not."""
    return list(_sentences(corpus, rules))


def _sentences(corpus: Corpus, rules: ContextRules) -> Iterator[KeyedSentence]:
    shared = cache(RunningWord)
    for document, occurrences in corpus:
        name, found = document.text.corpus, iter(occurrences)
        marked, words = name in MARKS_LENGTH, []
        for passage in document.passages:
            for token, (key, clue) in zip(passage.tokens, found, strict=False):
                counted = clue in corpus.verdicts[key].clues
                lengths = vowel_lengths(token.text) if marked else ()
                words.append(shared(key, counted, bool(token.after), lengths))
                ends_prose = token is passage.tokens[-1] and name not in rules.verse
                if ends_prose or not _STOPS.isdisjoint(token.after):
                    yield KeyedSentence(name, tuple(words))
                    words.clear()
        if words:
            yield KeyedSentence(name, tuple(words))


@cache
def vowel_lengths(spelling: str) -> tuple[bool, ...]:
    """For each syllable, whether it has a macron. Hooks and dots make no difference."""
    letters = (c for c in normalize("NFD", spelling.lower()) if c.isalpha() or c == _MACRON)
    nuclei = NUCLEUS.findall(normalize("NFC", "".join(letters)))
    return tuple(nucleus[0] in LONG for nucleus in nuclei)
