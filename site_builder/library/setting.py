"""An edition with the engine's reading of each word, in the edition's own lines."""

from bisect import bisect_left
from collections.abc import Iterable

from site_builder.corpora.editions import GAP, Edition, Mark
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.candidates import reader_of
from wordtafl.reading.glossing import gloss
from wordtafl.reading.passages import (
    UNKNOWN,
    GlossedWord,
    Line,
    Meaning,
    Meanings,
    Passage,
    words_of,
)
from wordtafl.reading.tokens import tokenise


def analysed(edition: Edition, lexicon: Lexicon) -> Passage:
    """The engine would find lines too, but links and tables need ones that no better rule moves."""
    return _in_rows(edition, gloss(edition.source()[0], lexicon, verse=edition.verse))


def unexplained(edition: Edition, lexicon: Lexicon) -> Passage:
    """The same words in the same lines, without readings, which is far quicker."""
    is_word = reader_of(lexicon).spellings.is_listed
    tokens = tokenise(edition.source()[0], lexicon.language, is_word).tokens
    words = [GlossedWord("", token.text, token.start, token.end, (0,)) for token in tokens]
    return _in_rows(edition, Passage(edition.verse, [Line(1, words)], [UNKNOWN]))


def _in_rows(edition: Edition, found: Passage) -> Passage:
    source, starts = edition.source()
    words, meanings = list(words_of(found)), Meanings(found.meanings)
    places = [word.start for word in words]
    lines: list[Line] = []
    for row, start in zip(edition.rows, starts, strict=True):
        reached, end = start, start + len(row.text)
        in_row: list[GlossedWord] = []
        for word in words[bisect_left(places, start) : bisect_left(places, end)]:
            before = source[reached : word.start]
            opens = word.opens if edition.verse else not in_row
            if (before, opens) != (word.before, word.opens):
                word = word._replace(before=before, opens=opens)
            if row.marks and (marked := _as_marked(word, start, row.marks, found.meanings)):
                word = word._replace(meanings=meanings.places([marked]), parse="")
            in_row.append(word)
            reached = word.end
        after = source[reached:end].replace(GAP, " ")
        lines.append(Line(row.number, in_row, after, row.opens_paragraph or not lines))
    return Passage(edition.verse, lines, meanings.listed())


def _as_marked(
    word: GlossedWord, row_start: int, marks: Iterable[Mark], meanings: list[Meaning]
) -> Meaning | None:
    """What the edition says of a word, unless the engine agrees or has a name or a number."""
    for start, end, kind, name, sense in marks:
        if start <= word.start - row_start < end:
            is_known = meanings[word.meanings[0]].kind in (kind, "name", "number")
            return None if is_known and not name else Meaning(kind, headword=name, gloss=sense)
    return None


def opening(edition: Edition, passage: Passage, words: int) -> Edition:
    """The start of a text, as far as so many words and the punctuation that ends their line."""
    _, starts = edition.source()
    rows = []
    for row, start, line in zip(edition.rows, starts, passage.lines, strict=True):
        if words > 0:
            end = line.words[words - 1].end - start if words < len(line.words) else None
            rows.append(row._replace(text=row.text[:end], carved=row.carved[:end]))
        words -= len(line.words)
    return edition._replace(rows=rows)
