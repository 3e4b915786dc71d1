"""What each occurrence of a form suggests about it: its markup, its capital, its neighbours."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Literal, NamedTuple

from site_builder.corpora.tokens import Document, Markup, Token, spelt_out
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold

Evidence = Markup | Literal["numeral", "capital", "caseless", "phrase", "amid Latin"]
"""Beyond the markup: `numeral` is Roman figures, `capital` a capital inside a sentence of verse,
`caseless` a word of verse that would look the same if it were a name, and `phrase` one word of a
longer place name."""

# Figures may carry an ending: xiia for twelfa, xxxtiges for þritiges.
FIGURES = re.compile(r"[iuxlcdm]+(n?a|tig\w*)?")
SENTENCE_END = re.compile(r'[.!?:"]')
NEVER_CAPITAL = "æþð"
"""The pages of verse have no capitals for these letters."""


class Occurrence(NamedTuple):
    """A token's key, and what this one occurrence suggests."""

    key: str
    clue: Evidence


def occurrences(documents: Sequence[Document], language: Language) -> list[list[Occurrence]]:
    """For each document, an occurrence for each of its tokens."""

    @cache
    def marked(text: str, markup: Markup) -> Occurrence:
        key = fold(spelt_out(text), language)
        if markup == "number":
            return Occurrence(key, "numeral" if FIGURES.fullmatch(key) else "plain")
        return Occurrence(key, markup)

    texts = [[marked(t.text, t.markup) for t in tokens(document)] for document in documents]
    tally = Counter(chain.from_iterable(texts))
    for document, text in zip(documents, texts, strict=True):
        _mark_latin(text, tally)
        _mark_phrases(text)
        # Scribes' capitals say nothing about names, but those of the editors of the verse do.
        if document.text.corpus == "aspr":
            _mark_capitals(text, tokens(document))
    return texts


def tokens(document: Document) -> Iterator[Token]:
    """The tokens of a document, across its passages."""
    for passage in document.passages:
        yield from passage.tokens


def _mark_latin(text: list[Occurrence], tally: Counter[Occurrence]) -> None:
    """Mark untagged tokens that their neighbours show to be Latin.

    One Latin neighbour is enough for a key that is usually Latin (*cena domini*). A key that is
    usually Old English needs two (*sermo in natale*), and must be tagged as Latin somewhere.
    """

    def is_latin(key: str, clue: Evidence) -> bool:
        return clue == "foreign" or (
            clue == "plain" and tally[Occurrence(key, "foreign")] >= tally[Occurrence(key, clue)]
        )

    latin = {occurrence: is_latin(*occurrence) for occurrence in set(text)}
    flags = [False, *map(latin.__getitem__, text), False]
    for place, (before, itself, after) in enumerate(zip(flags, flags[1:], flags[2:], strict=False)):
        if (before and after) or (itself and (before or after)):
            key, clue = text[place]
            if clue == "plain" and Occurrence(key, "foreign") in tally:
                text[place] = Occurrence(key, "amid Latin")


def _mark_phrases(text: list[Occurrence]) -> None:
    """Mark the words of place names that have several: *egypta land*, *seo reade sæ*."""
    named = {place for place, (_, clue) in enumerate(text) if clue in ("place", "people")}
    for place in named:
        if text[place].clue == "place" and (place - 1 in named or place + 1 in named):
            text[place] = Occurrence(text[place].key, "phrase")


def _mark_capitals(text: list[Occurrence], verse: Iterable[Token]) -> None:
    opens_sentence = True
    for place, token in enumerate(verse):
        key, clue = text[place]
        if clue == "plain" and token.text[0].isupper():
            text[place] = Occurrence(key, "caseless" if opens_sentence else "capital")
        elif clue == "plain" and token.text[0] in NEVER_CAPITAL:
            text[place] = Occurrence(key, "caseless")
        opens_sentence = bool(SENTENCE_END.search(token.after)) or clue == "damaged"
