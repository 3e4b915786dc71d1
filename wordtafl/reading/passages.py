"""A text with every word explained, as the commands print it and the pages show it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from wordtafl.guessing.guesses import Part
from wordtafl.lexicon.entries import Level

WordKind = Literal["word", "name", "foreign", "number", "unknown"]
CAESURA = "\t"
"""In `GlossedWord.before`, the gap between half-lines."""


class Meaning(NamedTuple):
    """One thing that a spelling can be."""

    kind: WordKind
    lemma: str = ""
    """A word's id. That of a guess need not be in the lexicon."""
    headword: str = ""
    pos: str = ""
    gloss: str = ""
    parses: tuple[str, ...] = ()
    """All that the spelling can have as this word."""
    level: Level | None = None
    """Only a lemma of the lexicon has one, and so a card and a place in a deck."""
    guessed: bool = False
    parts: tuple[Part, ...] = ()
    genders: tuple[str, ...] = ()
    """Those of a noun, which its parses do not give."""


UNKNOWN = Meaning("unknown")


class GlossedWord(NamedTuple):
    """A word where it stands."""

    before: str
    """The spaces and punctuation since the last word of its line."""
    text: str
    """As the edition prints it, but whole where the end of a line divided it."""
    start: int
    end: int
    """Its place in the source, in characters."""
    meanings: tuple[int, ...]
    """Places in `Passage.meanings`: the one that it has here, then the others. Never empty."""
    parse: str = ""
    here: str = ""
    """Its sense in this sentence, where a checked text or a correction gives one."""
    opens: bool = False
    """Whether it starts a sentence."""


class Line(NamedTuple):
    """A line of verse, or a sentence of prose."""

    number: int
    words: list[GlossedWord]
    after: str = ""
    """The punctuation that ends it."""
    opens_paragraph: bool = False


class Passage(NamedTuple):
    verse: bool
    lines: list[Line]
    meanings: list[Meaning]


class Meanings:
    """Those of a passage that is being put together, each once."""

    def __init__(self, meanings: Iterable[Meaning] = ()) -> None:
        self._places = {meaning: at for at, meaning in enumerate(meanings)}

    def places(self, meanings: Iterable[Meaning]) -> tuple[int, ...]:
        return tuple(self._places.setdefault(m, len(self._places)) for m in meanings)

    def listed(self) -> list[Meaning]:
        return list(self._places)


def words_of(passage: Passage) -> Iterator[GlossedWord]:
    for line in passage.lines:
        yield from line.words


def sentences_of(passage: Passage) -> Iterator[list[GlossedWord]]:
    sentence: list[GlossedWord] = []
    for word in words_of(passage):
        if word.opens and sentence:
            yield sentence
            sentence = []
        sentence.append(word)
    if sentence:
        yield sentence
