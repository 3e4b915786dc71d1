"""A short context for each attested word. Other people's text: for the site, never committed."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from site_builder.corpora.aspr import row_numbers
from site_builder.corpora.smith import rows_of_passages
from site_builder.corpora.tokens import Document, Token, spelt_out
from site_builder.files.progress import untracked
from site_builder.files.resources import LEXICONS
from site_builder.lexicons.draft import Quotation, as_lemma
from site_builder.lexicons.stored import StoredLexicon, load_stored
from site_builder.old_english.corpus.attestation import SHOWN_APART, Corpus, read_corpus
from site_builder.old_english.corpus.clues import Occurrence
from site_builder.old_english.corpus.homographs import Homograph, Homographs
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold

REACH = 7
"""The most tokens quoted on each side of the word."""
SHORTEST = 4
"""A passage of fewer tokens says little about a word."""
RELUCTANCE = {"aelfric": 0, "smith": 0, "echoe": 1, "aspr": 1, "sweet": 8}
"""Prose with an editor's punctuation reads best. Sweet's spelling is no scribe's."""


class Site(NamedTuple):
    """Where a word stands."""

    document: Document
    passage: int
    place: int


def quotations(language: Language, corpora: Path) -> dict[str, Quotation]:
    """Each word in the line of verse or the sentence of prose where it is easiest to read."""
    tables = LEXICONS / language.code / "tables"
    corpus = read_corpus(language, corpora, tables, untracked)
    found = quotations_of(corpus, language, partial(shared_by, load_stored(language.code)))
    rows = dict(_rows(corpus.documents)) | rows_of_passages(corpora / "smith")
    for key, quotation in found.items():
        text, line = rows.get((quotation.text, quotation.line), ("", 0))
        found[key] = quotation._replace(text=text, line=line)
    return found


def _rows(documents: Sequence[Document]) -> Iterator[tuple[tuple[str, int], tuple[str, int]]]:
    """Each passage, counted from 1, with its row in the library's edition of the same text."""
    for text, _, passages in documents:
        if text.corpus != "echoe":
            places = range(1, len(passages) + 1)
            is_verse = text.corpus == "aspr"
            numbers = row_numbers([int(p.number) for p in passages]) if is_verse else places
            for place, number in zip(places, numbers, strict=True):
                yield (text.id, place), (text.id, number)


def shared_by(stored: StoredLexicon, key: str) -> list[Homograph]:
    """The words that a key can be, likeliest first, if it has several or is a name too."""
    form = stored.form(key)
    if not form or form.counts.total() < 2:  # one occurrence may be none of them
        return []
    found = [(a.reading.lemma, a.form) for a in stored.analyses(key) if a.reading.lemma]
    if len({lemma for lemma, _ in found}) + len(stored.names(key)) < 2:
        return []
    return [
        Homograph(lemma, form, stored.headwords[lemma].grammar.startswith("masculine"))
        for lemma, form in found
    ]


def quotations_of(
    corpus: Corpus, language: Language, candidates: Callable[[str], Sequence[Homograph]]
) -> dict[str, Quotation]:
    """The same, from a corpus that is already read. A homograph may have one for each word.

    A quotation's `text` and `line` are still its document and the count of its passage.
    """
    homographs = Homographs(corpus.documents, candidates)
    best: dict[str, tuple[int, Site]] = {}
    for document, found in corpus:
        for key, cost, passage, place in _sites(corpus, document, found, homographs):
            if key not in best or cost < best[key][0]:
                best[key] = cost, Site(document, passage, place)
    return {key: _quote(site, language) for key, (_, site) in sorted(best.items())}


def _sites(
    corpus: Corpus, document: Document, found: list[Occurrence], homographs: Homographs
) -> Iterator[tuple[str, int, int, int]]:
    """Each occurrence as a word, with what speaks against quoting it, its passage and its place."""
    source = document.text.corpus
    verse = source == "aspr"
    start = 0
    for index, (number, words) in enumerate(document.passages):
        here = found[start : start + len(words)]
        start += len(words)
        flawed = any(clue in ("damaged", "foreign", "amid Latin") for _, clue in here)
        # A whole short sentence reads best, then a line of verse, then part of a long sentence.
        shape = 1 if verse else 0 if len(words) <= REACH + 1 else 2 + (len(words) > 2 * REACH)
        cost = shape + 4 * (len(words) < SHORTEST) + 8 * flawed + 16 * (not number)
        cost += RELUCTANCE[source]
        for place, (key, clue) in enumerate(here):
            verdict = corpus.verdicts[key]
            if verdict.status == "word" and clue in verdict.clues:
                # A capital or a tag leaves room for doubt that this is the common word.
                doubt = clue == "phrase" or (source != "echoe" and words[place].text[0].isupper())
                yield key, cost + 32 * (doubt or words[place].aside), index, place
                if lemma := homographs.meant(key, clue, source, words, place):
                    yield as_lemma(key, lemma), cost, index, place


def _quote(site: Site, language: Language) -> Quotation:
    document, place = site.document, site.place
    number, words = document.passages[site.passage]

    def written(token: Token) -> str:
        if document.text.corpus != "echoe":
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
    after += " …" * (len(later) > REACH)
    return Quotation(before, written(word), after, citation, document.text.id, site.passage + 1)


@cache
def _punctuation(marks: str) -> str:
    """What follows a word, less the brackets and quotation marks that an excerpt would unpair."""
    return re.sub(r"""["'“”‘’()\[\]]""", "", marks) + " "
