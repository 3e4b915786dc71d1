"""What each occurrence of a form suggests about it: its markup, its capital, its neighbours."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Literal, NamedTuple

from site_builder.corpora.tokens import Document, Markup, Token, spelt_out
from site_builder.old_english.corpus.known_names import KnownNames
from site_builder.old_english.corpus.latin import latin_places, look
from site_builder.old_english.corpus.listed_words import Listed
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold
from wordtafl.reading.editions import Look

Indication = Markup | Literal["numeral", "capital", "caseless", "phrase", "amid Latin"]
"""Beyond the markup: `numeral` is Roman figures, `capital` a capital inside an edited sentence,
`caseless` a word there that would look the same if it were a name, and `phrase` one word of a
longer place name."""

NAMING: frozenset[Indication] = frozenset({"person", "place", "people", "capital"})
FOREIGN: frozenset[Indication] = frozenset({"foreign", "amid Latin"})

# Figures may carry an ending: xiia for twelfa, xxxtiges for þritiges.
FIGURES = re.compile(r"[iuxlcdm]+(n?a|tig\w*)?")
SENTENCE_END = re.compile(r'[.!?:"“‘\']')
NEVER_CAPITAL = "æþð"
"""The pages of verse have no capitals for these letters."""
TITLE_STEM = re.compile(r"(.{6,}?)(es|e|a|an|as|um|ne|re|ra)")
"""A shorter stem may be a word by chance: *Cwēn-as*."""
ABSTRACT_NOUN = re.compile(r"n(ys|[eiy]ss(e|a|um)?)$")
HOLY = ("halga", "halgan")
"""In prose these are the Holy Ghost's, and never Hrothgar's brother."""
MARKED = ("echoe", "aspr")
"""The corpora whose editions mark their Latin, and so are the measure for the rest."""


class Occurrence(NamedTuple):
    """A token's key, and what this one occurrence suggests."""

    key: str
    clue: Indication


def occurrences(
    documents: Sequence[Document], language: Language, listed: Listed, known: KnownNames
) -> list[list[Occurrence]]:
    """For each document, an occurrence for each of its tokens."""

    @cache
    def marked(text: str, markup: Markup) -> Occurrence:
        key = fold(spelt_out(text), language)
        if markup == "number":
            return Occurrence(key, "numeral" if FIGURES.fullmatch(key) else "plain")
        return Occurrence(key, markup)

    texts = [[marked(t.text, t.markup) for t in tokens(document)] for document in documents]
    pairs = list(zip(documents, texts, strict=True))
    measure = [(document, text) for document, text in pairs if document.text.corpus in MARKED]
    tally = Counter(chain.from_iterable(text for _, text in measure))
    for document, text in measure:
        _mark_latin(text, tally)
        _mark_phrases(text)
        # Scribes' capitals say nothing about names, but those of the editors of the verse do.
        if document.text.corpus == "aspr":
            _mark_capitals(text, tokens(document), NEVER_CAPITAL)
    usage = _Usage(Counter(chain.from_iterable(text for _, text in measure)), listed, known)
    for document, text in pairs:
        if document.text.corpus not in MARKED:
            _mark_capitals(text, tokens(document))
            _mark_printed_prose(text, document, usage)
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

    def is_latin(key: str, clue: Indication) -> bool:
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


def _mark_capitals(
    text: list[Occurrence], edited: Iterable[Token], lacking: Collection[str] = ()
) -> None:
    opens_sentence = True
    for place, token in enumerate(edited):
        key, clue = text[place]
        if clue == "plain" and token.text[0].isupper():
            text[place] = Occurrence(key, "caseless" if opens_sentence else "capital")
        elif clue == "plain" and token.text[0] in lacking:
            text[place] = Occurrence(key, "caseless")
        opens_sentence = bool(SENTENCE_END.search(token.after)) or clue == "damaged"


class _Usage:
    """How the marked corpora, the dictionaries and the table of names use a key."""

    def __init__(self, tally: Counter[Occurrence], listed: Listed, known: KnownNames) -> None:
        self._tally, self._listed, self._known = tally, listed, known
        self.look = cache(self._look)

    def _count(self, key: str, clues: Iterable[Indication]) -> int:
        return sum(self._tally[Occurrence(key, clue)] for clue in clues)

    def _look(self, key: str) -> Look:
        latin, english = self._count(key, FOREIGN), self._count(key, ["plain"])
        if self._count(key, NAMING) > latin + english:
            return "either"
        return look(key, latin, english, key in self._listed.common)

    def _is_common(self, key: str) -> bool:
        otherwise = self._count(key, NAMING | FOREIGN)
        if plain := self._count(key, ["plain"]):
            return plain > otherwise
        return key in self._listed.common and not (otherwise or key in self._listed.proper)

    def is_title(self, key: str) -> bool:
        """Whether a capital is reverence for a common word, as in *Drihten* and *Hælend*."""
        if self._known.of(key) and key not in HOLY:
            return False
        stem = TITLE_STEM.fullmatch(key)
        inflected = bool(stem and self._is_common(stem[1]))
        return self._is_common(key) or inflected or bool(ABSTRACT_NOUN.search(key))

    def is_only_a_name(self, key: str) -> bool:
        """Whether it is in the table of names, and nothing suggests a word."""
        return not self._is_common(key) and bool(self._known.of(key))

    def is_named(self, key: str) -> bool:
        return bool(self._count(key, NAMING) or self._known.of(key))


def _mark_printed_prose(text: list[Occurrence], document: Document, usage: _Usage) -> None:
    """Mark its Latin, and settle which capitals make a name."""
    place = 0
    for _, words in document.passages:
        latin = set(latin_places([usage.look(key) for key, _ in text[place : place + len(words)]]))
        for index in range(len(words)):
            key, clue = text[place]
            text[place] = Occurrence(key, _in_print(key, clue, index in latin, usage))
            place += 1


def _in_print(key: str, clue: Indication, in_latin: bool, usage: _Usage) -> Indication:
    capitalised = clue in ("capital", "caseless")
    if in_latin and (clue == "plain" or (capitalised and not usage.is_named(key))):
        return "amid Latin"
    if clue == "capital" and usage.is_title(key):
        return "caseless"
    return "capital" if clue == "caseless" and usage.is_only_a_name(key) else clue
