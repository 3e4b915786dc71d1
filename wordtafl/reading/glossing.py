"""From a text to its words, each explained where it stands."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading import layout
from wordtafl.reading.candidates import Choices, Reader, reader_of
from wordtafl.reading.choosing import Candidate, likeliest
from wordtafl.reading.circumstances import are_figures, circumstances
from wordtafl.reading.passages import UNKNOWN, GlossedWord, Line, Meanings, Passage
from wordtafl.reading.tokens import PrintedText, tokenise


class Prepared(NamedTuple):
    """A text whose words have their readings, of which none is chosen yet."""

    found: PrintedText
    verse: bool
    sentences: list[int]
    """The place of each one's first word."""
    choices: list[Choices]
    pauses: list[str]
    """The pause before each word, if it has one."""


class Position(NamedTuple):
    """A word or a pause of a sentence."""

    place: int | None
    """That of a word in the text."""
    candidates: Sequence[Candidate]


def gloss(
    text: str, lexicon: Lexicon, *, verse: bool | None = None, margins: bool = True
) -> Passage:
    """Whether a text is verse is told from its lines, unless `verse` says.

    Without `margins`, it is known to have no line numbers.
    """
    reader = reader_of(lexicon)
    prepared = prepare(text, reader, verse=verse, margins=margins)
    chosen = []
    for sentence in lattices(prepared, reader):
        way = likeliest([position.candidates for position in sentence], reader.syntax)
        pairs = zip(sentence, way.steps, strict=True)
        chosen += [step.candidate for position, step in pairs if position.place is not None]
    return _passage(prepared, chosen, reader)


def prepare(
    text: str, reader: Reader, *, verse: bool | None = None, margins: bool = True
) -> Prepared:
    found = tokenise(text, reader.language, reader.spellings.is_listed, margins=margins)
    tokens = found.tokens
    verse = layout.is_verse(tokens) if verse is None else verse
    spellings = [reader.spellings.of(token.text) for token in tokens]
    figures = are_figures(tokens, spellings, found.rest)
    pointed = [figure or len(t.text) == 1 for t, figure in zip(tokens, figures, strict=True)]
    # Where a mark stands after every word, none of them is punctuation.
    divided = bool(reader.language.dividers)
    pauses = [""] * len(tokens) if divided else layout.pauses(tokens, pointed, verse=verse)
    sentences = layout.sentence_starts(tokens, pauses)
    has_capitals = reader.editions.has_capitals
    known = circumstances(
        tokens, spellings, figures, sentences, has_capitals=has_capitals, verse=verse
    )
    choices = [reader.choices(token.text, here) for token, here in zip(tokens, known, strict=True)]
    return Prepared(found, verse, sentences, choices, pauses)


def lattices(prepared: Prepared, reader: Reader) -> Iterator[list[Position]]:
    """Each sentence, with its pauses and its final stop."""

    def pause(kind: str) -> Position:
        return Position(None, [Candidate(0, reader.syntax.tag(kind))])

    for start, stop in pairwise([*prepared.sentences, len(prepared.choices)]):
        sentence = []
        for at in range(start, stop):
            if at > start and prepared.pauses[at]:
                sentence.append(pause(prepared.pauses[at]))
            sentence.append(Position(at, prepared.choices[at].candidates))
        # A word or a phrase that is looked up by itself need not be a whole clause.
        is_whole = stop < len(prepared.choices) or prepared.found.rest.strip()
        yield [*sentence, pause("stop")] if is_whole else sentence


def _passage(prepared: Prepared, chosen: Sequence[Candidate], reader: Reader) -> Passage:
    opening, index, lines = {*prepared.sentences}, Meanings(), []
    for row in layout.rows(prepared.found, prepared.sentences, verse=prepared.verse):
        words = []
        for at, before in zip(row.places, row.befores, strict=True):
            text, start, end, *_ = prepared.found.tokens[at]
            meanings = [*prepared.choices[at].meanings]
            first = meanings.pop(chosen[at].meaning)
            ordered = first, *(meaning for meaning in meanings if meaning is not UNKNOWN)
            places = index.places(ordered)
            parse = chosen[at].parse
            here = reader.editions.sense(first.lemma, parse)
            words.append(GlossedWord(before, text, start, end, places, parse, here, at in opening))
        lines.append(Line(row.number, words, row.after, row.opens_paragraph))
    return Passage(prepared.verse, lines, index.listed())
