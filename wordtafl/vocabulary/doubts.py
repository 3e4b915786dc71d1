"""Entries that were recognised, but look as if the list was misread there."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordtafl.errors import quoted
from wordtafl.lexicon.entries import Lemma
from wordtafl.vocabulary.citations import WORD
from wordtafl.vocabulary.recognition import Recogniser, shares_a_sense


class Known(NamedTuple):
    line: int
    text: str
    lemma: Lemma
    gloss: str
    """The instructor's own, if any."""
    others: list[Lemma]
    """What else the text may be."""
    guessed: bool = False
    """Whether the lexicon lacks the text's spelling."""


class Doubt(NamedTuple):
    line: int
    lemma: str
    gloss: str
    message: str


def find_doubts(known: Sequence[Known], recogniser: Recogniser) -> Iterator[Doubt]:
    """An entry is judged by the rest: a list may have no glosses, or have them in German."""
    glossed = [entry for entry in known if entry.gloss]
    strange = [e for e in glossed if e.lemma.gloss and not shares_a_sense(e.gloss, e.lemma)]
    english = sum(recogniser.is_english(entry.gloss) for entry in glossed) >= len(glossed) / 2
    unsuited = {entry.lemma.id for entry in strange if english}
    for line, text, lemma, gloss, _, guessed in known:
        meant = f"{lemma.headword} ‘{lemma.gloss}’" if lemma.gloss else lemma.headword
        if guessed:
            fault = f"is not in the lexicon, and is guessed to be {meant}"
        elif not gloss and len(glossed) >= len(known) / 2:
            fault = f"has no gloss, and is taken for {meant}"
        elif other := _other_word(text, gloss, recogniser):
            fault = f"has {quoted(other)} in its gloss, which may be a word of its own"
        elif lemma.id in unsuited:
            fault = f"is glossed {quoted(gloss)}, but taken for {meant}"
        else:
            continue
        yield Doubt(line, lemma.id, gloss, f"{quoted(text)} {fault}.")


def _other_word(text: str, gloss: str, recogniser: Recogniser) -> str:
    for word, following in pairwise([*WORD.findall(gloss), ""]):
        other = recogniser.is_native(word) and not recogniser.same_word(text, word)
        if other and (not word.isascii() or recogniser.means(word, following)):
            return word
    return ""
