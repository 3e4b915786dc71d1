"""A short context for each attested word. Other people's text: for the site, never committed."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from site_builder.corpora.tokens import Document, Token, spelt_out
from site_builder.files.progress import untracked
from site_builder.files.resources import LEXICONS
from site_builder.lexicons.draft import Quotation
from site_builder.old_english.corpus.attestation import SHOWN_APART, Corpus, read_corpus
from site_builder.old_english.corpus.clues import Occurrence
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold

REACH = 7
"""The most tokens quoted on each side of the word."""
SHORTEST = 4
"""A passage of fewer tokens says little about a word."""


class Site(NamedTuple):
    """Where a word stands."""

    document: Document
    passage: int
    place: int


def quotations(language: Language, corpora: Path) -> dict[str, Quotation]:
    """Each word in the line of verse or the sentence of prose where it is easiest to read."""
    tables = LEXICONS / language.code / "tables"
    return quotations_of(read_corpus(language, corpora, tables, untracked), language)


def quotations_of(corpus: Corpus, language: Language) -> dict[str, Quotation]:
    """The same, from a corpus that is already read."""
    best: dict[str, tuple[int, Site]] = {}
    for document, found in corpus:
        for key, cost, passage, place in _candidates(corpus, document, found):
            if key not in best or cost < best[key][0]:
                best[key] = cost, Site(document, passage, place)
    return {key: _quote(site, language) for key, (_, site) in sorted(best.items())}


def _candidates(
    corpus: Corpus, document: Document, found: list[Occurrence]
) -> Iterator[tuple[str, int, int, int]]:
    """Each occurrence as a word, with what speaks against quoting it, its passage and its place."""
    verse = document.text.corpus == "aspr"
    start = 0
    for index, (number, words) in enumerate(document.passages):
        here = found[start : start + len(words)]
        start += len(words)
        flawed = any(clue in ("damaged", "foreign") for _, clue in here)
        # A whole short sentence reads best, then a line of verse, then part of a long sentence.
        shape = 1 if verse else 0 if len(words) <= REACH + 1 else 2 + (len(words) > 2 * REACH)
        cost = shape + 4 * (len(words) < SHORTEST) + 8 * flawed + 16 * (not number)
        for place, (key, clue) in enumerate(here):
            verdict = corpus.verdicts[key]
            if verdict.status == "word" and clue in verdict.clues:
                # A capital or a tag leaves room for doubt that this is the common word.
                doubt = clue == "phrase" or (verse and words[place].text[0].isupper())
                yield key, cost + 32 * (doubt or words[place].aside), index, place


def _quote(site: Site, language: Language) -> Quotation:
    document, place = site.document, site.place
    number, words = document.passages[site.passage]
    verse = document.text.corpus == "aspr"

    def written(token: Token) -> str:
        if verse:
            return token.text
        spelling = fold(spelt_out(token.text), language, keep=SHOWN_APART)
        return spelling.capitalize() if token.markup == "person" else spelling

    def joined(run: Sequence[Token]) -> str:
        return "".join(written(token) + _punctuation(token.after) for token in run)

    word = words[place]
    earlier, later = (
        [t for t in run if not t.aside] for run in (words[:place], words[place + 1 :])
    )
    before = "… " * (len(earlier) > REACH) + joined(earlier[-REACH:])
    after = (_punctuation(word.after) + joined(later[:REACH])).rstrip(" ·,;:—")
    citation = document.cited_as + (number or f"{document.text.id}, rubric")
    return Quotation(before, written(word), after + " …" * (len(later) > REACH), citation)


@cache
def _punctuation(marks: str) -> str:
    """What follows a word, less the brackets and quotation marks that an excerpt would unpair."""
    return re.sub(r"""["'()\[\]]""", "", marks) + " "
